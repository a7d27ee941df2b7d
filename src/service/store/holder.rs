//! Reading and releasing holds, for whoever sends a key.

use base::time::{Date, Instant};
use base::versioned;
use booking::Hold;
use sqlx::{PgConnection, PgExecutor};

use super::date::SqlDate;

/// The SQL for the holds that are live at `$1`, are not under the key `$2`, and lie on the days from `$3` to `$4` or
/// beside them. With a null for `$1` it finds none.
macro_rules! held_for_others {
    () => {
        "SELECT hold FROM holds WHERE expires > to_timestamp($1) AND key_hash IS DISTINCT FROM $2 \
         AND day BETWEEN $3 - 1 AND $4 + 1 ORDER BY key_hash"
    };
}
pub(super) use held_for_others;

/// A guest, in a restaurant that holds tables.
#[derive(Clone)]
pub struct Holder {
    /// The hash of their key, if they sent one.
    pub key_hash: Option<String>,
    /// The moment by which holds are live or lapsed.
    pub now: Instant,
}

/// What is held for others on some days, which are in order, and on those beside them.
pub(super) async fn of_others(
    database: impl PgExecutor<'_>,
    holder: &Holder,
    days: &[Date],
) -> sqlx::Result<Vec<Hold>> {
    let query = sqlx::query_scalar(held_for_others!())
        .bind(holder.now.0)
        .bind(&holder.key_hash)
        .bind(days.first().copied().map(SqlDate))
        .bind(days.last().copied().map(SqlDate));
    Ok(decode(&query.fetch_all(database).await?))
}

/// One that cannot be read keeps no table, and soon lapses.
pub(super) fn decode(holds: &[String]) -> Vec<Hold> {
    holds.iter().filter_map(|hold| versioned::decode(hold).ok()).collect()
}

pub(super) async fn release(database: &mut PgConnection, holder: &Holder) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM holds WHERE key_hash = $1").bind(&holder.key_hash).execute(database).await.map(drop)
}
