//! What staff know of guests. None of it is on a guest's route.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use base::time::Date;
use booking::guests::{Erasure, Guest, GuestCard, GuestExport, Identity, Merge, NotesEdit, Parting};
use booking::store::guests::{Erased, GuestQuery, GuestStore};
use serde::Deserialize;
use utoipa::IntoParams;

use super::description::*;
use super::error::{Answer, Body, Parameters};
use super::{ApiError, Shared};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GuestFilter {
    /// Those with a booking on this day.
    date: Option<Date>,
    /// Those with one of the latest 50 bookings that these words find, or with this email address.
    search: Option<String>,
    /// Whoever has this number, however it is written.
    phone: Option<String>,
    /// Whoever has this address.
    email: Option<String>,
    /// With `phone` or `email`, the one who gave this name too.
    name: Option<String>,
}

/// The guests that a filter finds, with their visits and standing notes
#[utoipa::path(
    get, path = "/guests", operation_id = "listGuests", params(GuestFilter), security(("session" = [])),
    responses(
        (status = 200, description = "None without a filter", body = Vec<Guest>),
        BadRequest, SignedOut, Unavailable
    )
)]
pub async fn list(State(service): Shared, filter: Parameters<GuestFilter>) -> Answer<Vec<Guest>> {
    let GuestFilter { date, search, phone, email, name } = filter?.0;
    let identity =
        Identity { name: name.unwrap_or_default(), phone: phone.unwrap_or_default(), email: email.unwrap_or_default() };
    let query = date.map(GuestQuery::Day).or(search.map(GuestQuery::Search)).unwrap_or(GuestQuery::Of(identity));
    let venue = service.files.venue();
    Ok(Json(service.store.guests(&query, service.context(&venue)).await?))
}

/// Replace a guest's standing notes and allergies
#[utoipa::path(
    put, path = "/guests/notes", operation_id = "editGuestNotes", request_body = NotesEdit, security(("session" = [])),
    responses(
        (status = 204, description = "Stored"),
        BadRequest, SignedOut, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn edit_notes(State(service): Shared, body: Body<NotesEdit>) -> Result<StatusCode, ApiError> {
    let Json(edit) = body?;
    let venue = service.files.venue();
    service.store.edit_notes(&edit, service.context(&venue)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Make one guest of two, with the notes of both
#[utoipa::path(
    post, path = "/guests/merge", operation_id = "mergeGuests", request_body = Merge, security(("session" = [])),
    responses(
        (status = 204, description = "They are one guest"),
        BadRequest, SignedOut, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn merge(State(service): Shared, body: Body<Merge>) -> Result<StatusCode, ApiError> {
    service.store.merge_guests(&body?.0, service.context(&service.files.venue())).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Make two guests of one
#[utoipa::path(
    post, path = "/guests/part", operation_id = "partGuest", request_body = Parting, security(("session" = [])),
    responses(
        (status = 204, description = "Those details are another guest's"),
        BadRequest, SignedOut, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn part(State(service): Shared, body: Body<Parting>) -> Result<StatusCode, ApiError> {
    service.store.part_guest(&body?.0, service.context(&service.files.venue())).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// All that the book holds about one guest
#[utoipa::path(
    post, path = "/guests/export", operation_id = "exportGuest", request_body = Identity, security(("session" = [])),
    responses(
        (status = 200, description = "Their record, bookings, notes and histories", body = GuestExport),
        BadRequest, SignedOut, OwnerOnly, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn export(State(service): Shared, body: Body<Identity>) -> Answer<GuestExport> {
    let Json(guest) = body?;
    let venue = service.files.venue();
    Ok(Json(service.store.export_guest(&guest, service.context(&venue)).await?))
}

/// Erase one guest: their record, and their details in bookings, histories and unsent mail
#[utoipa::path(
    post, path = "/guests/erase", operation_id = "eraseGuest", request_body = Erasure, security(("session" = [])),
    responses(
        (status = 200, description = "The book no longer knows them", body = Erased),
        BadRequest, SignedOut, OwnerOnly, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn erase(State(service): Shared, body: Body<Erasure>) -> Answer<Erased> {
    let Json(erasure) = body?;
    let venue = service.files.venue();
    Ok(Json(service.store.erase_guest(&erasure, service.context(&venue)).await?))
}

/// Merge in the `guests` of a backup, after its bookings
#[utoipa::path(
    post, path = "/guests/restore", operation_id = "restoreGuests", request_body = Vec<GuestCard>,
    security(("session" = [])),
    responses(
        (
            status = 200, description = "How many were left out, being of guests whom the book no longer knows", body = usize,
            content_type = "application/json"
        ),
        BadRequest, SignedOut, OwnerOnly, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn restore(State(service): Shared, body: Body<Vec<GuestCard>>) -> Answer<usize> {
    let Json(cards) = body?;
    Ok(Json(service.store.restore_guests(&cards, service.context(&service.files.venue())).await?))
}
