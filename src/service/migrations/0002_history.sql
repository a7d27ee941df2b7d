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
