-- The record is the booking, as versioned JSON. The other columns are derived from it, so that the
-- database can find bookings and keep them apart.
CREATE TABLE bookings (
    id text PRIMARY KEY,
    reference text NOT NULL UNIQUE,
    retry_key text UNIQUE,
    day date NOT NULL,
    tables int4multirange NOT NULL,
    during tstzrange NOT NULL,
    holds_tables boolean NOT NULL,
    has_personal_details boolean NOT NULL,
    search text NOT NULL,
    record text NOT NULL,
    -- A multirange of table numbers needs no extension, which a managed database may not allow.
    CONSTRAINT one_party_at_a_table EXCLUDE USING gist (during WITH &&, tables WITH &&) WHERE (holds_tables)
);
CREATE INDEX bookings_by_day ON bookings (day);

-- Email that is owed, written in the same statement as the booking that it tells of.
CREATE TABLE outbox (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    booking text NOT NULL REFERENCES bookings ON DELETE CASCADE,
    recipient text NOT NULL CHECK (recipient IN ('guest', 'restaurant')),
    attempts integer NOT NULL DEFAULT 0,
    due timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE sessions (
    token_hash text PRIMARY KEY,
    expires timestamptz NOT NULL
);

-- Shared by all copies of the service. A crash may forget it.
CREATE UNLOGGED TABLE rates (
    client_hash text PRIMARY KEY,
    since timestamptz NOT NULL,
    requests integer NOT NULL
);

-- One row: the key behind every hash above.
CREATE TABLE secret (
    is_the_one boolean PRIMARY KEY DEFAULT true CHECK (is_the_one),
    key bytea NOT NULL
);
