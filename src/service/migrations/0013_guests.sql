-- Derived from the record: the endings of any further numbers in the phone field.
ALTER TABLE bookings ADD other_endings text[] NOT NULL DEFAULT '{}';
CREATE INDEX bookings_by_other_phone ON bookings USING gin (other_endings) WHERE other_endings <> '{}';

-- A seated party keeps its tables past its day, so every write looks for those of the days beside its own.
CREATE INDEX bookings_seated ON bookings (day) WHERE is_seated;

ALTER TABLE guest_cards
    -- Derived from the card: every number's ending and address that finds it. The service fills it in for older cards.
    ADD keys text[],
    -- Likewise: whether staff have written on it, so that it is kept for KEEP_GUEST_DAYS.
    ADD is_written_on boolean NOT NULL DEFAULT true;
CREATE INDEX guest_cards_by_key ON guest_cards USING gin (keys);

-- For a message that waits in case the host presses Undo: the booking as its guest knew it before, as versioned JSON.
ALTER TABLE outbox ADD told text;

-- At most one row. Erasure goes by `trusted`, a reading of the clock that a later one has borne out. Unix seconds.
CREATE TABLE clock (
    is_the_one boolean PRIMARY KEY DEFAULT true CHECK (is_the_one),
    trusted bigint NOT NULL,
    -- The reading that will be trusted next.
    latest bigint NOT NULL
);
ALTER TABLE clock ENABLE ROW LEVEL SECURITY;
