//! What one visitor has booked, read under locks that make their requests take turns.

use base::time::Date;
use base::versioned;
use booking::{Visitor, VisitorBookings};
use sqlx::PgConnection;

use super::date::SqlDate;
use super::{Extras, Lock};

/// In order, and after the locks of the days, so that no two writes wait for each other.
const LOCK: &str = "SELECT pg_advisory_xact_lock($2, key) \
    FROM (SELECT DISTINCT hashtext(name) AS key FROM unnest($1::text[]) AS name WHERE name <> '' ORDER BY key) AS keys";
const READ: &str = "SELECT ARRAY(SELECT record FROM bookings WHERE phone_ending = $2 AND $2 <> '' AND day >= $1 \
    UNION SELECT record FROM bookings WHERE email = $3 AND email <> '' AND day >= $1), \
    (SELECT count(*) FROM origins WHERE address_hash = $4 AND made > now() - INTERVAL '24 hours')";

pub async fn read(
    database: &mut PgConnection,
    visitor: &Visitor,
    first: Date,
    &Extras { address_hash, tell, mail_has_links, .. }: &Extras<'_>,
) -> sqlx::Result<VisitorBookings> {
    // PostgreSQL's text cannot hold a NUL. The rules refuse an address that has one.
    let email = visitor.email.replace('\0', "");
    let phone = format!("phone {}", visitor.phone_ending());
    let names = [phone.as_str(), &email, address_hash.unwrap_or_default()];
    // A statement sees what was committed before it began, so the waiting is one of its own.
    sqlx::query(LOCK).bind(&names[..]).bind(Lock::Visitor as i32).execute(&mut *database).await?;
    let query = sqlx::query_as(READ).bind(SqlDate(first)).bind(visitor.phone_ending()).bind(&email).bind(address_hash);
    let (records, made): (Vec<String>, i64) = query.fetch_one(database).await?;
    let bookings = records.iter().filter_map(|record| versioned::decode(record).ok()).collect();
    Ok(VisitorBookings {
        bookings,
        made_from_address: made as usize,
        cannot_be_sent_a_link: tell.is_empty() || !mail_has_links,
    })
}

/// The entries on some days' waitlists. The locks of those days keep them as they are.
pub async fn waiting_on(database: &mut PgConnection, days: &[Date]) -> sqlx::Result<VisitorBookings> {
    let query = sqlx::query_scalar("SELECT record FROM bookings WHERE is_on_waitlist AND day = ANY($1)");
    let records: Vec<String> = query.bind(SqlDate::all(days)).fetch_all(database).await?;
    let bookings = records.iter().filter_map(|record| versioned::decode(record).ok()).collect();
    Ok(VisitorBookings { bookings, ..VisitorBookings::default() })
}

/// Counts one more booking from a network address.
pub async fn add_origin(database: &mut PgConnection, address_hash: &str) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO origins (address_hash) VALUES ($1)").bind(address_hash).execute(database).await.map(drop)
}
