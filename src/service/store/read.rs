//! Reading the book.

use std::future::ready;

use base::time::Date;
use base::versioned::{self, Unreadable};
use booking::store::transaction::Scope;
use booking::store::{Listing, Query, Related, StoreError};
use booking::{Allocation, Booking, BookingId, DayBook, Event, LeftBehind, Record, Refusal};
use futures_util::TryStreamExt;
use sqlx::{PgConnection, PgPool};

use super::date::SqlDate;
use super::{columns, unavailable};

/// The SQL for a [`RecordColumns`].
macro_rules! record_columns {
    () => {
        "record, staff_notes, ARRAY(SELECT event FROM events WHERE booking = bookings.id ORDER BY events.id)"
    };
}

pub type RecordColumns = (String, String, Vec<String>);

pub const EVERYTHING_BY_DAY: &str = concat!("SELECT ", record_columns!(), " FROM bookings ORDER BY day, during");

/// One statement, because each costs more than the rows that it reads. The allocations are those of the days `$2`, and those
/// of the days `$3` before and `$4` after them that reach the time from `$5` to `$6`, or are seated.
const DAY_BOOK: &str = concat!(
    "SELECT ARRAY(SELECT (",
    record_columns!(),
    ") FROM bookings WHERE id = ANY($1)), (SELECT string_agg(claim, ',') FILTER (WHERE holds_tables) FROM ( \
     SELECT claim, holds_tables FROM bookings WHERE day = ANY($2) UNION ALL \
     SELECT claim, holds_tables FROM bookings WHERE day = ANY($3) AND upper(during) > to_timestamp($5) UNION ALL \
     SELECT claim, holds_tables FROM bookings WHERE day = ANY($4) AND lower(during) < to_timestamp($6) UNION ALL \
     SELECT claim, holds_tables FROM bookings WHERE day = ANY($3 || $4) AND is_seated \
     AND NOT coalesce(day = ANY($3) AND upper(during) > to_timestamp($5) \
     OR day = ANY($4) AND lower(during) < to_timestamp($6), false) \
     ) AS near), EXISTS (SELECT FROM bookings WHERE retry_key = $7 AND id <> ALL($1))"
);

/// What a command sees. A retry key that belongs to another booking is refused here, before any rule.
pub async fn day_book(
    database: &mut PgConnection,
    scope: &Scope,
    retry_key: Option<&str>,
) -> Result<DayBook, StoreError> {
    let days = scope.days();
    let beside = |step: i64| days.iter().map(move |day| day.plus_days(step)).filter(|day| !days.contains(day));
    let before: Vec<_> = beside(-1).collect();
    let after: Vec<_> = beside(1).filter(|day| !before.contains(day)).collect();
    let spans = scope.sittings.iter().map(|sitting| sitting.span);
    let query = sqlx::query_as(DAY_BOOK)
        .bind(scope.ids.iter().filter_map(storable).collect::<Vec<_>>())
        .bind(SqlDate::all(&days))
        .bind(SqlDate::all(&before))
        .bind(SqlDate::all(&after))
        .bind(spans.clone().map(|span| span.start.0).min())
        .bind(spans.map(|span| span.end.0).max())
        .bind(retry_key);
    let (records, allocations, is_key_reused): (Vec<RecordColumns>, Option<String>, bool) =
        query.fetch_one(&mut *database).await.map_err(unavailable)?;
    if is_key_reused {
        return Err(Refusal::KeyReused.into());
    }
    let records = records.into_iter().map(decode_record).collect::<Result<_, _>>()?;
    Ok(DayBook { records, allocations: columns::allocations(allocations).map_err(unavailable)?, ..DayBook::default() })
}

