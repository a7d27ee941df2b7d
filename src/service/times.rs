//! A day's free times, worked out once for all who ask the same of one state of the day.

use std::sync::Arc;
use std::time::Duration;

use base::time::Date;
use booking::store::StoreError;
use booking::{AnyTable, Context, TimeSlot};
use restaurant::Venue;
use seating::Engine;
use tokio::time::Instant;
use weather::Weather;

use super::Service;
use super::kept_times::Answer;
use super::store::Holder;
use crate::store::unavailable;

/// About as long as it takes to read a stamp.
const NO_WAIT: Duration = Duration::from_millis(2);

pub struct Question {
    pub date: Date,
    pub guests: u32,
    pub within: AnyTable,
    pub holder: Option<Holder>,
    pub venue: Arc<Venue>,
    pub weather: Weather,
}

/// The answer is never older than the question.
pub async fn slots(service: &Arc<Service>, question: Question) -> Result<Vec<TimeSlot>, StoreError> {
    let Service { times, store, .. } = &**service;
    let (asked, minute) = (Instant::now(), minute_of(service.now()));
    let stamp_now = async || {
        let context = service.context(&question.venue);
        store.stamp(question.date, question.holder.as_ref(), context).await.map_err(unavailable)
    };
    let stamp = stamp_now().await?;
    let own = question.holder.as_ref().and_then(|holder| holder.key_hash.clone()).filter(|_| stamp.has_own_hold);
    let slot = times.slot((question.date.days_since_1970(), question.guests, question.within.area.clone(), own)).await;
    let mut slot = slot.lock_owned().await;
    let serves = |answer: &&Answer| {
        (answer.read >= asked || (answer.stamp == stamp && answer.minute == minute))
            && Arc::ptr_eq(&answer.venue, &question.venue)
            && answer.weather == question.weather
    };
    if let Some(answer) = slot.as_ref().filter(serves) {
        return Ok(answer.slots.clone());
    }

    // A request that is given up while it waits for these costs nothing. After that, its answer is kept for the next.
    let turn = times.days.turn(question.date).await;
    let core = Arc::clone(&times.cores).acquire_owned().await;
    // After a wait the book is read again, so that the answer also serves all who have asked meanwhile.
    let (read, stamp) = if asked.elapsed() < NO_WAIT { (asked, stamp) } else { (Instant::now(), stamp_now().await?) };
    let Question { date, guests, within, venue, weather, .. } = question;
    let now = service.now();
    let occupancies: Vec<_> =
        store.occupancies_at(&stamp).await?.into_iter().map(|occupancy| occupancy.as_of(now)).collect();
    let work = tokio::task::spawn_blocking(move || {
        let context = Context { venue: &venue, now, weather: &weather };
        let slots = context.situation(&occupancies, None).slots(Engine::LINKED, date, guests, &within);
        *slot = Some(Answer { slots: slots.clone(), read, stamp, minute: minute_of(now), venue, weather });
        drop((turn, core));
        slots
    });
    work.await.map_err(|error| StoreError::Unavailable(error.to_string()))
}

/// Sittings and notice are in whole minutes, and one that starts this very second has not passed.
fn minute_of(moment: base::time::Instant) -> i64 {
    (moment.0 - 1).div_euclid(60)
}
