//! The chore that decides whether parties sit outside. It works from the book alone, so any copy may do it.

use std::sync::atomic::Ordering;

use booking::{Context, DecideByForecast};
use wording::prelude::*;

use super::store::Extras;
use super::{Fatal, Service};

/// A house that keeps no places inside, and has promised none, leaves the database alone. A day that fails holds up no other.
pub async fn decide_what_is_due(service: &Service) -> Result<(), Fatal> {
    let venue = service.files.venue();
    let keeps_places = venue.restaurant.has_fallbacks()
        || (service.may_have_undecided.load(Ordering::Relaxed) && service.store.has_undecided(service.now()).await?);
    service.may_have_undecided.store(keeps_places, Ordering::Relaxed);
    if !keeps_places {
        return Ok(());
    }
    let mut outcome = Ok(());
    for mut ids in service.store.due_a_decision(service.now()).await? {
        let Some(id) = ids.pop() else { continue };
        let weather = service.weather_at(&venue.restaurant).await;
        let context = Context { weather: &weather, ..service.context(&venue) };
        let extras = Extras { tell: service.recipients(), ..Extras::default() };
        outcome = outcome.and(service.store.apply(&id, &DecideByForecast(ids), context, extras).await.map(drop));
        service.waitlists.wake();
    }
    Ok(outcome.map_err(|error| error.in_english())?)
}
