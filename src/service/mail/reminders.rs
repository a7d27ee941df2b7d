//! Puts each reminder in the outbox when its time has come.

use booking::store::HostStore;
use booking::{Record, reminder_horizon};
use wording::prelude::*;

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
