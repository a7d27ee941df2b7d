//! The dishes that the desk has marked as sold out. The marks lie over the menu, and are in no version of it.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use base::t;

use super::description::*;
use super::error::Answer;
use super::{ApiError, Shared};
use crate::Service;

type DishId = Result<Path<String>, PathRejection>;

/// The ids of the dishes that are marked
#[utoipa::path(
    get, path = "/sold-out", operation_id = "soldOut", security(("session" = [])),
    responses((status = 200, description = "In order", body = Vec<String>), SignedOut, Unavailable)
)]
pub async fn list(State(service): Shared) -> Answer<Vec<String>> {
    Ok(Json(service.store.published().await?.sold_out))
}

/// Mark a dish as sold out
#[utoipa::path(
    put, path = "/sold-out/{id}", operation_id = "markSoldOut", params(("id" = String, Path)),
    security(("session" = [])),
    responses((status = 204, description = "Marked"), BadRequest, SignedOut, NoSuchDish, Unavailable)
)]
pub async fn mark(State(service): Shared, id: DishId) -> Result<StatusCode, ApiError> {
    set(&service, &id?, true).await
}

/// Take the mark off
#[utoipa::path(
    delete, path = "/sold-out/{id}", operation_id = "unmarkSoldOut", params(("id" = String, Path)),
    security(("session" = [])),
    responses((status = 204, description = "Not marked"), BadRequest, SignedOut, NoSuchDish, Unavailable)
)]
pub async fn unmark(State(service): Shared, id: DishId) -> Result<StatusCode, ApiError> {
    set(&service, &id?, false).await
}

async fn set(service: &Service, id: &str, is_sold_out: bool) -> Result<StatusCode, ApiError> {
    let venue = service.files.venue();
    let dish = venue.menu.dish(id).ok_or_else(|| ApiError::not_found(t!("That dish is not on the menu.")))?;
    service.store.mark_sold_out(&dish.id, is_sold_out).await?;
    service.files.read_database(&service.store).await?;
    Ok(StatusCode::NO_CONTENT)
}
