//! What is held around a date, which every open booking page asks for every few seconds.
//!
//! One small query says whether the answer has changed, through whichever copy. The bookings are read only if it has.

use std::sync::Arc;

use axum::body::Bytes;
use base::json;
use base::time::Date;
use booking::store::StoreError;
use booking::{Context, LeftBehind, Occupancy};

use super::date::SqlDate;
use super::day_cache::{Day, Stamp};
use super::{Holder, PostgresStore, holder, read, unavailable};

/// More than a year of dates. Past it the cache starts again.
const MOST_DAYS: usize = 400;

const STAMP: &str = concat!(
    "SELECT (SELECT coalesce(string_agg(version::text, '' ORDER BY day), '') FROM day_versions \
     WHERE day BETWEEN $3 - 1 AND $4 + 1), ARRAY(",
    holder::held_for_others!(),
    "), EXISTS (SELECT FROM holds WHERE key_hash = $2 AND expires > to_timestamp($1) AND day BETWEEN $3 - 1 AND $4 + 1)"
);

impl PostgresStore {
    /// All that the answer about a date depends on, for a visitor.
    pub(crate) async fn stamp(&self, date: Date, holder: Option<&Holder>, context: Context<'_>) -> sqlx::Result<Stamp> {
        let left_behind = LeftBehind::by_events_on(std::iter::once(date), context);
        let left_behind = read::left_behind(&self.pool, &left_behind).await?;
        Ok(Stamp { left_behind, ..self.stamp_of_days(date, holder).await? })
    }

    /// The part of that which needs no owner's files.
    pub(super) async fn stamp_of_days(&self, date: Date, holder: Option<&Holder>) -> sqlx::Result<Stamp> {
        let query = sqlx::query_as(STAMP)
            .bind(holder.map(|holder| holder.now.0))
            .bind(holder.and_then(|holder| holder.key_hash.as_ref()))
            .bind(SqlDate(date))
            .bind(SqlDate(date));
        let (versions, held_for_others, has_own_hold) = query.fetch_one(&self.pool).await?;
        Ok(Stamp { date, versions, held_for_others, left_behind: None, has_own_hold })
    }

    /// What bookings hold around a date, and what is held for other guests.
    pub(crate) async fn occupancies_at(&self, stamp: &Stamp) -> Result<Vec<Occupancy>, StoreError> {
        self.day(stamp).await?.occupancies_with(stamp).map_err(unavailable)
    }

    /// The same as JSON, no older than the stamp.
    pub(crate) async fn availability(&self, stamp: &Stamp) -> Result<Bytes, StoreError> {
        Ok(match (stamp.held_for_others.as_slice(), &stamp.left_behind) {
            ([], None) => self.day(stamp).await?.json.clone(),
            _ => json::write(&self.occupancies_at(stamp).await?).into(),
        })
    }

    async fn day(&self, Stamp { date, versions, .. }: &Stamp) -> Result<Arc<Day>, StoreError> {
        let slot = {
            let mut slots = self.days.0.lock().await;
            if slots.len() > MOST_DAYS {
                slots.clear();
            }
            Arc::clone(slots.entry(date.days_since_1970()).or_default())
        };
        let mut cached = slot.lock().await;
        if let Some(day) = cached.as_ref().filter(|day| day.versions == *versions) {
            return Ok(Arc::clone(day));
        }
        let allocations = read::allocations_around(&self.pool, *date).await?;
        let json = json::write(&allocations.iter().map(|allocation| &allocation.occupancy).collect::<Vec<_>>()).into();
        let day = Day { versions: versions.clone(), allocations, json };
        Ok(Arc::clone(cached.insert(Arc::new(day))))
    }
}
