//! Finding the waitlists, and telling whether anything that bears on one has changed.

use base::time::{Date, Instant};
use base::versioned;
use booking::{Action, Actor, Booking, BookingId, Event};
use futures_util::TryStreamExt;

use super::PostgresStore;
use super::date::SqlDate;
use super::write::UNDO_SECONDS;

/// Only so many of a day's entries are served at a time. The others wait behind them.
const MOST_SERVED: i64 = 200;

const DAYS: &str = "SELECT list.day, md5(concat(list.entries, \
    (SELECT string_agg(id, '' ORDER BY id) FROM bookings WHERE is_on_waitlist AND holds_tables), \
    (SELECT string_agg(claim, '' ORDER BY id) FROM bookings \
     WHERE holds_tables AND day BETWEEN list.day - 1 AND list.day + 1), \
    (SELECT string_agg(hold, '' ORDER BY key_hash) FROM holds \
     WHERE expires > to_timestamp($1) AND day BETWEEN list.day - 1 AND list.day + 1))) \
    FROM (SELECT day, string_agg(md5(record), '' ORDER BY id) AS entries FROM bookings WHERE is_on_waitlist GROUP BY day) \
    AS list ORDER BY list.day";
const ENTRIES: &str = "SELECT record, EXISTS (SELECT FROM outbox WHERE booking = bookings.id AND recipient = 'guest') \
    FROM bookings WHERE is_on_waitlist AND day = $1 \
    ORDER BY holds_tables DESC, (SELECT min(id) FROM events WHERE booking = bookings.id) LIMIT $2";
const OFFERED_ELSEWHERE: &str = "SELECT record FROM bookings WHERE is_on_waitlist AND holds_tables AND day <> $1";
const WITHOUT_A_TABLE: &str = "SELECT record FROM bookings WHERE day = $1 AND NOT is_on_waitlist AND NOT holds_tables";
const LATEST_RELEASES: &str = "SELECT event FROM (VALUES (true), (false)) AS kinds (stands), LATERAL ( \
    SELECT event FROM events JOIN bookings ON bookings.id = booking \
    WHERE day = $1 AND holds_tables = stands ORDER BY events.id DESC LIMIT 5) AS latest";

/// One day's entries.
#[derive(Default)]
pub(crate) struct Waitlist {
    /// Those with an offer, then the others as they were stored.
    pub entries: Vec<Booking>,
    /// Those to whom an email is still owed.
    pub unnotified: Vec<BookingId>,
    pub offered_elsewhere: Vec<Booking>,
    pub ended: Vec<Booking>,
}

impl PostgresStore {
    /// Each day that has a waitlist, with a digest of its entries, of who has an offer on any day, and of all that is held around it.
    pub(crate) async fn waitlist_days(&self, now: Instant) -> sqlx::Result<Vec<(Date, String)>> {
        sqlx::query_as(DAYS)
            .bind(now.0)
            .fetch(&self.pool)
            .map_ok(|(SqlDate(day), digest)| (day, digest))
            .try_collect()
            .await
    }

    /// Until when the desk may still undo having freed one of a day's tables, if it has lately done so.
    pub(crate) async fn undoable_until(&self, date: Date) -> sqlx::Result<Option<Instant>> {
        let query = sqlx::query_scalar(LATEST_RELEASES).bind(SqlDate(date));
        let stored: Vec<String> = query.fetch_all(&self.pool).await?;
        let events = stored.iter().filter_map(|event| versioned::decode::<Event>(event).ok());
        let frees = |event: &Event| !event.booking.status.holds_tables() || event.action == Action::WeatherDecided;
        let at_the_desk = events.filter(|event| matches!(event.by, Actor::Staff(_)) && frees(event));
        Ok(at_the_desk.map(|event| Instant(event.at.0 + i64::from(UNDO_SECONDS))).max())
    }

    /// An entry that cannot be read holds up no other. The desk reports it.
    pub(crate) async fn waitlist(&self, date: Date) -> sqlx::Result<Waitlist> {
        let query = sqlx::query_as(ENTRIES).bind(SqlDate(date)).bind(MOST_SERVED);
        let rows: Vec<(String, bool)> = query.fetch_all(&self.pool).await?;
        let read = async |sql: &'static str| -> sqlx::Result<Vec<Booking>> {
            let records: Vec<String> = sqlx::query_scalar(sql).bind(SqlDate(date)).fetch_all(&self.pool).await?;
            Ok(records.iter().filter_map(|record| versioned::decode(record).ok()).collect())
        };
        let (offered_elsewhere, mut ended) = (read(OFFERED_ELSEWHERE).await?, read(WITHOUT_A_TABLE).await?);
        ended.retain(|booking| booking.entry().is_some());
        let mut list = Waitlist { offered_elsewhere, ended, ..Waitlist::default() };
        for (record, is_untold) in rows {
            if let Ok(entry) = versioned::decode::<Booking>(&record) {
                list.unnotified.extend(is_untold.then(|| entry.id.clone()));
                list.entries.push(entry);
            }
        }
        Ok(list)
    }
}
