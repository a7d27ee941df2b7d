-- Derived from the record: the area within which the house may move the party, or '' for any room.
-- NULL for one that stays where it is.
ALTER TABLE bookings ADD movable_in text;
