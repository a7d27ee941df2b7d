//! What anyone may call. Knowing a booking's id is the right to see, change and cancel it.

use std::sync::Arc;

use api::wire::{BookingBody, RequestBody, Terms, WeatherBody};
use axum::Json;
use axum::extract::{FromRequest, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use base::time::{Date, Instant};
use booking::store::guests::with_card_kept;
use booking::store::{Store, StoreError};
use booking::{AnyTable, Booking, BookingId, Command, Context, Occupancy, Refusal, Request, SayComing, Start};
use serde::Deserialize;
use serde_json::value::RawValue;
use utoipa::IntoParams;

use super::description::*;
use super::error::{Answer, Id, Parameters};
use super::hold::MaybeHolder;
use super::idempotency::IdempotencyKey;
use super::rate::ClientAddress;
use super::{ApiError, Shared, language};
use crate::site::is_unchanged;
use crate::store::{Extras, Holder};
use crate::times::{self, Question};
use crate::{Service, stripe};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Day {
    date: Date,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Party {
    date: Date,
    guests: u32,
    /// The id of an area. Without it, any room inside.
    area: Option<String>,
}

/// A [`BookingBody`]. Each half is read by itself, so that a mistake is reported with its field's name. One that names
/// an event may leave out its date and time.
pub struct Halves(BookingBody);

impl FromRequest<Arc<Service>> for Halves {
    type Rejection = ApiError;

    async fn from_request(request: axum::extract::Request, service: &Arc<Service>) -> Result<Self, ApiError> {
        let Json(body) = Json::<Box<RawValue>>::from_request(request, service).await?;
        let terms: Terms = Json::from_bytes(body.get().as_bytes())?.0;
        let venue = service.files.venue();
        let request = match terms.event.as_deref().and_then(|id| venue.restaurant.event(id)) {
            None => Json::from_bytes(body.get().as_bytes())?.0,
            Some(event) => {
                let Json(mut fields) = Json::<serde_json::Map<_, _>>::from_bytes(body.get().as_bytes())?;
                fields.entry("date").or_insert_with(|| event.sitting.date.to_string().into());
                fields.entry("time").or_insert_with(|| event.sitting.time.to_string().into());
                Json::from_bytes(base::json::write(&fields).as_bytes())?.0
            }
        };
        Ok(Self(BookingBody { request, terms }))
    }
}

/// What is held on a date and the days beside it, with no personal detail
#[utoipa::path(
    get, path = "/availability", params(Day),
    responses(
        (status = 200, description = "The holds, with an ETag", body = Vec<Occupancy>),
        (status = 304, description = "They are those that If-None-Match names"),
        BadRequest, Unavailable
    )
)]
pub async fn availability(
    State(service): Shared,
    MaybeHolder(holder): MaybeHolder,
    request: HeaderMap,
    day: Parameters<Day>,
) -> Result<Response, ApiError> {
    let stamp = service.store.stamp(day?.date, holder.as_ref(), service.context(&service.files.venue())).await?;
    let tag = format!(
        "W/\"{}\"",
        service.secret.hash(&["availability"].into_iter().chain(stamp.parts()).collect::<Vec<_>>())
    );
    let headers = [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, "private, no-cache")];
    if is_unchanged(&request, &tag) {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    Ok((headers, [(header::CONTENT_TYPE, "application/json")], service.store.availability(&stamp).await?)
        .into_response())
}

/// A day's starts for a party, and whether booking any table at each would succeed
#[utoipa::path(
    get, path = "/times", params(Party),
    responses(
        (status = 200, description = "In order. None on a day that is closed", body = Vec<Start>),
        BadRequest, AgainstTheRules, Unavailable
    )
)]
pub async fn times(
    State(service): Shared,
    MaybeHolder(holder): MaybeHolder,
    party: Parameters<Party>,
) -> Answer<Vec<Start>> {
    let Party { date, guests, area } = party?.0;
    let venue = service.files.venue();
    let within = AnyTable::within(area.as_deref());
    let area = within.areas(&venue.restaurant).next().ok_or(StoreError::Refused(Refusal::NoArea))?;
    let weather = service.weather_in(Some(area), &venue.restaurant).await;
    let slots = times::slots(&service, Question { date, guests, within, holder, venue, weather }).await?;
    Ok(Json(slots.iter().map(Start::from).collect()))
}

/// The weather by which outside areas are judged
#[utoipa::path(get, path = "/weather", responses((status = 200, description = "As much as is known", body = WeatherBody)))]
pub async fn weather(State(service): Shared) -> Json<WeatherBody> {
    Json(service.weather_at(&service.files.venue().restaurant).await.into())
}

/// The time by which bookings are judged
#[utoipa::path(get, path = "/time", responses((status = 200, description = "The present moment", body = Instant)))]
pub async fn time(State(service): Shared) -> Json<Instant> {
    Json(service.now())
}

/// See a booking
#[utoipa::path(
    get, path = "/bookings/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The booking", body = Booking), NotFound, Unavailable)
)]
pub async fn find(State(service): Shared, Id(id): Id<BookingId>) -> Answer<Booking> {
    let booking = service.store.find(&id).await?.ok_or(StoreError::Refused(Refusal::UnknownBooking))?;
    Ok(Json(stripe::caught_up(&service, booking).await?))
}

