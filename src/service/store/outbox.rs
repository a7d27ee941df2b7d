//! The queue of work in PostgreSQL, and its mail. Its waits go by the database's clock, which all copies share.

use std::time::Duration;

use base::time::Date;
use booking::BookingId;
use sqlx::postgres::PgRow;
use sqlx::{PgPool, Row};

use super::date::SqlDate;
use super::{Lock, Recipient, begin};

/// The most messages that guests can cause in an hour, of those that share a key.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Ration {
    pub key: String,
    pub most: i64,
}

/// The messages whose turn it is. Each recipient hears of a booking's events in their order, so that a late "confirmed"
/// cannot follow "cancelled". One that was rationed or rejected gives way to any later one, which then speaks for both.
/// A reminder stands outside that order.
macro_rules! next_in_line {
    () => {
        "outbox AS next WHERE kind = 'mail' AND (reminder_day IS NOT NULL OR NOT EXISTS (SELECT FROM outbox AS other \
         WHERE (other.booking, other.recipient) = (next.booking, next.recipient) AND other.reminder_day IS NULL \
         AND (other.id < next.id AND coalesce(other.pause, '') NOT IN ('rationed', 'rejected') \
         OR other.id > next.id AND next.pause IN ('rationed', 'rejected'))))"
    };
}

/// The row `outbox`, and the earlier ones that it speaks for, as `told`.
macro_rules! is_told {
    () => {
        "(told.booking, told.recipient) = (outbox.booking, outbox.recipient) AND (told.id = outbox.id \
         OR told.id < outbox.id AND told.pause IN ('rationed', 'rejected') AND outbox.reminder_day IS NULL)"
    };
}

/// A message that this copy has taken to send.
pub struct QueuedMessage {
    pub id: i64,
    pub booking: BookingId,
    pub recipient: Recipient,
    /// How often it has been tried, counting this time.
    pub attempts: i32,
    /// What it tells of, oldest first, as stored. A reminder has none, nor has a message from before there were events.
    pub events: Vec<String>,
    /// The booking as its guest knew it, as stored, if the last of those stands for all that has changed since.
    pub told: Option<String>,
    /// The hash of the network address of the guest who caused it.
    pub sender_hash: Option<String>,
    /// For a reminder, the day on which the booking then was.
    pub reminder_day: Option<Date>,
}

/// Takes a message for longer than sending it may take, so that another copy sends it only if this one dies.
pub async fn claim(pool: &PgPool) -> sqlx::Result<Option<QueuedMessage>> {
    const SQL: &str = concat!(
        "UPDATE outbox SET due = now() + INTERVAL '2 minutes', attempts = attempts + 1, pause = NULL \
         WHERE id = (SELECT id FROM ",
        next_in_line!(),
        " AND due <= now() ORDER BY due, id LIMIT 1 FOR UPDATE SKIP LOCKED) \
         RETURNING id, booking, recipient, attempts, reminder_day, outbox.told, sender_hash, \
         ARRAY(SELECT events.event FROM outbox AS told JOIN events ON (events.booking, events.id) = (told.booking, told.event) \
         WHERE ",
        is_told!(),
        " ORDER BY told.id) AS events"
    );
    sqlx::query(SQL).try_map(|row| QueuedMessage::read(&row)).fetch_optional(pool).await
}

/// How long it is until a message can be claimed, if any is waiting.
pub async fn until_next(pool: &PgPool) -> sqlx::Result<Option<Duration>> {
    const SQL: &str =
        concat!("SELECT extract(epoch FROM due - now())::float8 FROM ", next_in_line!(), " ORDER BY due LIMIT 1");
    let seconds: Option<f64> = sqlx::query_scalar(SQL).fetch_optional(pool).await?;
    Ok(seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or_default()))
}

pub async fn retry_failed_now(pool: &PgPool) -> sqlx::Result<()> {
    sqlx::query("UPDATE outbox SET due = now() WHERE pause IN ('failed', 'rejected') AND due > now()")
        .execute(pool)
        .await
        .map(drop)
}

