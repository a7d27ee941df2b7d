//! The way to pay, Stripe's webhook, and the host's list of the payments that it could not put on a booking.

use std::sync::atomic::Ordering;

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use base::t;
use booking::deposit::{AskToPay, StrayPayment, payment_link};
use booking::store::StoreError;
use booking::{Actor, Booking, BookingId};
use exchange::stripe::{BadSignature, Event, Signature};
use serde::Deserialize;
use utoipa::ToSchema;

use super::description::*;
use super::error::{Answer, Body, Id};
use super::guest::{rate_limit, written};
use super::rate::ClientAddress;
use super::{ApiError, Shared};
use crate::store::{Caller, Extras};
use crate::stripe;

/// The largest event, in bytes. Most are a few thousand, but a session carries all of its form's choices.
pub const EVENT_LIMIT: usize = 512 * 1024;

#[derive(Deserialize, ToSchema)]
pub struct Assignment {
    /// The booking's reference or id.
    booking: String,
}

/// Get the address at which to pay what is due. Sent again, it gives the same page
#[utoipa::path(
    post, path = "/bookings/{id}/pay", operation_id = "askToPay", params(("id" = String, Path)),
    responses(
        (status = 200, description = "The booking, with `payment_url`", body = Booking),
        NotFound, AgainstTheRules, TooManyRequests, Unavailable
    )
)]
pub async fn pay(State(service): Shared, client: ClientAddress, Id(id): Id<BookingId>) -> Answer<Booking> {
    rate_limit(&service, &client).await?;
    // It may have been paid a moment ago, and must not be asked for twice.
    super::guest::find(State(service.clone()), Id(id.clone())).await.map(drop)?;
    let venue = service.files.venue();
    let outcome = service.store.apply(&id, &AskToPay, service.context(&venue), Extras::default()).await;
    let Json(booking) = written(&service, outcome).await?;
    let payment_url = booking.payment_url.clone().or_else(|| payment_link(&booking, &venue.restaurant));
    if payment_url.is_none() {
        let phone = &venue.restaurant.phone;
        let words = t!("We cannot open the payment page just now. Please try again, or phone {phone}.", phone);
        return Err(StoreError::Unavailable(words).into());
    }
    Ok(Json(Booking { payment_url, ..booking }))
}

/// Stripe's webhook. It takes in refunds and disputes too. A paid Checkout Session is put on the booking that its `client_reference_id` names
#[utoipa::path(
    post, path = "/stripe/webhook", operation_id = "stripeWebhook", request_body = Object,
    params(("Stripe-Signature" = String, Header)),
    responses(
        (status = 200, description = "What it tells is kept, or was already, or it is about something else"),
        BadRequest, PaymentsOff, TooLarge, Unavailable
    )
)]
pub async fn webhook(
    State(service): Shared,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<StatusCode, ApiError> {
    let off = || ApiError::new(StatusCode::NOT_FOUND, "payments-off", "STRIPE_WEBHOOK_SECRET is not set.");
    let secret = service.settings.stripe_secret().ok_or_else(off)?;
    let body = body.map_err(|rejection| ApiError::new(rejection.status(), "bad-request", rejection.body_text()))?;
    let header = headers.get("stripe-signature").and_then(|header| header.to_str().ok()).unwrap_or_default();
    let checked = Signature::read(header).and_then(|signature| signature.check(&body, secret, service.now()));
    if let Ok(()) | Err(BadSignature::Mismatch) = checked {
        service.has_refused_an_event.store(checked.is_err(), Ordering::Relaxed);
    }
    checked.map_err(|cause| refuse("bad-signature", &cause))?;
    match Event::read(&body).map_err(|cause| refuse("bad-request", &cause))? {
        Some(Event::Session(news)) => stripe::hear(&service, &news).await?,
        Some(Event::Payment { intent, news }) => {
            service.store.hear_of_payment(&intent, &news, service.context(&service.files.venue())).await?;
        }
        None => {}
    }
    Ok(StatusCode::OK)
}

/// Stripe sends a refused event again for three days, which gives the owner time to mend the cause.
fn refuse(error: &'static str, cause: &impl std::fmt::Display) -> ApiError {
    tracing::warn!(%cause, "a payment event was refused");
    ApiError::new(StatusCode::BAD_REQUEST, error, cause)
}

/// The payments that are on no booking
#[utoipa::path(
    get, path = "/payments", operation_id = "strayPayments", security(("session" = [])),
    responses((status = 200, description = "The oldest 100", body = Vec<StrayPayment>), SignedOut, Unavailable)
)]
pub async fn strays(State(service): Shared) -> Answer<Vec<StrayPayment>> {
    Ok(Json(service.store.stray_payments().await?))
}

/// Put such a payment on a booking
#[utoipa::path(
    post, path = "/payments/{id}", operation_id = "assignPayment", params(("id" = String, Path)),
    request_body = Assignment, security(("session" = [])),
    responses(
        (status = 200, description = "The booking as it now is", body = Booking),
        BadRequest, SignedOut, NotFound, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn assign(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    Id(id): Id<String>,
    body: Body<Assignment>,
) -> Answer<Booking> {
    let Json(Assignment { booking }) = body?;
    let venue = service.files.venue();
    let by = caller.staff_name().map_or_else(Actor::host, |name| Actor::Staff(name.into()));
    Ok(Json(service.store.assign_payment(&id, &booking, by, service.recipients(), service.context(&venue)).await?))
}

/// Take such a payment off the list, because it was refunded or is no deposit
#[utoipa::path(
    delete, path = "/payments/{id}", operation_id = "setPaymentAside", params(("id" = String, Path)),
    security(("session" = [])),
    responses((status = 204, description = "It is not on the list"), SignedOut, NotFound, Unavailable)
)]
pub async fn set_aside(State(service): Shared, Id(id): Id<String>) -> Result<StatusCode, ApiError> {
    service.store.set_payment_aside(&id).await?;
    Ok(StatusCode::NO_CONTENT)
}
