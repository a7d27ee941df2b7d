//! The bookings that need the host, which every desk asks for each minute. Only a day that has changed is read again.

use std::collections::HashMap;
use std::sync::Arc;

use base::time::{Date, Instant};
use base::versioned;
use booking::store::Listing;
use booking::{Booking, Status, Stranded};
use futures_util::TryStreamExt;
use restaurant::Venue;

use super::PostgresStore;
use super::date::SqlDate;
use super::flagged_days::Day;

impl PostgresStore {
    /// From a day on: the requests, and the bookings that need a table or no longer fit.
    pub(crate) async fn flagged(&self, first: Date, venue: &Arc<Venue>, now: Instant) -> sqlx::Result<Vec<Booking>> {
        const VERSIONS: &str = "SELECT day, version::text FROM day_versions WHERE day >= $1";
        const RECORDS: &str = "SELECT day, record FROM bookings WHERE day = ANY($1)";
        let is_flagged = |booking: &Booking| {
            matches!(booking.status, Status::Requested | Status::Clash)
                || Stranded::of(booking, &venue.restaurant, now).is_some()
        };
        let mut days = self.flagged.0.lock().await;
        let versions: Vec<(SqlDate, String)> =
            sqlx::query_as(VERSIONS).bind(SqlDate(first)).fetch_all(&self.pool).await?;
        // A new menu, or a dish that is sold out, strands no one.
        for day in days.values_mut().filter(|day| !Arc::ptr_eq(&day.venue, venue)) {
            if day.venue.restaurant.seats_as(&venue.restaurant) {
                day.venue = Arc::clone(venue);
            }
        }
        days.retain(|&date, day| date >= first.days_since_1970() && Arc::ptr_eq(&day.venue, venue) && day.read <= now);
        let is_known = |(SqlDate(date), version): &(SqlDate, String)| {
            days.get(&date.days_since_1970()).is_some_and(|day| day.version == *version)
        };
        let changed: Vec<_> = versions.into_iter().filter(|day| !is_known(day)).collect();
        // What has been read is kept as it goes, since a request may be given up.
        for some in changed.chunks(30) {
            let day = |(SqlDate(date), version): &(SqlDate, String)| {
                (
                    date.days_since_1970(),
                    Day { version: version.clone(), venue: Arc::clone(venue), read: now, bookings: Vec::new() },
                )
            };
            let mut fresh: HashMap<_, _> = some.iter().map(day).collect();
            let dates: Vec<_> = some.iter().map(|(date, _)| *date).collect();
            let mut rows = sqlx::query_as::<_, (SqlDate, String)>(RECORDS).bind(dates).fetch(&self.pool);
            while let Some((SqlDate(date), record)) = rows.try_next().await? {
                let booking = versioned::decode(&record).ok().filter(is_flagged);
                fresh.entry(date.days_since_1970()).and_modify(|day| day.bookings.extend(booking));
            }
            days.extend(fresh);
        }
        let mut found: Vec<_> =
            days.values().flat_map(|day| &day.bookings).filter(|own| is_flagged(own)).cloned().collect();
        found.sort_unstable_by(Listing::order);
        Ok(found)
    }
}
