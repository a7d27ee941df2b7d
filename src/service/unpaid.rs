//! The chore that lets unpaid bookings lapse. It works from the book alone, so any copy may do it.

use std::sync::atomic::Ordering;

use booking::BookingId;
use booking::deposit::LapseUnpaid;
use booking::store::{Store, StoreError};
use futures_util::future::join_all;
use wording::prelude::*;

use super::store::Extras;
use super::{Fatal, Service, stripe};

/// A house that makes no one wait for a payment leaves the database alone. One that fails holds up no other.
pub async fn lapse_what_is_due(service: &Service) -> Result<(), Fatal> {
    let asks_ahead = service.files.venue().restaurant.deposits().any(|terms| terms.pay_minutes.is_some());
    if !asks_ahead && !service.may_have_unpaid.load(Ordering::Relaxed) {
        return Ok(());
    }
    let (overdue, has_any) = service.store.overdue(service.now()).await?;
    service.may_have_unpaid.store(has_any, Ordering::Relaxed);
    let outcomes = join_all(overdue.iter().map(|id| lapse(service, id))).await;
    Ok(outcomes.into_iter().collect::<Result<(), _>>().map_err(|error| error.in_english())?)
}

/// Stripe is asked first, since the guest may have paid in time and its event be late.
async fn lapse(service: &Service, id: &BookingId) -> Result<(), StoreError> {
    let Some(booking) = service.store.find(id).await? else { return Ok(()) };
    stripe::ask_about(service, &booking).await?;
    let extras = Extras { tell: service.recipients(), ..Extras::default() };
    service.store.apply(id, &LapseUnpaid, service.context(&service.files.venue()), extras).await?;
    service.waitlists.wake();
    Ok(())
}