/// Adds the records of the parties that the house might move, and whatever they could meet on the days beside theirs.
/// The allocations are put in order, so that the engine's answers repeat.
pub async fn add_movable(database: &mut PgConnection, scope: &Scope, book: &mut DayBook) -> sqlx::Result<()> {
    const SQL: &str = concat!(
        "SELECT ARRAY(SELECT (",
        record_columns!(),
        ") FROM bookings WHERE id = ANY($1)), string_agg(claim, ',' ORDER BY lower(during), id) \
         FILTER (WHERE holds_tables) FROM bookings WHERE day = ANY($2)"
    );
    let ids: Vec<_> = scope.movable(&book.allocations).into_iter().map(|id| id.0.as_str()).collect();
    if !ids.is_empty() {
        let near: Vec<_> =
            scope.days().into_iter().flat_map(|day| [-1, 0, 1].map(|step| day.plus_days(step))).collect();
        let (records, allocations): (Vec<RecordColumns>, _) =
            sqlx::query_as(SQL).bind(ids).bind(SqlDate::all(&near)).fetch_one(database).await?;
        // One that cannot be read stays where it is.
        book.movable = records.into_iter().filter_map(|record| decode_record(record).ok()).collect();
        book.allocations = columns::allocations(allocations)?;
    }
    Ok(())
}

/// The column `claim` of the bookings that events have left behind, joined by commas. Most days have no event to ask about.
pub async fn left_behind(database: impl sqlx::PgExecutor<'_>, wanted: &LeftBehind) -> sqlx::Result<Option<String>> {
    const SQL: &str = "SELECT string_agg(claim, ',' ORDER BY bookings.id) \
        FROM bookings JOIN unnest($1::text[], $2::date[]) AS event (id, day) ON event_id = event.id \
        WHERE holds_tables AND guests > 0 AND bookings.day <> event.day AND bookings.day >= $3";
    if wanted.events.is_empty() {
        return Ok(None);
    }
    let (ids, days): (Vec<_>, Vec<_>) = wanted.events.iter().map(|(id, day)| (id.as_str(), SqlDate(*day))).unzip();
    sqlx::query_scalar(SQL).bind(ids).bind(days).bind(SqlDate(wanted.first)).fetch_one(database).await
}

pub async fn allocations_around(
    database: impl sqlx::PgExecutor<'_>,
    date: Date,
) -> Result<Vec<Allocation>, StoreError> {
    const SQL: &str = "SELECT string_agg(claim, ',' ORDER BY lower(during), id) FROM bookings \
        WHERE holds_tables AND day BETWEEN $1 - 1 AND $1 + 1";
    let stored = sqlx::query_scalar(SQL).bind(SqlDate(date)).fetch_one(database).await;
    stored.and_then(columns::allocations).map_err(unavailable)
}

pub async fn booking(pool: &PgPool, id: &BookingId) -> Result<Option<Booking>, StoreError> {
    let query = sqlx::query_scalar("SELECT record FROM bookings WHERE id = $1").bind(storable(id));
    let record: Option<String> = query.fetch_optional(pool).await.map_err(unavailable)?;
    Ok(record.as_deref().map(versioned::decode).transpose()?)
}

pub async fn record(pool: &PgPool, id: &BookingId) -> Result<Option<Record>, StoreError> {
    let query =
        sqlx::query_as(concat!("SELECT ", record_columns!(), " FROM bookings WHERE id = $1")).bind(storable(id));
    Ok(query.fetch_optional(pool).await.map_err(unavailable)?.map(decode_record).transpose()?)
}

/// The bookings from a day on that `pick` wants, earliest first. Only those are kept in memory.
pub async fn picked_from(pool: &PgPool, first: Date, pick: impl Fn(&Booking) -> bool) -> sqlx::Result<Vec<Booking>> {
    let query = sqlx::query_scalar("SELECT record FROM bookings WHERE day >= $1 ORDER BY lower(during), id");
    let records = query.bind(SqlDate(first)).fetch(pool);
    records
        .try_filter_map(|record: String| ready(Ok(versioned::decode(&record).ok().filter(&pick))))
        .try_collect()
        .await
}

