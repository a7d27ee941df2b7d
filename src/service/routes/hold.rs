//! Keeping a table while a guest fills in the form.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{HeaderName, StatusCode};
use base::t;
use booking::{Context, Hold, HoldRequest};

use super::description::*;
use super::error::{Answer, Body};
use super::rate::ClientAddress;
use super::{ApiError, Shared};
use crate::Service;
use crate::store::Holder;

/// A guest may try several times and tables for each booking.
const HOLDS_FOR_A_BOOKING: u32 = 4;

/// The caller as a holder, if the restaurant holds tables.
pub struct MaybeHolder(pub Option<Holder>);

impl FromRequestParts<Arc<Service>> for MaybeHolder {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, service: &Arc<Service>) -> Result<Self, Infallible> {
        let key = parts.headers.get(HOLD_KEY).and_then(|key| key.to_str().ok()).filter(|key| !key.is_empty());
        let holder = |_| Holder { key_hash: key.map(|key| service.secret.hash(&["hold", key])), now: service.now() };
        Ok(Self(service.files.venue().restaurant.online.hold_minutes.map(holder)))
    }
}

impl MaybeHolder {
    fn with_key(self) -> Result<Holder, ApiError> {
        let holder = self.0.ok_or_else(holds_nothing)?;
        let missing = "Send a Hold-Key header: a random text that stays the same for one visitor.";
        match holder.key_hash {
            Some(_) => Ok(holder),
            None => Err(ApiError::bad_request(missing)),
        }
    }
}

/// Keep a table for the owner's `hold-minutes`, in place of any other under the key. Send the key with availability,
/// times and the booking too, so that the hold is not in its own way. To ask for the same again gains no time
#[utoipa::path(
    put, path = "/hold", operation_id = "holdTable", request_body = HoldRequest, params(("Hold-Key" = String, Header)),
    responses(
        (status = 200, description = "Held", body = Hold),
        BadRequest, TableTaken, TooLarge, NotJson, AgainstTheRules, TooManyRequests, Unavailable
    )
)]
pub async fn hold(
    State(service): Shared,
    client: ClientAddress,
    visitor: MaybeHolder,
    body: Body<HoldRequest>,
) -> Answer<Hold> {
    let per_minute = service.settings.bookings_per_minute.saturating_mul(HOLDS_FOR_A_BOOKING);
    client.rate_limit(&service, "hold", per_minute).await?;
    let holder = visitor.with_key()?;
    let request = body?.0;
    let venue = service.files.venue();
    let area = request.area(&venue.restaurant);
    let is_request = area.is_some_and(|area| area.by_request);
    let minutes = venue.restaurant.online.hold_minutes.filter(|_| !is_request).ok_or_else(holds_nothing)?;
    let weather = service.weather_in(area, &venue.restaurant).await;
    let context = Context { weather: &weather, ..service.context(&venue) };
    let address_hash = client.address_hash(&service).unwrap_or_default();
    let outcome = service.store.hold_table(&request, minutes, &holder, &address_hash, context).await;
    if !matches!(outcome, Ok(Some(_))) {
        service.store.release_table(&holder).await?;
    }
    let too_many = t!("No more tables are held for this network just now. You can still book.");
    let held = outcome.map_err(|error| ApiError::not_written(error, &venue.restaurant))?;
    held.map(Json).ok_or_else(|| ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too-many-holds", too_many))
}

/// Give up the table that is kept under the key
#[utoipa::path(
    delete, path = "/hold", operation_id = "releaseTable", params(("Hold-Key" = String, Header)),
    responses((status = 204, description = "Nothing is held now"), BadRequest, AgainstTheRules, Unavailable)
)]
pub async fn release(State(service): Shared, visitor: MaybeHolder) -> Result<StatusCode, ApiError> {
    service.store.release_table(&visitor.with_key()?).await?;
    Ok(StatusCode::NO_CONTENT)
}

fn holds_nothing() -> ApiError {
    ApiError::against_the_rules(t!("The restaurant does not hold such tables."))
}

pub(crate) const HOLD_KEY: HeaderName = HeaderName::from_static("hold-key");
