-- Derived from the record: the area within which the house may move the party, or '' for any room.
-- NULL for one that stays where it is.
ALTER TABLE bookings ADD movable_in text;

-- Every write reads its whole day's claims, so each is kept ready as JSON. The function is immutable because the text
-- of these types follows no setting.
CREATE FUNCTION claim_of(
    id text, tables int4multirange, during tstzrange, guests integer, day date, clock_minutes integer, movable_in text
) RETURNS text LANGUAGE plpgsql IMMUTABLE AS $$ BEGIN
    RETURN json_build_array(id, tables::text, date_part('epoch', lower(during))::int8,
        date_part('epoch', upper(during))::int8, guests, day - DATE '1970-01-01', clock_minutes, movable_in)::text;
END $$;
ALTER TABLE bookings
    ADD claim text NOT NULL GENERATED ALWAYS AS (claim_of(id, tables, during, guests, day, clock_minutes, movable_in)) STORED;
