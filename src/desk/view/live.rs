//! Hooks for what changes by itself: the time, the weather and a day's bookings.

use base::time::{Date, Instant};
use booking::store::{Listing, Query, StoreError};
use gloo::timers::callback::Interval;
use restaurant::Venue;
use weather::{FRESH_MINUTES, Weather};
use web::platform::clock;
use web::store::{Book, weather_at};
use web::ui::{Loading, Shared, use_is_mounted, use_loaded, use_watched};
use yew::prelude::*;

use super::Desk;
use super::desk::list;
use super::last_known::{self, Seen};

pub const TICK_SECONDS: i64 = 20;

/// The day on show as it was last seen, and why the latest look failed. An unchanged day stays the same `Shared`.
#[hook]
pub fn use_day(book: &Book, venue: &Shared<Venue>, date: Date) -> (Option<Seen>, Option<StoreError>) {
    let latest = use_mut_ref(|| last_known::load(book));
    let reader = book.clone();
    let kept = latest.clone();
    let is_mounted = use_is_mounted();
    let watched = use_watched(book.clone(), (date, venue.clone()), move |(date, venue)| {
        let book = reader.clone();
        let kept = kept.clone();
        let is_mounted = is_mounted.clone();
        async move {
            let listing = list(&book, &venue, &Query::Day(date)).await?;
            let same = kept.borrow().clone().filter(|seen| seen.date == date && *seen.listing == listing);
            let is_new = same.as_ref().is_none_or(|seen| venue.restaurant.hours.service_day(seen.at) != date);
            let seen = Seen {
                date,
                listing: same.map_or_else(|| Shared::new(listing), |seen| seen.listing),
                at: clock::now(),
            };
            // An answer that comes after signing out must leave no names behind.
            if is_mounted.get() && date == venue.restaurant.hours.service_day(seen.at) {
                last_known::save(&book, &seen, is_new);
            }
            kept.replace(Some(seen.clone()));
            Ok(seen)
        }
    });
    // What was loaded for another date is not shown under this one.
    let is_for_date = |seen: &Seen| seen.date == date;
    let is_cut_off = watched.trouble.as_ref().is_some_and(|trouble| *trouble != StoreError::SignedOut);
    let seen = match watched.value.clone().filter(is_for_date) {
        None if is_cut_off => {
            let earlier = latest.borrow().clone().filter(is_for_date);
            let earlier = earlier.or_else(|| last_known::load(book).filter(is_for_date));
            earlier.inspect(|seen| drop(latest.replace(Some(seen.clone()))))
        }
        seen => seen,
    };
    (seen, watched.trouble.clone())
}

/// Any day's bookings, kept up to date. The day on show is not fetched again.
#[hook]
pub fn use_listing(desk: &Desk, date: Date) -> Result<Option<Shared<Listing>>, StoreError> {
    let reader = desk.clone();
    let other_day = (date != desk.date).then_some(date);
    let watched = use_watched(desk.book.clone(), (other_day, desk.venue.clone()), move |(other_day, _)| {
        let desk = reader.clone();
        async move {
            let Some(date) = other_day else { return Ok(None) };
            Ok(Some((date, desk.list(Query::Day(date)).await?)))
        }
    });
    match (other_day, &watched.value, &watched.trouble) {
        (None, ..) => Ok(Some(desk.listing.clone())),
        (_, _, Some(trouble)) => Err(trouble.clone()),
        (_, Some(Some((loaded, listing))), _) if *loaded == date => Ok(Some(listing.clone())),
        _ => Ok(None),
    }
}

/// The coming bookings of other days than the one on show that may need the host: requests, those with no table, and
/// those that no longer fit. They are looked at each minute, and whenever `occasion` changes.
#[hook]
pub fn use_flagged(desk: &Desk, occasion: (usize, bool)) -> Shared<Listing> {
    let reader = desk.clone();
    let none = use_memo((), |()| Shared::new(Listing::default()));
    let flagged = use_loaded((desk.now.0 / 60, desk.date, occasion), |_| async move {
        // The day's own list says so if the book cannot be read.
        reader.clone().list(Query::Flagged(reader.context().first_open_date())).await.ok()
    });
    match &*flagged {
        Loading::Done(Some(listing)) => listing.clone(),
        _ => (*none).clone(),
    }
}

/// The time, for a component that renders again as it passes.
#[hook]
pub fn use_clock() -> Instant {
    let render = use_force_update();
    use_effect_with((), move |()| {
        let ticks = Interval::new(TICK_SECONDS as u32 * 1000, move || render.force_update());
        move || drop(ticks)
    });
    clock::now()
}

/// The weather. The shared book is asked at every tick, and a provider twice in each of its answers' lifetimes.
/// A restaurant with no outside area never asks.
#[hook]
pub fn use_weather(venue: Shared<Venue>, now: Instant) -> Shared<Weather> {
    let seconds = if venue.restaurant.service_url.is_some() { TICK_SECONDS } else { FRESH_MINUTES * 30 };
    let not_yet = use_memo((), |()| Shared::new(Weather::default()));
    let loaded = use_loaded(now.0 / seconds, |_| async move {
        let matters = venue.restaurant.areas.iter().any(|area| area.outside);
        Shared::new(if matters { weather_at(&venue.restaurant).await } else { Weather::default() })
    });
    match &*loaded {
        Loading::Done(weather) => weather.clone(),
        Loading::Waiting => (*not_yet).clone(),
    }
}
