-- From its first hold on a day, a network address is given holds for a while, and then none until this. Unix seconds.
CREATE TABLE hold_spells (
    address_hash text,
    day date,
    rests_until bigint NOT NULL,
    PRIMARY KEY (address_hash, day)
);
ALTER TABLE hold_spells ENABLE ROW LEVEL SECURITY;

ALTER TABLE outbox
    -- A keyed hash of the network address of the guest who caused the message.
    ADD sender_hash text,
    DROP CONSTRAINT outbox_pause_check,
    ADD CHECK (pause IN ('failed', 'rationed', 'rejected'));
-- A message now counts against several rations: its mailbox's, its booking's and its visitor's.
ALTER TABLE mail_rations DROP CONSTRAINT mail_rations_pkey, ADD PRIMARY KEY (message, address_hash);

-- Whether it was made in the provider's test mode.
ALTER TABLE payments ADD is_test boolean NOT NULL DEFAULT false;
UPDATE payments SET is_test = true WHERE starts_with(id, 'cs_test_');
CREATE INDEX test_payments_on_bookings ON payments (booking) WHERE is_test AND booking IS NOT NULL;

-- Derived from the record: whether the house holds money that the host has to deal with, however long ago it was.
ALTER TABLE bookings ADD holds_spare_money boolean NOT NULL DEFAULT false;
CREATE INDEX bookings_with_spare_money ON bookings (day) WHERE holds_spare_money;

CREATE INDEX bookings_to_erase ON bookings (upper(during)) WHERE has_personal_details;

-- An imported booking's id starts with the fingerprint of its row.
CREATE INDEX bookings_by_fingerprint ON bookings (left(id, 39)) WHERE starts_with(id, 'import-');

-- A search looks through the latest bookings, and finds any others by every run of three signs in its words.
CREATE INDEX bookings_by_time ON bookings (during);
CREATE FUNCTION runs_of_three(words text) RETURNS text[] LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN ARRAY(SELECT substr(words, place, 3) FROM generate_series(1, length(words) - 2) AS place);
CREATE INDEX bookings_by_search ON bookings USING gin (runs_of_three(search)) WITH (gin_pending_list_limit = 128);
