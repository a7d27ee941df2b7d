//! Confirming a request by the link in its mail, which shows that someone reads that mailbox.

use api::wire::Proof;
use axum::Json;
use axum::extract::State;
use booking::store::{Store, StoreError};
use booking::{Booking, BookingId, ConfirmRequest, Context, Refusal};

use super::Shared;
use super::description::*;
use super::error::{Answer, Body, Id};
use super::guest::{rate_limit, written};
use super::hold::MaybeHolder;
use super::rate::ClientAddress;
use crate::store::Extras;

/// Confirm a request or an offer that has `needs_proof`, with the `proof` from the link in its mail. Sent again, it succeeds
#[utoipa::path(
    post, path = "/bookings/{id}/confirm", operation_id = "confirmRequest", params(("id" = String, Path)),
    request_body = Proof,
    responses(
        (status = 200, description = "The booking", body = Booking),
        BadRequest, NotFound, TableTaken, TooLarge, NotJson, AgainstTheRules, TooManyRequests, Unavailable
    )
)]
pub async fn confirm(
    State(service): Shared,
    client: ClientAddress,
    MaybeHolder(holder): MaybeHolder,
    Id(id): Id<BookingId>,
    body: Body<Proof>,
) -> Answer<Booking> {
    rate_limit(&service, &client).await?;
    let Json(Proof { proof }) = body?;
    let request = service.store.find(&id).await?.ok_or(StoreError::Refused(Refusal::UnknownBooking))?;
    if !service.secret.are_equal(&proof, &service.secret.proof_for(&request)) {
        return Err(StoreError::Refused(Refusal::NotTheGuestsToConfirm).into());
    }
    let venue = service.files.venue();
    let weather = service.weather_in(venue.restaurant.area(&request.area), &venue.restaurant).await;
    let context = Context { weather: &weather, ..service.context(&venue) };
    let extras = Extras { tell: service.recipients(), holder: holder.as_ref(), ..Extras::default() };
    let outcome = service.store.apply(&id, &ConfirmRequest, context, extras).await;
    written(&service, outcome).await
}
