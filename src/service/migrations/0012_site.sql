-- What the owner has published from the studio. Rows are only added, and the highest id is in use.
-- A row with no files goes back to those in XML_DIR.
CREATE TABLE site_versions (
    id bigint PRIMARY KEY,
    published timestamptz NOT NULL,
    note text NOT NULL,
    restaurant text,
    menu text,
    CHECK ((restaurant IS NULL) = (menu IS NULL))
);

-- An address follows from the bytes, so versions share their pictures.
CREATE TABLE pictures (
    address text PRIMARY KEY,
    bytes bytea NOT NULL
);

-- The ids of the dishes that the desk has marked.
CREATE TABLE sold_out (
    dish text PRIMARY KEY
);

-- A day's version changes with what its bookings hold, so any copy can tell that its cached answer still stands.
-- It is random, so that a database restored from a dump never gives an old version a new meaning.
CREATE TABLE day_versions (
    day date PRIMARY KEY,
    version uuid NOT NULL DEFAULT gen_random_uuid()
);
INSERT INTO day_versions (day) SELECT DISTINCT day FROM bookings;

CREATE FUNCTION note_changed_day() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO day_versions (day)
    SELECT DISTINCT day FROM (VALUES (OLD.day), (NEW.day)) AS touched (day) WHERE day IS NOT NULL ORDER BY day
    ON CONFLICT (day) DO UPDATE SET version = excluded.version;
    RETURN NULL;
END
$$;
CREATE TRIGGER day_changed AFTER INSERT OR DELETE OR UPDATE OF day, claim, holds_tables ON bookings
    FOR EACH ROW EXECUTE FUNCTION note_changed_day();

-- Some hosts offer every table in the public schema through an API of their own. With row level security on and no
-- policy, only the tables' owner, which is the service, sees a row.
ALTER TABLE _sqlx_migrations ENABLE ROW LEVEL SECURITY;
ALTER TABLE bookings ENABLE ROW LEVEL SECURITY;
ALTER TABLE day_versions ENABLE ROW LEVEL SECURITY;
ALTER TABLE events ENABLE ROW LEVEL SECURITY;
ALTER TABLE guest_cards ENABLE ROW LEVEL SECURITY;
ALTER TABLE holds ENABLE ROW LEVEL SECURITY;
ALTER TABLE mail_rations ENABLE ROW LEVEL SECURITY;
ALTER TABLE mail_refusals ENABLE ROW LEVEL SECURITY;
ALTER TABLE mail_status ENABLE ROW LEVEL SECURITY;
ALTER TABLE origins ENABLE ROW LEVEL SECURITY;
ALTER TABLE outbox ENABLE ROW LEVEL SECURITY;
ALTER TABLE payments ENABLE ROW LEVEL SECURITY;
ALTER TABLE pictures ENABLE ROW LEVEL SECURITY;
ALTER TABLE rates ENABLE ROW LEVEL SECURITY;
ALTER TABLE reminders ENABLE ROW LEVEL SECURITY;
ALTER TABLE secret ENABLE ROW LEVEL SECURITY;
ALTER TABLE sessions ENABLE ROW LEVEL SECURITY;
ALTER TABLE site_versions ENABLE ROW LEVEL SECURITY;
ALTER TABLE sold_out ENABLE ROW LEVEL SECURITY;
ALTER TABLE staff ENABLE ROW LEVEL SECURITY;
ALTER TABLE trade_worlds ENABLE ROW LEVEL SECURITY;
