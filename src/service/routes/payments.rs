//! Stripe's webhook, and the host's list of the payments that it could not put on a booking.

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use booking::deposit::StrayPayment;
use booking::{Actor, Booking};
use exchange::stripe::{PaidSession, Signature};
use serde::Deserialize;
use utoipa::ToSchema;

use super::description::*;
use super::error::{Answer, Body, Id};
use super::{ApiError, Shared};
use crate::store::Caller;

/// The largest event, in bytes. Most are a few thousand, but a session carries all of its form's choices.
pub const EVENT_LIMIT: usize = 512 * 1024;

#[derive(Deserialize, ToSchema)]
pub struct Assignment {
    /// The booking's reference or id.
    booking: String,
}

/// Stripe's webhook. A paid Checkout Session is put on the booking that its `client_reference_id` names
#[utoipa::path(
    post, path = "/stripe/webhook", operation_id = "stripeWebhook", request_body = Object,
    params(("Stripe-Signature" = String, Header)),
    responses(
        (status = 200, description = "The payment is kept, or was already, or the event tells of none"),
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
    Signature::read(header)
        .and_then(|signature| signature.check(&body, secret, service.now()))
        .map_err(|cause| refuse("bad-signature", &cause))?;
    if let Some(session) = PaidSession::read(&body).map_err(|cause| refuse("bad-request", &cause))? {
        service.store.receive_payment(&session, service.context(&service.files.venue())).await?;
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
    Ok(Json(service.store.assign_payment(&id, &booking, by, service.context(&venue)).await?))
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
