//! Deciding a command and writing the result.
//!
//! Most writes are new bookings of free tables. Such a booking is decided as if the book were empty
//! and inserted in one statement, and the constraints reject it if that was wrong. Everything else,
//! and whatever they reject, is decided under locks with the book in view.

use sqlx::{PgConnection, PgExecutor};

use super::{PostgresStore, find, holds_around};
use crate::booking::rules::desk::search_text;
use crate::booking::rules::{Booking, BookingId, Contact, Context, Decision, Reference, Refusal};
use crate::booking::store::StoreError;
use crate::versioned;

/// How often a write starts again after another has got in between its reading and its writing.
const ATTEMPTS: u32 = 5;
/// PostgreSQL's codes for an exclusion violation and a deadlock.
const RACES: [&str; 2] = ["23P01", "40P01"];

/// Who is told of a booking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    /// The address on the booking.
    Guest,
    /// The address in `restaurant.xml`.
    Restaurant,
}

impl Recipient {
    /// Its name in the outbox.
    pub fn name(self) -> &'static str {
        match self {
            Self::Guest => "guest",
            Self::Restaurant => "restaurant",
        }
    }
}

/// What is stored with a write, in the same statement.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    /// The hash of a new booking's idempotency key, which no other booking may have.
    pub retry_key: Option<&'a str>,
    /// Who is owed an email if anything changes.
    pub tell: &'a [Recipient],
}

/// Wraps a statement that writes a booking, so that it also fills the outbox and counts what it wrote.
macro_rules! with_outbox {
    ($write:literal) => {
        concat!(
            "WITH written AS (",
            $write,
            " RETURNING id), owed AS (INSERT INTO outbox (booking, recipient) SELECT id, unnest($11::text[]) FROM written) \
             SELECT count(*) > 0 FROM written"
        )
    };
}

// ON CONFLICT also spares racing inserts the deadlock that a bare exclusion constraint can give them.
const INSERT: &str = with_outbox!(
    "INSERT INTO bookings (id, reference, day, tables, during, holds_tables, has_personal_details, search, record, retry_key) \
     VALUES ($1, $2, $3 + DATE '1970-01-01', $4::int4multirange, tstzrange(to_timestamp($5), to_timestamp($6)), $7, $8, $9, $10, $12) \
     ON CONFLICT DO NOTHING"
);
const UPDATE: &str = with_outbox!(
    "UPDATE bookings SET (reference, day, tables, during, holds_tables, has_personal_details, search, record, retry_key) = \
     ($2, $3 + DATE '1970-01-01', $4::int4multirange, tstzrange(to_timestamp($5), to_timestamp($6)), $7, $8, $9, $10, \
     coalesce(retry_key, $12)) WHERE id = $1"
);

impl PostgresStore {
    /// Decides a command and stores the result with its extras, wholly or not at all.
    pub async fn apply(
        &self,
        id: &BookingId,
        decision: &(impl Decision + Sync),
        context: Context<'_>,
        extras: Extras<'_>,
    ) -> Result<Booking, StoreError> {
        // No constraint knows the cap on arrivals.
        if context.venue.restaurant.hours.max_arrivals.is_none()
            && let Ok(booking) = decision.decide(id, None, &[], context)
            && write(&self.pool, INSERT, &booking, extras).await?
        {
            return Ok(booking);
        }
        for _ in 0..ATTEMPTS {
            let mut transaction = self.pool.begin().await?;
            if let Some(booking) = under_locks(&mut transaction, id, decision, context, extras).await? {
                transaction.commit().await?;
                return Ok(booking);
            }
        }
        Err(StoreError::Unavailable("The book is busy. Please try again.".into()))
    }
}

/// `None` if another write got in first, which leaves the transaction fit only to be rolled back.
async fn under_locks(
    database: &mut PgConnection,
    id: &BookingId,
    decision: &(impl Decision + Sync),
    context: Context<'_>,
    extras: Extras<'_>,
) -> Result<Option<Booking>, StoreError> {
    const LOCK_BOOKING: &str = "SELECT record FROM bookings WHERE id = $1 FOR UPDATE";
    let mut existing = find(&mut *database, LOCK_BOOKING, id).await?;
    let mut holds = Vec::new();
    if let Some(date) = decision.date(existing.as_ref()) {
        sqlx::query("SELECT pg_advisory_xact_lock(1, $1)").bind(date.days_since_1970()).execute(&mut *database).await?;
        holds = holds_around(&mut *database, date).await?;
        if existing.is_none() {
            // A twin of this request may have booked meanwhile, and its hold is then no clash.
            existing = find(&mut *database, "SELECT record FROM bookings WHERE id = $1", id).await?;
        }
    }
    if existing.is_none() && is_used(database, KEY_IS_USED, extras.retry_key, id).await? {
        return Err(Refusal::KeyReused.into());
    }
    let mut booking = decision.decide(id, existing.as_ref(), &holds, context)?;
    if existing.as_ref() == Some(&booking) {
        return Ok(existing);
    }
    let mut attempt = 0;
    while is_used(database, REFERENCE_IS_USED, Some(&booking.reference.0), id).await? {
        attempt += 1;
        booking.reference = Reference::candidate(id, attempt);
    }
    let sql = if existing.is_some() { UPDATE } else { INSERT };
    Ok(write(database, sql, &booking, extras).await?.then_some(booking))
}

const KEY_IS_USED: &str = "SELECT EXISTS (SELECT FROM bookings WHERE retry_key = $1 AND id <> $2)";
const REFERENCE_IS_USED: &str = "SELECT EXISTS (SELECT FROM bookings WHERE reference = $1 AND id <> $2)";

async fn is_used(
    database: &mut PgConnection,
    sql: &'static str,
    value: Option<&str>,
    id: &BookingId,
) -> sqlx::Result<bool> {
    sqlx::query_scalar(sql).bind(value).bind(&id.0).fetch_one(database).await
}

/// Whether the booking was written. It was not if another stands in its way.
async fn write(
    database: impl PgExecutor<'_>,
    sql: &'static str,
    booking: &Booking,
    extras: Extras<'_>,
) -> sqlx::Result<bool> {
    let tables: Vec<_> = booking.tables.iter().map(|table| format!("[{table},{table}]")).collect();
    let has_address = |recipient: &&Recipient| **recipient != Recipient::Guest || !booking.contact.email.is_empty();
    let outcome = sqlx::query_scalar(sql)
        .bind(&booking.id.0)
        .bind(&booking.reference.0)
        .bind(booking.sitting.date.days_since_1970())
        .bind(format!("{{{}}}", tables.join(",")))
        .bind(booking.sitting.span.start.0)
        .bind(booking.sitting.span.end.0)
        .bind(booking.status.holds_tables())
        .bind(booking.contact != Contact::default())
        .bind(search_text(booking))
        .bind(versioned::encode(booking))
        .bind(extras.tell.iter().filter(has_address).map(|recipient| recipient.name()).collect::<Vec<_>>())
        .bind(extras.retry_key)
        .fetch_one(database)
        .await;
    match outcome {
        Err(sqlx::Error::Database(error)) if error.code().is_some_and(|code| RACES.contains(&&*code)) => Ok(false),
        other => other,
    }
}
