//! The waitlist. An entry is seen at its booking's address, and knowing its id is the right to answer for it.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::Response;
use booking::{Booking, BookingId, Context, Join, Reply, WaitRequest};

use super::description::*;
use super::error::{Answer, Body, Id};
use super::guest::{rate_limit, written};
use super::hold::MaybeHolder;
use super::idempotency::IdempotencyKey;
use super::rate::ClientAddress;
use super::{ApiError, Shared, language};
use crate::Service;
use crate::store::Extras;

/// Join the waitlist. The same key and body give the same entry; the same key with another body is refused
#[utoipa::path(
    post, path = "/waitlist", operation_id = "joinWaitlist", request_body = WaitRequest,
    params(("Idempotency-Key" = String, Header, min_length = 1, max_length = 255)),
    responses(
        (status = 201, description = "The entry, which `/bookings/{id}` shows from now on", body = Booking),
        BadRequest, TableTaken, TooLarge, NotJson, AgainstTheRules, TooManyRequests, Unavailable
    )
)]
pub async fn join(
    State(service): Shared,
    client: ClientAddress,
    MaybeHolder(holder): MaybeHolder,
    headers: HeaderMap,
    body: Body<WaitRequest>,
) -> Result<(StatusCode, Json<Booking>), ApiError> {
    rate_limit(&service, &client).await?;
    let key = IdempotencyKey::of(&headers)?;
    let Json(mut request) = body?;
    let venue = service.files.venue();
    let restaurant = &venue.restaurant;
    request.lang = restaurant.languages.to_keep(request.lang.into_iter().chain(language::wishes(&headers)));
    let weather = service.weather_in(request.area(restaurant), restaurant).await;
    let context = Context { weather: &weather, ..service.context(&venue) };
    let sender = key.sent_by(&service, &client);
    let extras = Extras { tell: service.recipients(), holder: holder.as_ref(), ..sender.extras() };
    let command = Join { request: &request, is_emailed: !extras.tell.is_empty() };
    let outcome =
        service.store.apply(&key.id_for(&service, &(&request.request()).into()), &command, context, extras).await;
    Ok((StatusCode::CREATED, Json(outcome.map_err(|error| ApiError::not_written(error, restaurant))?)))
}

/// Book the table that an entry is offered, which may then await payment. An entry that has `needs_proof` is booked by `confirm`, or with `proof_unsent` becomes a request. Sent again, it succeeds
#[utoipa::path(
    post, path = "/waitlist/{id}/accept", operation_id = "acceptOffer", params(("id" = String, Path)),
    responses(
        (status = 200, description = "The booking", body = Booking),
        NotFound, AgainstTheRules, TooManyRequests, Unavailable
    )
)]
pub async fn accept(State(service): Shared, client: ClientAddress, Id(id): Id<BookingId>) -> Answer<Booking> {
    reply(&service, &client, &id, Reply::Accept).await
}

/// Leave the waitlist, giving up any offer. It is refused once the entry has become a booking
#[utoipa::path(
    delete, path = "/waitlist/{id}", operation_id = "leaveWaitlist", params(("id" = String, Path)),
    responses(
        (status = 200, description = "The entry", body = Booking),
        NotFound, AgainstTheRules, TooManyRequests, Unavailable
    )
)]
pub async fn leave(State(service): Shared, client: ClientAddress, Id(id): Id<BookingId>) -> Answer<Booking> {
    reply(&service, &client, &id, Reply::Leave).await
}

/// Any write may free a table, and those who wait should hear of it before someone else can book it.
pub async fn wake_after_writes(State(service): Shared, request: Request, next: Next) -> Response {
    let is_write = !request.method().is_safe();
    let response = next.run(request).await;
    if is_write && response.status().is_success() && service.files.venue().restaurant.online.waitlist {
        service.waitlists.wake();
    }
    response
}

async fn reply(service: &Service, client: &ClientAddress, id: &BookingId, reply: Reply) -> Answer<Booking> {
    rate_limit(service, client).await?;
    let venue = service.files.venue();
    let extras = Extras { tell: service.recipients(), ..Extras::default() };
    let outcome = service.store.apply(id, &reply, service.context(&venue), extras).await;
    written(service, outcome).await
}
