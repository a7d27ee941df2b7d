//! The chore that serves the waitlists. It works from the book alone, so any copy may do it, and a restart loses
//! nothing.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use base::time::{Date, Instant};
use booking::store::StoreError;
use booking::{AdvanceWaitlist, Booking, Context};
use restaurant::Venue;
use weather::Weather;
use wording::prelude::*;

use super::served_waitlists::Served;
use super::store::{Extras, Holder};
use super::{Fatal, Service};
use crate::store::unavailable;

/// A list is served this often even if the book has not changed, since the weather does and times pass.
const LONGEST_REST_MINUTES: i64 = 5;

/// A list whose day is further back than this has been passed by a jump of the clock, which may be put right.
const LONGEST_LIKELY_GAP_DAYS: i64 = 14;

/// Serves each list that is due. One that fails is tried again next time, and holds up no other.
pub async fn serve_what_is_due(service: &Service) -> Result<(), Fatal> {
    let venue = service.files.venue();
    let now = service.now();
    let days = service.store.waitlist_days(now).await?;
    service.waitlists.is_idle.store(days.is_empty(), Ordering::Relaxed);
    let mut served = service.waitlists.served.lock().await;
    served.retain(|last| {
        let is_unchanged = days.iter().any(|(date, digest)| last.date == *date && last.digest == *digest);
        is_unchanged && now < last.rests_until && Arc::ptr_eq(&last.venue, &venue)
    });
    let mut outcome = Ok(());
    for (date, digest) in days {
        if served.iter().any(|last| last.date == date) {
            continue;
        }
        match serve(service, &venue, date).await {
            Ok(rests_until) => {
                served.push(Served { date, digest, venue: Arc::clone(&venue), rests_until });
                // If that made an offer, the digest is now another, and there may be room for one more.
                service.waitlists.wake();
            }
            Err(error) => outcome = Err(error.in_english().into()),
        }
    }
    outcome
}

/// Returns the moment by which the list must be served again.
async fn serve(service: &Service, venue: &Venue, date: Date) -> Result<Instant, StoreError> {
    if let Some(until) =
        service.store.undoable_until(date).await.map_err(unavailable)?.filter(|&until| service.now() < until)
    {
        return Ok(until);
    }
    let restaurant = &venue.restaurant;
    let today = restaurant.hours.today(service.now());
    if date.plus_days(LONGEST_LIKELY_GAP_DAYS) < today
        && restaurant.hours.today(service.store.trusted_time(service.now()).await.map_err(unavailable)?) <= date
    {
        return Ok(service.now().plus_minutes(LONGEST_REST_MINUTES));
    }
    let list = service.store.waitlist(date).await.map_err(unavailable)?;
    let is_outside = |entry: &Booking| restaurant.area(&entry.area).is_some_and(|area| area.outside);
    let weather = match list.entries.iter().any(is_outside) {
        true => service.weather_at(restaurant).await,
        false => Weather::default(),
    };
    let context = Context { weather: &weather, ..service.context(venue) };
    let command = AdvanceWaitlist {
        entries: list.entries.iter().map(|entry| entry.id.clone()).collect(),
        unnotified: list.unnotified,
        offered_elsewhere: list.offered_elsewhere,
        ended: list.ended,
    };
    if let Some(first) = command.entries.first() {
        // A table that is held for a guest who is filling in the form is not free.
        let holder = Holder { key_hash: None, now: context.now };
        let extras = Extras { tell: service.recipients(), holder: Some(&holder), ..Extras::default() };
        service.store.apply(first, &command, context, extras).await?;
    }
    let deadlines = list.entries.iter().filter_map(Booking::offer_ends);
    Ok(deadlines.fold(context.now.plus_minutes(LONGEST_REST_MINUTES), Instant::min))
}