pub async fn listing(pool: &PgPool, query: &Query) -> Result<Listing, StoreError> {
    macro_rules! without_history {
        ($rest:literal) => {
            sqlx::query_as(concat!("SELECT record, staff_notes, '{}'::text[] FROM bookings WHERE ", $rest))
        };
    }
    let select = match query {
        Query::Day(date) => without_history!("day = $1").bind(SqlDate(*date)),
        Query::Floor { date, now } => without_history!(
            "day = $1 OR day = $1 - 1 AND holds_tables AND (is_seated OR upper(during) > to_timestamp($2))"
        )
        .bind(SqlDate(*date))
        .bind(now.0),
        Query::Event(id, first) => {
            without_history!("event_id = $1 AND day >= $2").bind(id.replace('\0', "")).bind(SqlDate(*first))
        }
        Query::From(date) | Query::Flagged(date) => without_history!("day >= $1").bind(SqlDate(*date)),
        Query::Between(first, last) => without_history!("day BETWEEN $1 AND $2").bind(SqlDate(*first)).bind(SqlDate(*last)),
        Query::Search(words) => without_history!("id = ANY($1)").bind(super::search::ids(pool, words).await.map_err(unavailable)?),
        // No sitting is longer than a day, nor starts more than a day after its date.
        Query::OpenDeposits(now) => without_history!(
            "holds_spare_money OR has_open_deposit AND day >= to_timestamp($1)::date - 3 AND upper(during) > to_timestamp($1)"
        )
        .bind(now.0),
        Query::Related(Related { days, ids, references }) => without_history!(
            "day = ANY($1) OR id = ANY($2) OR starts_with(id, 'import-') AND left(id, 39) = ANY($2) OR reference = ANY($3)"
        )
        .bind(SqlDate::all(days))
        .bind(ids.iter().filter_map(storable).collect::<Vec<_>>())
        .bind(references.iter().map(|reference| reference.0.replace('\0', "")).collect::<Vec<_>>()),
        Query::Everything => sqlx::query_as(concat!("SELECT ", record_columns!(), " FROM bookings")),
    };
    let rows: Vec<RecordColumns> = select.fetch_all(pool).await.map_err(unavailable)?;
    let mut listing = Listing::default();
    for (record, staff_notes, events) in rows {
        match versioned::decode::<Booking>(&record) {
            Ok(booking) => {
                let history = history(&events, |why| listing.unreadable.push(why));
                listing.annotate(query, booking.id.clone(), staff_notes, history);
                listing.bookings.push(booking);
            }
            Err(why) => listing.unreadable.push(why),
        }
    }
    listing.bookings.sort_unstable_by(Listing::order);
    Ok(if matches!(query, Query::Floor { .. }) { listing.narrowed(query) } else { listing })
}

fn decode_record((record, staff_notes, events): RecordColumns) -> Result<Record, Unreadable> {
    let history = history(&events, |why| tracing::error!(%why, "an event cannot be read"));
    Ok(Record { booking: versioned::decode(&record)?, staff_notes, history })
}

/// The record in a row, counting the booking or the events that cannot be read.
pub fn decode_counting((record, staff_notes, events): RecordColumns, unreadable: &mut usize) -> Option<Record> {
    let booking = versioned::decode(&record).inspect_err(|_| *unreadable += 1).ok()?;
    Some(Record { booking, staff_notes, history: history(&events, |_| *unreadable += 1) })
}

/// An event that cannot be read stays where it is, and does not keep its booking from being changed.
pub(super) fn history(events: &[String], mut report: impl FnMut(Unreadable)) -> Vec<Event> {
    events.iter().filter_map(|event| versioned::decode(event).map_err(&mut report).ok()).collect()
}

/// PostgreSQL's text cannot hold a NUL, so no booking has one in its id.
fn storable(id: &BookingId) -> Option<&str> {
    Some(id.0.as_str()).filter(|id| !id.contains('\0'))
}
