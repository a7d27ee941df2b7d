-- Swingy's tables. The ranges of the values are declared on the Rust types, and checked on reading.

CREATE TABLE heroes (
  id           INTEGER PRIMARY KEY,
  name         TEXT NOT NULL,
  class        TEXT NOT NULL,
  experience   INTEGER NOT NULL,
  missions_won INTEGER NOT NULL,
  luck         INTEGER NOT NULL
) STRICT;

CREATE TABLE artifacts (
  hero_id INTEGER NOT NULL REFERENCES heroes ON DELETE CASCADE,
  slot    TEXT NOT NULL,
  quality INTEGER NOT NULL,
  PRIMARY KEY (hero_id, slot)
) STRICT, WITHOUT ROWID;

CREATE TABLE hall_of_fame (
  hero_id INTEGER PRIMARY KEY REFERENCES heroes ON DELETE CASCADE,
  fell_to TEXT -- a species, or NULL for a hero who retired
) STRICT;

CREATE TABLE missions (
  hero_id       INTEGER PRIMARY KEY REFERENCES heroes ON DELETE CASCADE,
  level         INTEGER NOT NULL,
  landscape     INTEGER NOT NULL,
  x             INTEGER NOT NULL,
  y             INTEGER NOT NULL,
  from_x        INTEGER, -- set while a villain waits for fight or run
  from_y        INTEGER,
  found_slot    TEXT,    -- set while an artifact waits for keep or leave
  found_quality INTEGER
) STRICT;

CREATE TABLE villains (
  hero_id INTEGER NOT NULL REFERENCES missions ON DELETE CASCADE,
  x       INTEGER NOT NULL,
  y       INTEGER NOT NULL,
  species TEXT NOT NULL,
  power   INTEGER NOT NULL,
  PRIMARY KEY (hero_id, x, y)
) STRICT, WITHOUT ROWID;

CREATE TABLE footprints (
  hero_id INTEGER NOT NULL REFERENCES missions ON DELETE CASCADE,
  x       INTEGER NOT NULL,
  y       INTEGER NOT NULL,
  PRIMARY KEY (hero_id, x, y)
) STRICT, WITHOUT ROWID;
