-- Finds an event's bookings on other days than its own.
CREATE INDEX bookings_by_event ON bookings (event_id, day) WHERE event_id IS NOT NULL;
