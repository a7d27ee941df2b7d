//! The host's sign-in. The token travels in a header, never a cookie, so no other site can ride on it.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};

use super::error::Body;
use super::rate::Client;
use super::{Complaint, Shared};
use crate::booking::rules::BookingId;
use crate::booking::store::StoreError;
use crate::service::Service;

#[derive(Deserialize)]
pub struct Credentials {
    passphrase: String,
}

pub async fn sign_in(
    State(service): Shared,
    client: Client,
    body: Body<Credentials>,
) -> Result<(StatusCode, Json<Value>), Complaint> {
    client.spend(&service, "sign in", service.settings.sign_ins_per_minute).await?;
    if !service.secret.are_equal(&body?.passphrase, &service.settings.host_passphrase) {
        return Err(Complaint::new(StatusCode::UNAUTHORIZED, "signed-out", "That is not the passphrase."));
    }
    let mut random = [0; 16];
    getrandom::fill(&mut random).map_err(|error| StoreError::Unavailable(error.to_string()))?;
    let BookingId(token) = BookingId::from_random(random);
    sqlx::query("INSERT INTO sessions VALUES ($1, now() + $2 * INTERVAL '1 minute')")
        .bind(token_hash(&service, &token))
        .bind(i32::from(service.settings.session_minutes))
        .execute(service.store.pool())
        .await?;
    Ok((StatusCode::CREATED, Json(json!({ "token": token }))))
}

pub async fn sign_out(State(service): Shared, headers: HeaderMap) -> Result<StatusCode, Complaint> {
    let hash = token_hash(&service, bearer(&headers));
    sqlx::query("DELETE FROM sessions WHERE token_hash = $1").bind(hash).execute(service.store.pool()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Lets a request through only with a token that is still good.
pub async fn require(State(service): Shared, request: Request, next: Next) -> Result<Response, Complaint> {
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