/// Book. The same key and body give the same booking; the same key with another body is refused
#[utoipa::path(
    post, path = "/bookings", request_body = BookingBody,
    params(("Idempotency-Key" = String, Header, min_length = 1, max_length = 255)),
    responses(
        (status = 201, description = "Booked, or awaiting payment. Or requested: in an area that is booked by request, or from a network past its limit", body = Booking),
        BadRequest, TableTaken, TooLarge, NotJson, AgainstTheRules, TooManyRequests, Unavailable
    )
)]
pub async fn book(
    State(service): Shared,
    client: ClientAddress,
    MaybeHolder(holder): MaybeHolder,
    headers: HeaderMap,
    body: Result<Halves, ApiError>,
) -> Result<(StatusCode, Json<Booking>), ApiError> {
    rate_limit(&service, &client).await?;
    let key = IdempotencyKey::of(&headers)?;
    let mut request = Request::from(body?.0);
    let wishes = request.lang.into_iter().chain(language::wishes(&headers));
    request.lang = service.files.venue().restaurant.languages.to_keep(wishes);
    Ok((StatusCode::CREATED, book_once(&service, &client, holder.as_ref(), &key, request).await?))
}

/// What the API and the plain form both do with a request for a new booking.
pub(super) async fn book_once(
    service: &Service,
    client: &ClientAddress,
    holder: Option<&Holder>,
    key: &IdempotencyKey<'_>,
    request: Request,
) -> Answer<Booking> {
    let id = key.id_for(service, &(&request).into());
    let sender = key.sent_by(service, client);
    submit(service, &id, &Command::Book(request), Extras { holder, ..sender.extras() }).await
}

/// Find out whether a booking whose answer was lost went through, without making it. Send the same key and body
#[utoipa::path(
    post, path = "/lookup", operation_id = "lookUp", request_body = RequestBody,
    params(("Idempotency-Key" = String, Header, min_length = 1, max_length = 255)),
    responses(
        (status = 200, description = "It did", body = Booking),
        BadRequest, NotFound, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn look_up(State(service): Shared, headers: HeaderMap, body: Result<Halves, ApiError>) -> Answer<Booking> {
    let id = IdempotencyKey::of(&headers)?.id_for(&service, &body?.0.request);
    find(State(service), Id(id)).await
}

/// Change a booking. If that is refused, it stays as it was. A change that is sent again, or alters nothing, succeeds
#[utoipa::path(
    put, path = "/bookings/{id}", params(("id" = String, Path)), request_body = BookingBody,
    responses(
        (status = 200, description = "The booking as it now is", body = Booking),
        BadRequest, NotFound, TableTaken, TooLarge, NotJson, AgainstTheRules, TooManyRequests, Unavailable
    )
)]
pub async fn change(
    State(service): Shared,
    client: ClientAddress,
    MaybeHolder(holder): MaybeHolder,
    Id(id): Id<BookingId>,
    body: Result<Halves, ApiError>,
) -> Answer<Booking> {
    rate_limit(&service, &client).await?;
    let Halves(body) = body?;
    let sender = client.address_hash(&service);
    let extras = Extras { holder: holder.as_ref(), sender_hash: sender.as_deref(), ..Extras::default() };
    let Json(changed) = submit(&service, &id, &Command::Change(body.into()), extras).await?;
    Ok(Json(with_card_kept(&service.store, changed, service.context(&service.files.venue())).await?))
}

/// Cancel a booking
#[utoipa::path(
    delete, path = "/bookings/{id}", params(("id" = String, Path)),
    responses(
        (status = 200, description = "Cancelled", body = Booking),
        NotFound, AgainstTheRules, TooManyRequests, Unavailable
    )
)]
pub async fn cancel(State(service): Shared, client: ClientAddress, Id(id): Id<BookingId>) -> Answer<Booking> {
    rate_limit(&service, &client).await?;
    let sender = client.address_hash(&service);
    submit(&service, &id, &Command::Cancel, Extras { sender_hash: sender.as_deref(), ..Extras::default() }).await
}

/// Answer a reminder with "I'm coming"
#[utoipa::path(
    post, path = "/bookings/{id}/coming", operation_id = "sayComing", params(("id" = String, Path)),
    responses(
        (status = 200, description = "Noted", body = Booking),
        NotFound, AgainstTheRules, TooManyRequests, Unavailable
    )
)]
pub async fn say_coming(State(service): Shared, client: ClientAddress, Id(id): Id<BookingId>) -> Answer<Booking> {
    rate_limit(&service, &client).await?;
    let venue = service.files.venue();
    Ok(Json(service.store.apply(&id, &SayComing, service.context(&venue), Extras::default()).await?))
}

pub(super) async fn rate_limit(service: &Service, client: &ClientAddress) -> Result<(), ApiError> {
    client.rate_limit(service, "book", service.settings.bookings_per_minute).await
}

async fn submit(service: &Service, id: &BookingId, command: &Command, extras: Extras<'_>) -> Answer<Booking> {
    let venue = service.files.venue();
    let area = command.request().and_then(|request| request.wanted_area(&venue.restaurant));
    let weather = service.weather_in(area, &venue.restaurant).await;
    let context = Context { weather: &weather, ..service.context(&venue) };
    let extras = Extras { tell: service.recipients(), ..extras };
    let outcome = service.store.apply(id, command, context, extras).await;
    written(service, outcome).await
}

/// The answer to a guest's write. A booking that is to be paid for comes with its payment page, if Stripe is quick.
pub(super) async fn written(service: &Service, outcome: Result<Booking, StoreError>) -> Answer<Booking> {
    let booking = outcome.map_err(|error| ApiError::not_written(error, &service.files.venue().restaurant))?;
    if booking.payment_deadline().is_some() {
        service.may_have_unpaid.store(true, std::sync::atomic::Ordering::Relaxed);
    }
    Ok(Json(stripe::with_page(service, booking).await))
}