/// Has any kind of work tried again: in two seconds, doubling up to an hour.
pub(super) async fn put_off(pool: &PgPool, id: i64, gives_way: bool) -> sqlx::Result<()> {
    const SQL: &str = "UPDATE outbox SET due = now() + least(2 ^ least(attempts, 12), 3600) * INTERVAL '1 second', \
        pause = CASE WHEN $2 THEN 'rejected' ELSE 'failed' END WHERE id = $1";
    sqlx::query(SQL).bind(id).bind(gives_way).execute(pool).await.map(drop)
}

impl QueuedMessage {
    fn read(row: &PgRow) -> sqlx::Result<Self> {
        let is_to_guest = row.try_get::<&str, _>("recipient")? == Recipient::Guest.name();
        Ok(Self {
            id: row.try_get("id")?,
            booking: BookingId(row.try_get("booking")?),
            recipient: if is_to_guest { Recipient::Guest } else { Recipient::Restaurant },
            attempts: row.try_get("attempts")?,
            events: row.try_get("events")?,
            told: row.try_get("told")?,
            sender_hash: row.try_get("sender_hash")?,
            reminder_day: row.try_get::<Option<SqlDate>, _>("reminder_day")?.map(|day| day.0),
        })
    }

    /// Counts it against some rations. If one is used up, it is put off until there is room, and may not go.
    ///
    /// Every try asks again, so a backlog that an outage has left goes out no faster.
    pub async fn draw_rations(&self, pool: &PgPool, mut rations: Vec<Ration>) -> sqlx::Result<bool> {
        const PUT_OFF: &str = "UPDATE outbox SET due = tried + INTERVAL '1 hour', attempts = attempts - 1, pause = 'rationed' \
            FROM (SELECT tried FROM mail_rations WHERE address_hash = $2 AND message <> $1 \
            AND tried > now() - INTERVAL '1 hour' ORDER BY tried DESC OFFSET $3 - 1 LIMIT 1) AS oldest WHERE id = $1";
        const COUNT: &str = "INSERT INTO mail_rations (message, address_hash) VALUES ($1, $2) \
            ON CONFLICT (message, address_hash) DO UPDATE SET tried = now()";
        let mut transaction = begin(pool).await?;
        // In order, so that no two messages wait for each other.
        rations.sort();
        for Ration { key, most } in &rations {
            Lock::Mailbox.take_for(key, &mut transaction).await?;
            let put_off = sqlx::query(PUT_OFF).bind(self.id).bind(key).bind(most);
            if put_off.execute(&mut *transaction).await?.rows_affected() > 0 {
                return transaction.commit().await.map(|()| false);
            }
        }
        for Ration { key, .. } in &rations {
            sqlx::query(COUNT).bind(self.id).bind(key).execute(&mut *transaction).await?;
        }
        transaction.commit().await.map(|()| true)
    }

    pub async fn put_off(&self, pool: &PgPool, gives_way: bool) -> sqlx::Result<()> {
        put_off(pool, self.id, gives_way).await
    }

    /// Has it looked at again shortly, with no try counted. The night goes by the service's clock, not the database's.
    pub async fn wait_for_morning(&self, pool: &PgPool) -> sqlx::Result<()> {
        const SQL: &str = "UPDATE outbox SET due = now() + INTERVAL '10 seconds', attempts = attempts - 1, \
            pause = 'rationed' WHERE id = $1";
        sqlx::query(SQL).bind(self.id).execute(pool).await.map(drop)
    }

    /// Takes it out for good.
    pub async fn remove(&self, pool: &PgPool, was_sent: bool) -> sqlx::Result<()> {
        const SQL: &str = concat!(
            "WITH gone AS (DELETE FROM outbox AS told USING outbox WHERE outbox.id = $1 AND ",
            is_told!(),
            " RETURNING told.booking, told.reminder_day) UPDATE reminders SET is_sent = $2 FROM gone \
             WHERE (reminders.booking, day) = (gone.booking, gone.reminder_day)"
        );
        sqlx::query(SQL).bind(self.id).bind(was_sent).execute(pool).await.map(drop)
    }

    /// Takes a reminder out as if it had never been queued, so that it can be again when its time comes.
    pub async fn withdraw(&self, pool: &PgPool) -> sqlx::Result<()> {
        const SQL: &str =
            "DELETE FROM reminders WHERE (booking, day) = (SELECT booking, reminder_day FROM outbox WHERE id = $1)";
        sqlx::query(SQL).bind(self.id).execute(pool).await.map(drop)
    }
}
