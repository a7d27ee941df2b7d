//! Following a change of the restaurant's zone.

use booking::{Booking, Realign};
use wording::prelude::*;

use super::store::{Extras, picked_from};
use super::{Fatal, Service};

/// Keeps coming bookings at the times that their guests were told, if the zone is not the one that was last seen.
pub async fn realign(service: &Service) -> Result<(), Fatal> {
    let venue = service.files.venue();
    let context = service.context(&venue);
    let mut aligned_to = service.aligned_to.lock().await;
    if aligned_to.as_ref() == Some(context.zone()) {
        return Ok(());
    }
    let misaligned = |booking: &Booking| booking.sitting != booking.sitting.aligned(context.zone());
    let mut bookings = picked_from(service.store.pool(), context.first_open_date(), misaligned).await?;
    bookings.sort_by_key(|booking| booking.made);
    let mut ids = bookings.into_iter().map(|booking| booking.id);
    if let Some(first) = ids.next() {
        service
            .store
            .apply(&first, &Realign(ids.collect()), context, Extras::default())
            .await
            .map_err(|error| error.in_english())?;
        tracing::info!(zone = context.zone().name(), "bookings were kept at their times on the clocks");
    }
    *aligned_to = Some(context.zone().clone());
    Ok(())
}
