ALTER TABLE bookings
    -- Derived from the record: the seats of its one table if that is shared, and the id of its event.
    ADD shared_seats integer,
    ADD event_id text,
    -- Derived from the record: when it lapses unless it is paid, in Unix seconds, and the PaymentIntents that paid it.
    ADD pay_by bigint,
    ADD intents text[] NOT NULL DEFAULT '{}';
CREATE INDEX bookings_to_be_paid ON bookings (pay_by) WHERE pay_by IS NOT NULL;
CREATE INDEX bookings_by_intent ON bookings USING gin (intents) WHERE intents <> '{}';

-- Two parties may be at one table only if both share it. The last range is a point of the party's own for one that
-- shares, and meets every point for one that does not.
CREATE SEQUENCE sharers;
ALTER TABLE bookings
    ADD sharer int8range NOT NULL DEFAULT '(,)',
    DROP CONSTRAINT one_party_at_a_table,
    ADD CONSTRAINT one_party_at_a_table EXCLUDE USING gist (during WITH &&, tables WITH &&, sharer WITH &&)
        WHERE (holds_tables) DEFERRABLE INITIALLY DEFERRED;
ALTER SEQUENCE sharers OWNED BY bookings.sharer;

CREATE FUNCTION set_sharer() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    own bigint := CASE WHEN NEW.shared_seats IS NOT NULL THEN nextval('sharers') END;
BEGIN
    NEW.sharer := int8range(own, own + 1);
    RETURN NEW;
END $$;
CREATE TRIGGER sharer_of_new BEFORE INSERT ON bookings FOR EACH ROW WHEN (NEW.shared_seats IS NOT NULL)
    EXECUTE FUNCTION set_sharer();
CREATE TRIGGER sharer_of_changed BEFORE UPDATE ON bookings FOR EACH ROW
    WHEN (NEW.shared_seats IS DISTINCT FROM OLD.shared_seats) EXECUTE FUNCTION set_sharer();

-- Those who share a table are never more than its seats. Writers take turns at the table as they commit, so each counts
-- the parties of all before it. The table is at its fullest when some party has just sat down.
CREATE FUNCTION check_seats() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(10, lower(NEW.tables));
    IF EXISTS (
        SELECT FROM bookings AS own
        JOIN bookings AS arriving ON arriving.holds_tables AND arriving.tables && own.tables AND arriving.during && own.during
        JOIN bookings AS there ON there.holds_tables AND there.tables && own.tables
            AND there.during @> greatest(lower(arriving.during), lower(own.during))
        WHERE own.id = NEW.id AND own.holds_tables
        GROUP BY own.id, arriving.id
        HAVING sum(there.guests) > own.shared_seats
    ) THEN
        RAISE exclusion_violation USING MESSAGE = 'a shared table would have more guests than seats',
            CONSTRAINT = 'seats_at_a_shared_table';
    END IF;
    RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER seats_of_new AFTER INSERT ON bookings DEFERRABLE INITIALLY DEFERRED FOR EACH ROW
    WHEN (NEW.holds_tables AND NEW.shared_seats IS NOT NULL) EXECUTE FUNCTION check_seats();
CREATE CONSTRAINT TRIGGER seats_of_changed AFTER UPDATE ON bookings DEFERRABLE INITIALLY DEFERRED FOR EACH ROW
    WHEN (NEW.holds_tables AND NEW.shared_seats IS NOT NULL AND (NOT OLD.holds_tables OR NEW.guests > OLD.guests
        OR (NEW.tables, NEW.during, NEW.shared_seats) IS DISTINCT FROM (OLD.tables, OLD.during, OLD.shared_seats)))
    EXECUTE FUNCTION check_seats();

-- The claim gains the shared seats and the event as its last items.
DROP TRIGGER day_changed ON bookings;
ALTER TABLE bookings DROP claim;
DROP FUNCTION claim_of;
CREATE FUNCTION claim_of(
    id text, tables int4multirange, during tstzrange, guests integer, day date, clock_minutes integer, movable_in text,
    is_seated boolean, shared_seats integer, event_id text
) RETURNS text LANGUAGE plpgsql IMMUTABLE AS $$ BEGIN
    RETURN json_build_array(id, tables::text, date_part('epoch', lower(during))::int8,
        date_part('epoch', upper(during))::int8, guests, day - DATE '1970-01-01', clock_minutes, movable_in, is_seated,
        shared_seats, event_id)::text;
END $$;
ALTER TABLE bookings ADD claim text NOT NULL GENERATED ALWAYS AS (
    claim_of(id, tables, during, guests, day, clock_minutes, movable_in, is_seated, shared_seats, event_id)
) STORED;
CREATE TRIGGER day_changed AFTER INSERT OR DELETE OR UPDATE OF day, claim, holds_tables ON bookings
    FOR EACH ROW EXECUTE FUNCTION note_changed_day();

-- The outbox has two kinds of work. A call to Stripe has no recipient, and says what it is as versioned JSON.
ALTER TABLE outbox
    ADD kind text NOT NULL DEFAULT 'mail',
    ADD call text,
    ALTER recipient DROP NOT NULL,
    ADD CONSTRAINT outbox_kinds CHECK (kind = 'mail' AND recipient IS NOT NULL OR kind = 'stripe' AND call IS NOT NULL);

ALTER TABLE payments ADD intent text;

-- What Stripe has said of each PaymentIntent, as versioned JSON. It may come before the payment itself does.
CREATE TABLE payment_news (
    intent text,
    news text,
    PRIMARY KEY (intent, news)
);
ALTER TABLE payment_news ENABLE ROW LEVEL SECURITY;
