//! Transactions that no stalled copy can keep open, and the queue in which one day's writes wait without a connection.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use base::time::Date;
use sqlx::{AssertSqlSafe, PgPool, Postgres, Transaction};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::Lock;

/// The database ends a transaction whose copy falls silent. That is soon enough for those who wait to be answered.
const BEGIN: &str = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '3s'";
/// A lock is waited for a second at a time, so that a request which is given up soon frees its connection.
///
/// Planning the statements afresh for each set of arrays would cost more than running them, and a plan made for an
/// empty book must suit a full one. Such a plan expects ten days, and would start workers that take longer than reading
/// the one.
const FOR_BOOKINGS: &str = "SET LOCAL lock_timeout = '1s'; SET LOCAL plan_cache_mode = force_generic_plan; \
    SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off; SET LOCAL max_parallel_workers_per_gather = 0";
/// One whose copy stalls in the middle of a statement or of its answer does not count as silent, and is ended by this.
const END_STALLED: &str = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity \
    WHERE datname = current_database() AND usename = current_user AND state = 'active' AND wait_event_type = 'Client' \
    AND query_start < now() - INTERVAL '2 seconds' \
    AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND granted AND classid = $1::integer::oid)";
const LOCK_NOT_AVAILABLE: &str = "55P03";

/// Every transaction of the service begins here, or in [`begin_on`].
pub async fn begin(pool: &PgPool) -> sqlx::Result<Transaction<'static, Postgres>> {
    pool.begin_with(BEGIN).await
}

/// With the locks of some days. They are in order, so that no two writes wait for each other.
pub(super) async fn begin_on(pool: &PgPool, days: &[Date]) -> sqlx::Result<Transaction<'static, Postgres>> {
    let lock = |day: &Date| format!("; SELECT pg_advisory_xact_lock({}, {})", Lock::Day as i32, day.days_since_1970());
    let locks: String = days.iter().map(lock).collect();
    pool.begin_with(AssertSqlSafe(format!("{BEGIN}; {FOR_BOOKINGS}{locks}"))).await
}

/// Tries again and again to take some locks, until it has them or its request is given up.
pub(super) async fn patiently<T, Taking>(pool: &PgPool, take: impl Fn() -> Taking) -> sqlx::Result<T>
where
    Taking: Future<Output = sqlx::Result<T>>,
{
    loop {
        match take().await {
            Err(sqlx::Error::Database(cause)) if cause.code().is_some_and(|code| code == LOCK_NOT_AVAILABLE) => {}
            outcome => return outcome,
        }
        if let Err(error) = sqlx::query(END_STALLED).bind(Lock::Day as i32).execute(pool).await {
            tracing::warn!(%error, "cannot look for a stalled transaction");
        }
    }
}

/// A queue for each day that anyone is waiting for, in the order of coming.
#[derive(Default)]
pub struct DayQueues(Mutex<HashMap<i32, Weak<Mutex<()>>>>);

/// The next in the queue goes on when it is dropped.
pub type Turn = OwnedMutexGuard<()>;

impl DayQueues {
    /// Whoever needs several days asks for them in order.
    pub async fn turn(&self, day: Date) -> Turn {
        let queue = {
            let mut queues = self.0.lock().await;
            queues.get(&day.days_since_1970()).and_then(Weak::upgrade).unwrap_or_else(|| {
                let new = Arc::default();
                queues.retain(|_, queue| queue.strong_count() > 0);
                queues.insert(day.days_since_1970(), Arc::downgrade(&new));
                new
            })
        };
        queue.lock_owned().await
    }
}
