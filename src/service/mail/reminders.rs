//! Puts each reminder in the outbox when its time has come.

use booking::store::HostStore;
use booking::{Record, RemindOfDiners, diners_reminder_horizon, reminder_horizon};
use wording::prelude::*;

use crate::store::Extras;
use crate::{Fatal, Service};

/// Nothing is planned ahead, so a booking that moves, or a new `hours-before`, needs nothing undone.
pub async fn queue_reminders(service: &Service) -> Result<(), Fatal> {
    let venue = service.files.venue();
    let now = service.now();
    let Some(horizon) = reminder_horizon(&venue.restaurant, now) else { return Ok(()) };
    let is_due = |record: &Record| record.is_reminder_due(&venue.restaurant, now);
    let unreminded = service.store.unreminded(now, horizon).await?;
    // A history can only put a reminder off, so few need to be read.
    let candidates: Vec<_> = unreminded.into_iter().map(Record::from).filter(is_due).collect();
    for Record { booking, .. } in candidates {
        if service.store.record(&booking.id).await.map_err(|error| error.in_english())?.as_ref().is_some_and(is_due) {
            service.store.queue_reminder(&booking).await?;
        }
    }
    Ok(())
}

/// Tells each organiser whose diners' deadline is near that not all have chosen.
pub async fn remind_organisers(service: &Service) -> Result<(), Fatal> {
    let venue = service.files.venue();
    let (restaurant, now) = (&venue.restaurant, service.now());
    let Some((least, horizon)) = restaurant.online.group_order_from.zip(diners_reminder_horizon(restaurant, now))
    else {
        return Ok(());
    };
    for booking in service.store.large_parties(least, now, horizon).await? {
        let id = booking.id.clone();
        if Record::from(booking).is_due_a_diners_reminder(restaurant, now) {
            let extras = Extras { tell: service.recipients(), ..Extras::default() };
            let reminded = service.store.apply(&id, &RemindOfDiners, service.context(&venue), extras).await;
            reminded.map_err(|error| error.in_english())?;
        }
    }
    Ok(())
}
