//! The columns that are derived from a booking's record, so that the database can find it and keep it apart.

use base::time::{ClockTime, Date, Instant, Span};
use base::{json, versioned};
use booking::store::search_text;
use booking::{Allocation, AnyTable, Booking, BookingId, Occupancy, Record, Status, Visitor, deposit};
use restaurant::{Sitting, TableNumber};
use serde::{Deserialize, Serialize};
use sqlx::PgPool;

/// Raise this when `guests`, `clock_minutes`, `search`, `phone_ending`, `other_endings`, `email` or
/// `holds_spare_money` would come out differently.
const DERIVATION: i16 = 6;

/// A row of `bookings`. It is bound as one JSON object, which `row_from_json!` takes apart by name.
#[derive(Serialize)]
pub struct Row<'a> {
    id: &'a str,
    reference: &'a str,
    retry_key: Option<&'a str>,
    days_since_1970: i32,
    tables: String,
    starts: Instant,
    ends: Instant,
    holds_tables: bool,
    has_personal_details: bool,
    search: String,
    record: String,
    guests: u32,
    clock_minutes: Option<u32>,
    derivation: i16,
    staff_notes: &'a str,
    phone_ending: String,
    other_endings: Vec<String>,
    email: String,
    movable_in: Option<String>,
    is_seated: bool,
    is_on_waitlist: bool,
    has_open_deposit: bool,
    holds_spare_money: bool,
    shared_seats: Option<u32>,
    event_id: Option<&'a str>,
    pay_by: Option<Instant>,
    intents: Vec<&'a str>,
    fallback_in: Option<&'a str>,
    fallback_tables: Option<String>,
    decide_at: Option<Instant>,
}

/// The columns of `bookings` that can change.
macro_rules! changing_columns {
    () => {
        "day, tables, during, holds_tables, has_personal_details, search, record, guests, clock_minutes, derivation, \
         staff_notes, phone_ending, email, movable_in, is_seated, is_on_waitlist, has_open_deposit, other_endings, \
         holds_spare_money, shared_seats, event_id, pay_by, intents, fallback_in, fallback_tables, decide_at"
    };
}
pub(super) use changing_columns;

/// The SQL for the row that is bound as `$1`: its id, reference and retry key, then `changing_columns!`.
macro_rules! row_from_json {
    () => {
        "SELECT id, reference, retry_key, days_since_1970 + DATE '1970-01-01' AS day, tables, \
         tstzrange(to_timestamp(starts), to_timestamp(ends)) AS during, holds_tables, has_personal_details, search, \
         record, guests, clock_minutes, derivation, staff_notes, phone_ending, email, movable_in, is_seated, \
         is_on_waitlist, has_open_deposit, other_endings, holds_spare_money, shared_seats, event_id, pay_by, intents, \
         fallback_in, fallback_tables, decide_at \
         FROM json_to_record($1::json) AS given (id text, reference text, retry_key text, days_since_1970 integer, \
         tables int4multirange, starts float8, ends float8, holds_tables boolean, has_personal_details boolean, \
         search text, record text, guests integer, clock_minutes integer, derivation smallint, staff_notes text, \
         phone_ending text, email text, movable_in text, is_seated boolean, is_on_waitlist boolean, \
         has_open_deposit boolean, other_endings text[], holds_spare_money boolean, shared_seats integer, \
         event_id text, pay_by bigint, intents text[], fallback_in text, fallback_tables int4multirange, \
         decide_at bigint)"
    };
}
pub(super) use row_from_json;

impl<'a> Row<'a> {
    pub fn of(record: &'a Record, retry_key: Option<&'a str>) -> Self {
        let Record { booking, staff_notes, .. } = record;
        let fallback = booking.fallback.as_deref().filter(|_| booking.occupancy_inside().is_some());
        let visitor = Visitor::of(&booking.contact);
        let other_endings = visitor.phones.iter().skip(1).map(|phone| phone.ending().into());
        let occupancy = booking.occupancy();
        let payments = booking.deposit.iter().flat_map(|deposit| &deposit.payments);
        Self {
            id: &booking.id.0,
            reference: &booking.reference.0,
            retry_key,
            days_since_1970: booking.sitting.date.days_since_1970(),
            tables: multirange(booking.tables.iter().chain(fallback.iter().flat_map(|own| &own.tables))),
            fallback_in: fallback.map(|own| own.area.as_str()),
            fallback_tables: fallback.map(|own| multirange(own.tables.iter())),
            decide_at: fallback.map(|own| own.decide_at),
            starts: booking.occupies().start,
            ends: booking.sitting.span.end,
            holds_tables: booking.status.holds_tables(),
            has_personal_details: record.has_personal_details(),
            search: search_text(booking),
            record: versioned::encode(booking),
            guests: booking.guests,
            clock_minutes: booking.tables_from.is_none().then(|| booking.sitting.time.minutes()),
            derivation: DERIVATION,
            staff_notes,
            phone_ending: visitor.phone_ending().into(),
            other_endings: other_endings.chain(visitor.remnant.clone()).collect(),
            email: visitor.email,
            shared_seats: occupancy.as_ref().and_then(|occupancy| occupancy.shared_seats),
            event_id: booking.event.as_deref(),
            pay_by: booking.payment_deadline(),
            intents: payments.filter_map(|payment| payment.intent.as_deref()).collect(),
            movable_in: occupancy.and_then(|occupancy| occupancy.movable).map(|within| within.area.unwrap_or_default()),
            is_seated: booking.status == Status::Arrived,
            is_on_waitlist: booking.status.is_on_waitlist(),
            has_open_deposit: deposit::is_open(booking),
            holds_spare_money: deposit::has_spare_money(booking),
        }
    }
}

