//! Tables that are kept while a guest fills in the form. They are taken under the day's lock, as bookings are.

use sqlx::{PgConnection, PgExecutor};

use super::write::Writer;
use super::{Extras, Lock, PostgresStore};
use crate::booking::rules::{Actor, Context, HoldRequest, Invocation, TableHold};
use crate::booking::seating::Engine;
use crate::booking::store::StoreError;
use crate::booking::store::transaction::{NotStored, Scope, Storage};
use crate::time::{Date, Instant};
use crate::versioned;

/// A key costs nothing to make, so the holds of one network address are counted too. A few guests may share one.
const MOST_FOR_AN_ADDRESS: i64 = 3;

/// The SQL for the holds that are live at `$1`, are not under the key `$2`, and lie on the days from `$3` to `$4` or
/// beside them. With a null for `$1` it finds none.
macro_rules! held_for_others {
    () => {
        "SELECT hold FROM holds WHERE expires > to_timestamp($1) AND key_hash IS DISTINCT FROM $2 \
         AND day BETWEEN $3 - 1 AND $4 + 1 ORDER BY key_hash"
    };
}
pub(super) use held_for_others;

const OF_VISITOR: &str = "SELECT (SELECT hold FROM holds WHERE key_hash = $2 AND expires > to_timestamp($1)), \
    (SELECT count(*) FROM holds WHERE address_hash = $3 AND key_hash <> $2 AND expires > to_timestamp($1))";
const KEEP: &str = "INSERT INTO holds (key_hash, address_hash, day, expires, hold) \
    VALUES ($1, $2, $3, to_timestamp($4), $5) \
    ON CONFLICT (key_hash) DO UPDATE SET (address_hash, day, expires, hold) \
    = (excluded.address_hash, excluded.day, excluded.expires, excluded.hold)";

/// A guest, in a restaurant that holds tables.
#[derive(Clone)]
pub struct Holder {
    /// The hash of their key, if they sent one.
    pub key_hash: Option<String>,
    /// The moment by which holds are live or lapsed.
    pub now: Instant,
}

impl PostgresStore {
    /// Keeps a table for a guest, in place of any other that is kept for them. `None` if their address has too many.
    pub async fn hold_table(
        &self,
        request: &HoldRequest,
        minutes: u32,
        holder: &Holder,
        address_hash: &str,
        context: Context<'_>,
    ) -> Result<Option<TableHold>, StoreError> {
        let sitting = context.situation(&[], None).sitting_for(request.date, request.time, request.guests)?;
        let writer = Writer { pool: &self.pool, extras: Extras { holder: Some(holder), ..Extras::default() } };
        let (mut transaction, book) =
            writer.begin(&Scope { ids: Vec::new(), sittings: vec![sitting], visitor: None }).await?;
        Lock::Visitor.take_for(address_hash, &mut transaction).await?;
        let query = sqlx::query_as(OF_VISITOR).bind(holder.now.0).bind(&holder.key_hash).bind(address_hash);
        let (earlier, others_from_address): (Option<String>, i64) = query.fetch_one(&mut *transaction).await?;
        if others_from_address >= MOST_FOR_AN_ADDRESS {
            return Ok(None);
        }
        let earlier = earlier.and_then(|earlier| versioned::decode(&earlier).ok());
        let invocation = Invocation { context, by: Actor::Guest, engine: Engine::LINKED };
        let (hold, moves) = book.standing_now(context).hold_table(request, earlier.as_ref(), minutes, &invocation)?;
        let keep = sqlx::query(KEEP)
            .bind(&holder.key_hash)
            .bind(address_hash)
            .bind(request.date)
            .bind(hold.until.0)
            .bind(versioned::encode(&hold));
        keep.execute(&mut *transaction).await?;
        match writer.commit(transaction, &moves).await {
            Ok(()) => Ok(Some(hold)),
            Err(NotStored::Failed(error)) => Err(error),
            Err(NotStored::Raced | NotStored::ReferenceInUse(_)) => Err(StoreError::busy()),
        }
    }

    /// Gives up whatever is kept for a guest.
    pub async fn release_table(&self, holder: &Holder) -> Result<(), StoreError> {
        Ok(release(&mut *self.pool.acquire().await?, holder).await?)
    }
}

/// What is held for others on some days, which are in order, and on those beside them.
pub(super) async fn of_others(
    database: impl PgExecutor<'_>,
    holder: &Holder,
    days: &[Date],
) -> sqlx::Result<Vec<TableHold>> {
    let query = sqlx::query_scalar(held_for_others!())
        .bind(holder.now.0)
        .bind(&holder.key_hash)
        .bind(days.first())
        .bind(days.last());
    Ok(decode(&query.fetch_all(database).await?))
}

/// One that cannot be read keeps no table, and soon lapses.
pub(super) fn decode(holds: &[String]) -> Vec<TableHold> {
    holds.iter().filter_map(|hold| versioned::decode(hold).ok()).collect()
}

pub(super) async fn release(database: &mut PgConnection, holder: &Holder) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM holds WHERE key_hash = $1").bind(&holder.key_hash).execute(database).await.map(drop)
}
