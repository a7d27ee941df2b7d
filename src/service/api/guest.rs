//! What anyone may call. Knowing a booking's id is the right to see, change and cancel it.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use serde::Deserialize;

use super::error::{Body, Parameters};
use super::rate::Client;
use super::{Complaint, IDEMPOTENCY_KEY, Shared};
use crate::booking::rules::weather::Weather;
use crate::booking::rules::{Booking, BookingId, Command, Context, Hold, Refusal, Request};
use crate::booking::store::{Store, StoreError};
use crate::json;
use crate::service::store::{Extras, Recipient};
use crate::service::{Service, now};
use crate::time::Date;

type Answer<T> = Result<Json<T>, Complaint>;

#[derive(Deserialize)]
pub struct Day {
    date: Date,
}

pub async fn availability(State(service): Shared, day: Parameters<Day>) -> Answer<Vec<Hold>> {
    Ok(Json(service.store.holds(day?.date).await?))
}

pub async fn weather(State(service): Shared) -> Json<Weather> {
    Json(service.weather.get(&service.files.venue().restaurant, &service.settings).await)
}

pub async fn find(State(service): Shared, Path(id): Path<BookingId>) -> Answer<Booking> {
    Ok(Json(service.store.find(&id).await?.ok_or(StoreError::Refused(Refusal::UnknownBooking))?))
}

pub async fn book(
    State(service): Shared,
    client: Client,
    headers: HeaderMap,
    body: Body<Request>,
) -> Result<(StatusCode, Json<Booking>), Complaint> {
    spend(&service, &client).await?;
    let key =
        headers.get(IDEMPOTENCY_KEY).and_then(|key| key.to_str().ok()).filter(|key| (1..=255).contains(&key.len()));
    let missing = "Send an Idempotency-Key header of up to 255 characters, new for each booking.";
    let key = key.ok_or_else(|| Complaint::new(StatusCode::BAD_REQUEST, "bad-request", missing))?;
    let Json(request) = body?;
    // A retry makes the same id. The secret keeps it unguessable, however weak the key.
    let id = BookingId(service.secret.hash(&["booking", key, &json::write(&request)]));
    let retry_key = service.secret.hash(&["retry", key]);
    Ok((StatusCode::CREATED, submit(&service, &id, Command::Book(request), Some(&retry_key)).await?))
}

pub async fn change(
    State(service): Shared,
    client: Client,
    Path(id): Path<BookingId>,
    body: Body<Request>,
) -> Answer<Booking> {
    spend(&service, &client).await?;
    submit(&service, &id, Command::Change(body?.0), None).await
}

pub async fn cancel(State(service): Shared, client: Client, Path(id): Path<BookingId>) -> Answer<Booking> {
    spend(&service, &client).await?;
    submit(&service, &id, Command::Cancel, None).await
}

async fn spend(service: &Service, client: &Client) -> Result<(), Complaint> {
    client.spend(service, "book", service.settings.bookings_per_minute).await
}

async fn submit(service: &Service, id: &BookingId, command: Command, retry_key: Option<&str>) -> Answer<Booking> {
    let venue = service.files.venue();
    let is_outside = match &command {
        Command::Book(request) | Command::Change(request) => {
            request.area(&venue.restaurant).is_ok_and(|area| area.outside)
        }
        Command::Cancel => false,
    };
    let weather =
        if is_outside { service.weather.get(&venue.restaurant, &service.settings).await } else { Weather::default() };
    let context = Context { venue: &venue, now: now(), weather: &weather };
    let extras = Extras { retry_key, tell: service.if_mailing(&[Recipient::Guest, Recipient::Restaurant]) };
    Ok(Json(service.store.apply(id, &command, context, extras).await?))
}