/// The column `claim`, which the database derives from the others. It is a JSON array, in this order.
#[derive(Deserialize)]
struct StoredAllocation {
    id: BookingId,
    tables: String,
    start: Instant,
    end: Instant,
    guests: i32,
    days_since_1970: i32,
    clock_minutes: Option<i32>,
    movable_in: Option<String>,
    seated: bool,
    shared_seats: Option<u32>,
    event: Option<String>,
    fallback_in: Option<String>,
    fallback_tables: Option<String>,
}

/// Reads that column's values, joined by commas.
pub fn allocations(joined: Option<String>) -> sqlx::Result<Vec<Allocation>> {
    let stored: Vec<StoredAllocation> = serde_json::from_str(&format!("[{}]", joined.unwrap_or_default()))
        .map_err(|_| sqlx::Error::Decode("the column `claim` is not as this release derives it".into()))?;
    Ok(stored.into_iter().flat_map(allocations_of).collect())
}

fn allocations_of(stored: StoredAllocation) -> impl Iterator<Item = Allocation> {
    let StoredAllocation {
        id,
        tables,
        start,
        end,
        guests,
        days_since_1970,
        clock_minutes,
        movable_in,
        seated,
        shared_seats,
        event,
        fallback_in,
        fallback_tables,
    } = stored;
    let span = Span { start, end };
    let date = Date::from_days_since_1970(days_since_1970.into());
    let sitting =
        clock_minutes.map(|minutes| Sitting { date, time: ClockTime::from_minutes(minutes.unsigned_abs()), span });
    let movable = movable_in.map(|area| AnyTable { area: Some(area).filter(|area| !area.is_empty()) });
    let (mut tables, guests) = (table_numbers(&tables), guests.unsigned_abs());
    let inside = fallback_tables.map(|own| {
        let movable = Some(AnyTable { area: fallback_in });
        let occupancy = Occupancy { movable, is_fallback: true, ..Occupancy::new(table_numbers(&own), span, guests) };
        tables.retain(|table| !occupancy.tables.contains(table));
        Allocation { id: id.clone(), occupancy, sitting }
    });
    let occupancy = Occupancy { movable, seated, shared_seats, event, ..Occupancy::new(tables, span, guests) };
    std::iter::once(Allocation { id, occupancy, sitting }).chain(inside)
}

fn multirange<'a>(tables: impl Iterator<Item = &'a TableNumber>) -> String {
    format!("{{{}}}", tables.map(|table| format!("[{table},{table}]")).collect::<Vec<_>>().join(","))
}

/// Tables 4, 7 and 8 for `{[4,5),[7,9)}`.
fn table_numbers(multirange: &str) -> Vec<TableNumber> {
    let mut bounds = multirange.split(|sign: char| !sign.is_ascii_digit()).filter_map(|bound| bound.parse().ok());
    std::iter::from_fn(|| Some(bounds.next()?..bounds.next()?)).flatten().map(TableNumber).collect()
}

/// Brings up to date the rows that an earlier release wrote. Their records are not touched.
pub async fn derive_again(pool: &PgPool) -> sqlx::Result<()> {
    const BEHIND: &str = "SELECT id, record FROM bookings WHERE derivation < $1 AND id > $2 ORDER BY id LIMIT 1000";
    const UPDATE: &str = "UPDATE bookings AS old \
        SET (guests, clock_minutes, search, phone_ending, other_endings, email, holds_spare_money, derivation) \
        = (new.guests, new.clock_minutes, new.search, new.phone_ending, new.other_endings, new.email, \
        new.holds_spare_money, new.derivation) \
        FROM json_to_recordset($1::json) AS new (id text, guests integer, clock_minutes integer, search text, \
        phone_ending text, other_endings text[], email text, holds_spare_money boolean, derivation smallint) \
        WHERE old.id = new.id AND old.derivation < new.derivation";
    let mut after = String::new();
    loop {
        let batch: Vec<(String, String)> = sqlx::query_as(BEHIND).bind(DERIVATION).bind(&after).fetch_all(pool).await?;
        let Some((last, _)) = batch.last() else { return Ok(()) };
        let readable = batch.iter().filter_map(|(_, record)| versioned::decode::<Booking>(record).ok());
        let records: Vec<_> = readable.map(Record::from).collect();
        let rows: Vec<_> = records.iter().map(|record| Row::of(record, None)).collect();
        sqlx::query(UPDATE).bind(json::write(&rows)).execute(pool).await?;
        after.clone_from(last);
    }
}
