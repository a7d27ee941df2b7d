//! What is held around a date, which every open booking page asks for every few seconds.
//!
//! One small query says whether the answer has changed, through whichever copy. The bookings are read only if it has.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Bytes;
use tokio::sync::Mutex;

use super::{Holder, PostgresStore, read};
use crate::booking::rules::{Claim, TableHold};
use crate::booking::store::StoreError;
use crate::time::Date;
use crate::{json, versioned};

/// More than a year of dates. Past it the cache starts again.
const MOST_DAYS: usize = 400;

/// With no holder, `$2` is null and no hold is found.
const STAMP: &str = "SELECT (SELECT coalesce(string_agg(version::text, '' ORDER BY day), '') FROM day_versions \
    WHERE day BETWEEN $1 - 1 + DATE '1970-01-01' AND $1 + 1 + DATE '1970-01-01'), \
    ARRAY(SELECT hold FROM holds WHERE expires > to_timestamp($2) AND key_hash IS DISTINCT FROM $3 \
    AND day BETWEEN $1 - 1 + DATE '1970-01-01' AND $1 + 1 + DATE '1970-01-01' ORDER BY key_hash)";

#[derive(Default)]
pub(super) struct DayCache(Mutex<HashMap<i32, Slot>>);

/// Those who find a day out of date take turns, so that the first reads it for all.
type Slot = Arc<Mutex<Option<Arc<Day>>>>;

struct Day {
    versions: String,
    claims: Vec<Claim>,
    json: Bytes,
}

/// All that one visitor's answer depends on.
pub(crate) struct Stamp {
    date: Date,
    versions: String,
    held_for_others: Vec<String>,
}

impl Stamp {
    pub fn parts(&self) -> impl Iterator<Item = &str> {
        [&self.versions].into_iter().chain(&self.held_for_others).map(String::as_str)
    }
}

impl PostgresStore {
    pub(crate) async fn stamp(&self, date: Date, holder: Option<&Holder>) -> sqlx::Result<Stamp> {
        let query = sqlx::query_as(STAMP)
            .bind(date.days_since_1970())
            .bind(holder.map(|holder| holder.now.0))
            .bind(holder.and_then(|holder| holder.key_hash.as_ref()));
        let (versions, held_for_others) = query.fetch_one(&self.pool).await?;
        Ok(Stamp { date, versions, held_for_others })
    }

    /// The holds as JSON, no older than the stamp.
    pub(crate) async fn availability(&self, stamp: &Stamp) -> Result<Bytes, StoreError> {
        let day = self.day(stamp).await?;
        if stamp.held_for_others.is_empty() {
            return Ok(day.json.clone());
        }
        let held: Vec<_> = stamp.held_for_others.iter().filter_map(|hold| versioned::decode(hold).ok()).collect();
        Ok(as_json(day.claims.iter().chain(&TableHold::claims(&held, &day.claims))))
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
        let claims = read::claims_around(&self.pool, *date).await?;
        let day = Day { versions: versions.clone(), json: as_json(claims.iter()), claims };
        Ok(Arc::clone(cached.insert(Arc::new(day))))
    }
}

fn as_json<'a>(claims: impl Iterator<Item = &'a Claim>) -> Bytes {
    json::write(&claims.map(|claim| &claim.hold).collect::<Vec<_>>()).into()
}
