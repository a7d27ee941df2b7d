//! Taking back a consent.

use axum::Json;
use axum::extract::State;
use booking::store::{Store, StoreError, consents};
use booking::{Booking, BookingId, Refusal};

use super::Shared;
use super::description::*;
use super::error::{Answer, Id};
use super::guest::rate_limit;
use super::rate::ClientAddress;

/// Take back every consent that was given with a booking, or with another for the same email address. Sent again, it succeeds
#[utoipa::path(
    delete, path = "/bookings/{id}/consents", operation_id = "withdrawConsents", params(("id" = String, Path)),
    responses((status = 200, description = "The booking", body = Booking), NotFound, TooManyRequests, Unavailable)
)]
pub async fn withdraw(State(service): Shared, client: ClientAddress, Id(id): Id<BookingId>) -> Answer<Booking> {
    rate_limit(&service, &client).await?;
    consents::withdraw(&service.store, &id, service.context(&service.files.venue())).await?;
    Ok(Json(service.store.find(&id).await?.ok_or(StoreError::Refused(Refusal::UnknownBooking))?))
}
