//! Who is at the desk, and what they may call. The token travels in a header, never a cookie, so no other site can ride
//! on it.

use api::wire::{Credentials, Session};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use axum::{Extension, Json};
use base::t;
use booking::store::StoreError;

use super::description::*;
use super::error::Body;
use super::rate::{ClientAddress, rate_limit_device, rate_limit_everyone};
use super::{ApiError, Shared};
use crate::secret::random_token;
use crate::store::Caller;
use crate::{Service, deadline, passphrase};

/// All clients together may try as many sign-ins as this many could apart.
const CLIENTS_WORTH: u32 = 10;

impl Caller {
    /// Refuses anyone but the owner.
    pub fn require_owner(&self) -> Result<(), ApiError> {
        match self {
            Self::Owner => Ok(()),
            Self::Staff(_) => {
                Err(ApiError::new(StatusCode::FORBIDDEN, "owner-only", t!("Only the owner can do that.")))
            }
        }
    }
}

/// Sign in: as the owner with only a passphrase, or as a member of staff with a name too
#[utoipa::path(
    post, path = "/session", operation_id = "signIn", request_body = Credentials,
    responses(
        (status = 201, description = "Signed in", body = Session),
        BadRequest, SignedOut, TooLarge, NotJson, AgainstTheRules, TooManyRequests, Unavailable
    )
)]
pub async fn sign_in(
    State(service): Shared,
    client: ClientAddress,
    body: Body<Credentials>,
) -> Result<(StatusCode, Json<Session>), ApiError> {
    let per_minute = service.settings.sign_ins_per_minute;
    let known = body.as_ref().ok().and_then(|body| body.device.clone()).filter(|device| is_known(&service, device));
    // Those who are signed in never come this way, and a device that has been is counted apart. So a flood of guesses
    // cannot shut the desk.
    if let Some(device) = &known {
        rate_limit_device(&service, device, per_minute).await?;
    } else {
        client.rate_limit(&service, "sign in", per_minute).await?;
        rate_limit_everyone(&service, "sign in", per_minute.saturating_mul(CLIENTS_WORTH)).await?;
    }
    let Json(Credentials { name, passphrase, .. }) = body?;
    let token = random_token().map_err(StoreError::Unavailable)?;
    let staff = if name.trim().is_empty() {
        admit_owner(&service, &passphrase, &token).await?;
        None
    } else {
        Some(admit_staff(&service, &name, passphrase, &token).await?)
    };
    // Each member of staff has one mark, so that signing in again and again gains them no more guesses.
    let holder = staff.as_ref().map_or_else(random_token, |name| Ok(service.secret.hash(&["member", name])));
    let device = known.unwrap_or(device_mark(&service, &holder.map_err(StoreError::Unavailable)?));
    Ok((StatusCode::CREATED, Json(Session { token, staff, device: Some(device) })))
}

/// What shows that a device has signed in. It admits no one, and a new passphrase of the owner's ends it.
fn device_mark(service: &Service, holder: &str) -> String {
    format!("{holder}.{}", service.secret.hash(&["device", &service.passphrase, holder]))
}

fn is_known(service: &Service, device: &str) -> bool {
    device.split_once('.').is_some_and(|(holder, _)| service.secret.are_equal(device, &device_mark(service, holder)))
}

async fn admit_owner(service: &Service, passphrase: &str, token: &str) -> Result<(), ApiError> {
    if !service.secret.are_equal(passphrase.trim(), &service.passphrase) {
        return Err(ApiError::new(StatusCode::UNAUTHORIZED, "signed-out", t!("That is not the passphrase.")));
    }
    Ok(service.store.admit_owner(&token_hash(service, token), service.settings.session_minutes).await?)
}

/// Returns the name as the owner wrote it. An unknown name gets the answer of a wrong passphrase, after the same work.
async fn admit_staff(service: &Service, name: &str, passphrase: String, token: &str) -> Result<String, ApiError> {
    let refused =
        || ApiError::new(StatusCode::UNAUTHORIZED, "signed-out", t!("That name and passphrase do not match."));
    let stored = service.store.passphrase_hash(name).await?;
    let is_right = async |typed: &str| deadline::paused(passphrase::verify(typed.into(), stored.clone())).await;
    // A hash that was stored before passphrases were trimmed may have the spaces in it.
    if !(is_right(passphrase.trim()).await? || (passphrase.trim() != passphrase && is_right(&passphrase).await?)) {
        return Err(refused());
    }
    let minutes = service.settings.session_minutes;
    service.store.admit_member(&token_hash(service, token), minutes, name, stored.as_deref()).await?.ok_or_else(refused)
}

/// Sign out
#[utoipa::path(
    delete, path = "/session", operation_id = "signOut", security(("session" = [])),
    responses((status = 204, description = "Signed out"), SignedOut, Unavailable)
)]
pub async fn sign_out(State(service): Shared, headers: HeaderMap) -> Result<StatusCode, ApiError> {
    service.store.end_session(&token_hash(&service, bearer(&headers))).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Lets a request through only with a token that is still good, and adds its [`Caller`] as an `Extension`.
pub async fn require(State(service): Shared, mut request: Request, next: Next) -> Result<Response, ApiError> {
    let hash = token_hash(&service, bearer(request.headers()));
    let caller = service.store.caller(&hash).await?.ok_or(StoreError::SignedOut)?;
    request.extensions_mut().insert(caller);
    Ok(next.run(request).await)
}

/// Behind [`require`], lets only the owner through.
pub async fn require_owner(
    Extension(caller): Extension<Caller>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    caller.require_owner()?;
    // An upload, an export or a test of the mail may take long, and the database has just answered.
    deadline::extend();
    Ok(next.run(request).await)
}

fn bearer(headers: &HeaderMap) -> &str {
    let value = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    value.and_then(|value| value.strip_prefix("Bearer ")).unwrap_or_default()
}

/// The passphrase is part of it, so that changing the passphrase ends every session.
fn token_hash(service: &Service, token: &str) -> String {
    service.secret.hash(&["session", &service.passphrase, token])
}
