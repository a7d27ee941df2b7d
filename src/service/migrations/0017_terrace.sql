-- Derived from the record: the room and the tables of its place inside, and when its weather is decided, in Unix
-- seconds. Those tables are among `tables` too, so that the exclusion constraint keeps others from them.
ALTER TABLE bookings
    ADD fallback_in text,
    ADD fallback_tables int4multirange,
    ADD decide_at bigint;
CREATE INDEX bookings_to_decide ON bookings (decide_at) WHERE decide_at IS NOT NULL;

-- The claim gains the place inside as its last items.
DROP TRIGGER day_changed ON bookings;
ALTER TABLE bookings DROP claim;
DROP FUNCTION claim_of;
CREATE FUNCTION claim_of(
    id text, tables int4multirange, during tstzrange, guests integer, day date, clock_minutes integer, movable_in text,
    is_seated boolean, shared_seats integer, event_id text, fallback_in text, fallback_tables int4multirange
) RETURNS text LANGUAGE plpgsql IMMUTABLE AS $$ BEGIN
    RETURN json_build_array(id, tables::text, date_part('epoch', lower(during))::int8,
        date_part('epoch', upper(during))::int8, guests, day - DATE '1970-01-01', clock_minutes, movable_in, is_seated,
        shared_seats, event_id, fallback_in, fallback_tables::text)::text;
END $$;
ALTER TABLE bookings ADD claim text NOT NULL GENERATED ALWAYS AS (
    claim_of(id, tables, during, guests, day, clock_minutes, movable_in, is_seated, shared_seats, event_id, fallback_in,
        fallback_tables)
) STORED;
CREATE TRIGGER day_changed AFTER INSERT OR DELETE OR UPDATE OF day, claim, holds_tables ON bookings
    FOR EACH ROW EXECUTE FUNCTION note_changed_day();
