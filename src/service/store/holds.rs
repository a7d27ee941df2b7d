//! Tables that are kept while a guest fills in the form. They are taken under the day's lock, as bookings are.

use base::time::Instant;
use base::versioned;
use booking::store::StoreError;
use booking::store::transaction::Storage;
use booking::{Actor, Context, DayBook, Hold, HoldRequest, Invocation};

use super::date::SqlDate;
use super::holder::{Holder, of_others, release};
use super::transaction::{begin_on, patiently};
use super::write::Writer;
use super::{Lock, PostgresStore, read, unavailable};

/// A key costs nothing to make, so the holds of one network address are counted too. A few guests may share one.
const MOST_FOR_AN_ADDRESS: i64 = 3;
/// From its first hold on a day, an address is given holds on it for so long. Then it is given none until its rest is
/// over, so that renewing keeps no table for ever.
const SPELL_MINUTES: i64 = 20;
const REST_MINUTES: i64 = 6 * 60;

/// Their live hold, how many others their address has, and when the rest after its present spell ends, which it starts
/// if need be. A hold is not worth waiting for the disk.
const OF_VISITOR: &str = "WITH spell AS (INSERT INTO hold_spells AS old VALUES ($3, $4, $5) \
    ON CONFLICT (address_hash, day) DO UPDATE \
    SET rests_until = CASE WHEN old.rests_until > $1 THEN old.rests_until ELSE $5 END RETURNING rests_until) \
    SELECT (SELECT hold FROM holds WHERE key_hash = $2 AND expires > to_timestamp($1)), \
    (SELECT count(*) FROM holds WHERE address_hash = $3 AND key_hash <> $2 AND expires > to_timestamp($1)), \
    rests_until, set_config('synchronous_commit', 'off', true) FROM spell";
const KEEP: &str = "INSERT INTO holds (key_hash, address_hash, day, expires, hold) \
    VALUES ($1, $2, $3, to_timestamp($4), $5) \
    ON CONFLICT (key_hash) DO UPDATE SET (address_hash, day, expires, hold) \
    = (excluded.address_hash, excluded.day, excluded.expires, excluded.hold)";

impl PostgresStore {
    /// Keeps a table for a guest, in place of any other that is kept for them. `None` if their address has too many,
    /// or has had them for too long.
    pub async fn hold_table(
        &self,
        request: &HoldRequest,
        minutes: u32,
        holder: &Holder,
        address_hash: &str,
        context: Context<'_>,
    ) -> Result<Option<Hold>, StoreError> {
        let area = request.area(&context.venue.restaurant).map(|area| &*area.id);
        context.situation(&[], None).sitting_in(area, request.date, request.time, request.guests)?;
        let has_own_hold = self.has_hold(holder).await.map_err(unavailable)?;
        let asked = tokio::time::Instant::now();
        let _turn = self.writers.turn(request.date).await;
        if let Some(refusal) = self.refused_holds.since(asked, request).await.filter(|_| !has_own_hold) {
            return Err(refusal.into());
        }
        let read = tokio::time::Instant::now();
        let lock = || async {
            let mut transaction = begin_on(&self.pool, &[request.date]).await?;
            Lock::Visitor.take_for(address_hash, &mut transaction).await.map(|()| transaction)
        };
        let mut transaction = patiently(&self.pool, lock).await.map_err(unavailable)?;
        let query = sqlx::query_as(OF_VISITOR).bind(holder.now.0).bind(&holder.key_hash).bind(address_hash);
        let query = query.bind(SqlDate(request.date)).bind(holder.now.plus_minutes(SPELL_MINUTES + REST_MINUTES).0);
        let (earlier, others_from_address, rests_until, _): (Option<String>, i64, i64, String) =
            query.fetch_one(&mut *transaction).await.map_err(unavailable)?;
        let earlier = earlier.and_then(|earlier| versioned::decode::<Hold>(&earlier).ok());
        let is_resting = Instant(rests_until).plus_minutes(-REST_MINUTES) <= holder.now;
        let is_repeat = earlier.as_ref().is_some_and(|earlier| earlier.request == *request);
        if others_from_address >= MOST_FOR_AN_ADDRESS || (is_resting && !is_repeat) {
            return Ok(None);
        }
        let mut allocations = read::allocations_around(&mut *transaction, request.date).await?;
        allocations.extend(Hold::allocations(
            &of_others(&mut *transaction, holder, &[request.date]).await.map_err(unavailable)?,
            &allocations,
        ));
        let book = DayBook { allocations, ..DayBook::default() }.standing_now(context);
        let invocation = Invocation { context, by: Actor::Guest, engine: Writer::ENGINE, till: self.till };
        let outcome = book.hold_table(request, earlier.as_ref(), minutes, &invocation);
        if let Err(refusal) = &outcome {
            self.refused_holds.note(read, request, refusal).await;
        }
        let hold = outcome?;
        let keep = sqlx::query(KEEP)
            .bind(&holder.key_hash)
            .bind(address_hash)
            .bind(SqlDate(request.date))
            .bind(hold.until.0)
            .bind(versioned::encode(&hold));
        keep.execute(&mut *transaction).await.map_err(unavailable)?;
        transaction.commit().await.map_err(unavailable)?;
        Ok(Some(hold))
    }

    async fn has_hold(&self, holder: &Holder) -> sqlx::Result<bool> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT FROM holds WHERE key_hash = $1)");
        query.bind(&holder.key_hash).fetch_one(&self.pool).await
    }

    /// Gives up whatever is kept for a guest.
    pub async fn release_table(&self, holder: &Holder) -> Result<(), StoreError> {
        release(&mut *self.pool.acquire().await.map_err(unavailable)?, holder).await.map_err(unavailable)
    }
}
