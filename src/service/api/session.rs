//! The host's sign-in. The token travels in a header, never a cookie, so no other site can ride on it.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;

use super::description::*;
use super::error::Body;
use super::rate::Client;
use super::{ApiError, Shared};
use crate::booking::rules::BookingId;
use crate::booking::store::{Session, StoreError};
use crate::service::Service;

#[derive(Deserialize, ToSchema)]
pub struct Credentials {
    passphrase: String,
}

/// Sign in as the host
#[utoipa::path(
    post, path = "/session", operation_id = "signIn", request_body = Credentials,
    responses(
        (status = 201, description = "Signed in", body = Session),
        BadRequest, SignedOut, TooLarge, NotJson, AgainstTheRules, TooManyRequests, Unavailable
    )
)]
pub async fn sign_in(
    State(service): Shared,
    client: Client,
    body: Body<Credentials>,
) -> Result<(StatusCode, Json<Session>), ApiError> {
    client.rate_limit(&service, "sign in", service.settings.sign_ins_per_minute).await?;
    if !service.secret.are_equal(&body?.passphrase, &service.settings.host_passphrase) {
        return Err(ApiError::new(StatusCode::UNAUTHORIZED, "signed-out", "That is not the passphrase."));
    }
    let mut random = [0; 16];
    getrandom::fill(&mut random).map_err(|error| StoreError::Unavailable(error.to_string()))?;
    let BookingId(token) = BookingId::from_random(random);
    sqlx::query("INSERT INTO sessions VALUES ($1, now() + $2 * INTERVAL '1 minute')")
        .bind(token_hash(&service, &token))
        .bind(i32::from(service.settings.session_minutes))
        .execute(service.store.pool())
        .await?;
    Ok((StatusCode::CREATED, Json(Session { token })))
}

/// Sign out
#[utoipa::path(
    delete, path = "/session", operation_id = "signOut", security(("session" = [])),
    responses((status = 204, description = "Signed out"), SignedOut, Unavailable)
)]
pub async fn sign_out(State(service): Shared, headers: HeaderMap) -> Result<StatusCode, ApiError> {
    let hash = token_hash(&service, bearer(&headers));
    sqlx::query("DELETE FROM sessions WHERE token_hash = $1").bind(hash).execute(service.store.pool()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Lets a request through only with a token that is still good.
pub async fn require(State(service): Shared, request: Request, next: Next) -> Result<Response, ApiError> {
    let is_live = sqlx::query_scalar("SELECT EXISTS (SELECT FROM sessions WHERE token_hash = $1 AND expires > now())");
    let is_live = is_live.bind(token_hash(&service, bearer(request.headers())));
    if is_live.fetch_one(service.store.pool()).await? {
        Ok(next.run(request).await)
    } else {
        Err(StoreError::SignedOut.into())
    }
}

fn bearer(headers: &HeaderMap) -> &str {
    let value = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    value.and_then(|value| value.strip_prefix("Bearer ")).unwrap_or_default()
}

/// The passphrase is part of it, so that changing the passphrase ends every session.
fn token_hash(service: &Service, token: &str) -> String {
    service.secret.hash(&["session", &service.settings.host_passphrase, token])
}
