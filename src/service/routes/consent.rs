//! Taking back a consent.

use axum::Json;
use axum::extract::State;
use booking::store::guests::GuestStorage;
use booking::store::{Store, StoreError};
use booking::{Booking, BookingId, Refusal, Visitor, WithdrawConsents};

use super::Shared;
use super::description::*;
use super::error::{Answer, Id};
use super::guest::rate_limit;
use super::rate::ClientAddress;
use crate::store::Extras;

/// Take back every consent that was given with a booking, or with another for the same email address. Sent again, it succeeds
#[utoipa::path(
    delete, path = "/bookings/{id}/consents", operation_id = "withdrawConsents", params(("id" = String, Path)),
    responses((status = 200, description = "The booking", body = Booking), NotFound, TooManyRequests, Unavailable)
)]
pub async fn withdraw(State(service): Shared, client: ClientAddress, Id(id): Id<BookingId>) -> Answer<Booking> {
    rate_limit(&service, &client).await?;
    let booking = service.store.find(&id).await?.ok_or(StoreError::Refused(Refusal::UnknownBooking))?;
    let others = match booking.consents().next() {
        Some(_) => service.store.around(&[Visitor::of(&booking.contact)]).await?.bookings,
        None => Vec::new(),
    };
    let (command, venue) = (WithdrawConsents::of(&booking, &others), service.files.venue());
    Ok(Json(service.store.apply(&id, &command, service.context(&venue), Extras::default()).await?))
}
