//! What is known of the mail: whether it is going out, and whose address was refused. Each cause is as it is stored.

use api::wire::{MailFailure, MailStatus};
use base::time::Instant;
use booking::store::MailNotes;
use booking::{Booking, BookingId, Visitor};
use sqlx::{PgPool, Row};

/// What one try says of the mail as a whole.
pub enum Sign {
    /// A message went to this address.
    Sent(String),
    /// The server or its settings failed, for this cause.
    Broken(String),
    /// The restaurant's own address was refused, for this cause.
    OwnAddressRefused(String, String),
}

pub async fn record(pool: &PgPool, sign: Sign, now: Instant) -> sqlx::Result<()> {
    const SENT: &str = "UPDATE mail_status SET last_sent = $1, failing_since = NULL, failure = NULL, \
        refused_address = nullif(refused_address, $2)";
    const BROKEN: &str = "UPDATE mail_status SET failing_since = coalesce(failing_since, $1), failure = $2";
    const OWN_REFUSED: &str = "UPDATE mail_status SET refused_address = $1, refusal = $2";
    let query = match sign {
        Sign::Sent(to) => sqlx::query(SENT).bind(now.0).bind(to),
        Sign::Broken(cause) => sqlx::query(BROKEN).bind(now.0).bind(cause),
        Sign::OwnAddressRefused(to, cause) => sqlx::query(OWN_REFUSED).bind(to).bind(cause),
    };
    query.execute(pool).await.map(drop)
}

/// The part of the status that the database knows.
pub async fn status(pool: &PgPool, own_address: Option<String>) -> sqlx::Result<MailStatus> {
    const SQL: &str = "SELECT last_sent, failing_since, failure, CASE WHEN refused_address = $1 THEN refusal END AS refusal, \
        (SELECT count(*) FROM outbox WHERE kind = 'mail') AS waiting FROM mail_status";
    let row = sqlx::query(SQL).bind(own_address).fetch_one(pool).await?;
    let moment = |column| row.try_get::<Option<i64>, _>(column).map(|seconds| seconds.map(Instant));
    let cause: Option<String> = row.try_get("failure")?;
    Ok(MailStatus {
        waiting: row.try_get::<i64, _>("waiting")?.unsigned_abs(),
        last_sent: moment("last_sent")?,
        failure: moment("failing_since")?.zip(cause).map(|(since, cause)| MailFailure { since, cause }),
        own_address_refused: row.try_get("refusal")?,
        ..MailStatus::default()
    })
}

/// What the desk shows beside these bookings.
pub async fn notes(
    pool: &PgPool,
    own_address: Option<String>,
    bookings: impl Iterator<Item = &BookingId>,
) -> sqlx::Result<MailNotes> {
    const SQL: &str = "SELECT failing_since IS NOT NULL OR coalesce(refused_address = $2, false) AS is_failing, \
        ARRAY(SELECT (booking, cause) FROM mail_refusals JOIN bookings ON (id, bookings.email) = (booking, mail_refusals.email) \
        WHERE booking = ANY($1)) AS refused, \
        ARRAY(SELECT booking FROM reminders JOIN bookings ON (id, bookings.day) = (booking, reminders.day) \
        WHERE booking = ANY($1) AND is_sent ORDER BY booking) AS reminded FROM mail_status";
    let ids: Vec<_> = bookings.map(|id| id.0.as_str()).collect();
    let row = sqlx::query(SQL).bind(ids).bind(own_address).fetch_one(pool).await?;
    let refused: Vec<(String, String)> = row.try_get("refused")?;
    let reminded: Vec<String> = row.try_get("reminded")?;
    Ok(MailNotes {
        is_on: true,
        is_failing: row.try_get("is_failing")?,
        refused: refused.into_iter().map(|(id, cause)| (BookingId(id), cause)).collect(),
        reminded: reminded.into_iter().map(BookingId).collect(),
    })
}

/// Nothing is kept if the booking has had its address changed, or erased, meanwhile.
pub async fn note_refusal(pool: &PgPool, booking: &Booking, cause: &str) -> sqlx::Result<()> {
    const SQL: &str = "INSERT INTO mail_refusals (booking, email, cause) SELECT id, email, $3 FROM bookings \
        WHERE (id, email) = ($1, $2) ON CONFLICT (booking) DO UPDATE SET email = $2, cause = $3";
    let email = Visitor::of(&booking.contact).email;
    sqlx::query(SQL).bind(&booking.id.0).bind(email).bind(cause).execute(pool).await.map(drop)
}

pub async fn is_refused(pool: &PgPool, booking: &Booking) -> sqlx::Result<bool> {
    const SQL: &str = "SELECT EXISTS (SELECT FROM mail_refusals WHERE (booking, email) = ($1, $2))";
    sqlx::query_scalar(SQL).bind(&booking.id.0).bind(Visitor::of(&booking.contact).email).fetch_one(pool).await
}
