-- Derived from the record, to find one visitor's bookings. They are erased with its personal details.
ALTER TABLE bookings
    ADD phone_ending text NOT NULL DEFAULT '',
    ADD email text NOT NULL DEFAULT '';
CREATE INDEX bookings_by_phone ON bookings (phone_ending, day);
CREATE INDEX bookings_by_email ON bookings (email, day) WHERE email <> '';

-- One row for each booking that a guest made in the last day, under a keyed hash of their network address.
-- It does not say which booking.
CREATE TABLE origins (
    address_hash text NOT NULL,
    made timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX origins_by_address ON origins (address_hash, made);
