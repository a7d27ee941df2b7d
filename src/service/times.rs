//! A day's free times, worked out once for all who ask the same of one state of the day.

use std::sync::Arc;

use base::time::Date;
use booking::store::StoreError;
use booking::{AnyTable, Context, Offer};
use restaurant::Venue;
use seating::Engine;
use tokio::time::Instant;
use weather::Weather;

use super::Service;
use super::kept_times::Answer;
use super::store::Holder;
use crate::store::unavailable;

pub struct Question {
    pub date: Date,
    pub guests: u32,
    pub within: AnyTable,
    pub holder: Option<Holder>,
    pub venue: Arc<Venue>,
    pub weather: Weather,
}

/// The answer is never older than the question.
pub async fn offers(service: &Arc<Service>, question: Question) -> Result<Vec<Offer>, StoreError> {
    let Service { times, store, .. } = &**service;
    let (asked, minute) = (Instant::now(), minute_of(service.now()));
    let stamp = store.stamp(question.date, question.holder.as_ref()).await.map_err(unavailable)?;
    let own = question.holder.as_ref().and_then(|holder| holder.key_hash.clone()).filter(|_| stamp.has_own_hold);
    let slot = times.slot((question.date.days_since_1970(), question.guests, question.within.area.clone(), own)).await;
    let mut slot = slot.lock_owned().await;
    let serves = |answer: &&Answer| {
        (answer.read >= asked || (answer.stamp == stamp && answer.minute == minute))
            && Arc::ptr_eq(&answer.venue, &question.venue)
            && answer.weather == question.weather
    };
    if let Some(answer) = slot.as_ref().filter(serves) {
        return Ok(answer.offers.clone());
    }

    // A request that is given up while it waits for these costs nothing. After that, its answer is kept for the next.
    let turn = times.days.turn(question.date).await;
    let core = Arc::clone(&times.cores).acquire_owned().await;
    let Question { date, guests, within, holder, venue, weather } = question;
    let (read, now) = (Instant::now(), service.now());
    let stamp = store.stamp(date, holder.as_ref()).await.map_err(unavailable)?;
    let occupancies: Vec<_> =
        store.occupancies_at(&stamp).await?.into_iter().map(|occupancy| occupancy.as_of(now)).collect();
    let work = tokio::task::spawn_blocking(move || {
        let context = Context { venue: &venue, now, weather: &weather };
        let offers = context.situation(&occupancies, None).offers(Engine::LINKED, date, guests, &within);
        *slot = Some(Answer { offers: offers.clone(), read, stamp, minute: minute_of(now), venue, weather });
        drop((turn, core));
        offers
    });
    work.await.map_err(|error| StoreError::Unavailable(error.to_string()))
}

/// Sittings and notice are in whole minutes, and one that offers this very second has not passed.
fn minute_of(moment: base::time::Instant) -> i64 {
    (moment.0 - 1).div_euclid(60)
}
