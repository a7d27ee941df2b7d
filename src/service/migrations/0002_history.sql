ALTER TABLE bookings
    -- Checked at the commit, so that two parties can exchange tables.
    DROP CONSTRAINT one_party_at_a_table,
    ADD CONSTRAINT one_party_at_a_table EXCLUDE USING gist (during WITH &&, tables WITH &&) WHERE (holds_tables)
        DEFERRABLE INITIALLY DEFERRED,
    -- With these, what a booking holds is known without reading its record.
    ADD guests integer NOT NULL DEFAULT 0,
    ADD clock_minutes integer,
    -- Which way of deriving the columns from the record was used. The service brings older rows up to date.
    ADD derivation smallint NOT NULL DEFAULT 1,
    -- Apart from the record, all of which a guest may see.
    ADD staff_notes text NOT NULL DEFAULT '';

-- Every write reads its whole day's claims, so each is kept ready as JSON. The function is immutable because the text
-- of these types follows no setting.
CREATE FUNCTION claim_of(id text, tables int4multirange, during tstzrange, guests integer, day date, clock_minutes integer)
RETURNS text LANGUAGE plpgsql IMMUTABLE AS $$ BEGIN
    RETURN json_build_array(id, tables::text, date_part('epoch', lower(during))::int8,
        date_part('epoch', upper(during))::int8, guests, day - DATE '1970-01-01', clock_minutes)::text;
END $$;
ALTER TABLE bookings
    ADD claim text NOT NULL GENERATED ALWAYS AS (claim_of(id, tables, during, guests, day, clock_minutes)) STORED;

-- These find a day's bookings, and the few that reach into it from the days beside it.
DROP INDEX bookings_by_day;
CREATE INDEX bookings_by_start ON bookings (day, lower(during));
CREATE INDEX bookings_by_end ON bookings (day, upper(during));

-- Each booking's history, as versioned JSON, in the order of the ids.
CREATE TABLE events (
    booking text NOT NULL REFERENCES bookings ON DELETE CASCADE,
    id bigint GENERATED ALWAYS AS IDENTITY,
    event text NOT NULL,
    PRIMARY KEY (booking, id)
);

-- The event that a message tells of. One that was queued before there were events has none.
ALTER TABLE outbox
    ADD event bigint,
    ADD FOREIGN KEY (booking, event) REFERENCES events ON DELETE CASCADE;
CREATE INDEX outbox_by_booking ON outbox (booking, id);
