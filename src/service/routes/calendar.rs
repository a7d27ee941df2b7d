//! A booking's calendar file at an address of its own, for browsers that cannot save a file made by the page.

use axum::Json;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use booking::store::StoreError;
use booking::{BookingId, Refusal};
use exchange::calendar::{calendar_file, file_name};

use super::description::{AgainstTheRules, NotFound, Unavailable};
use super::error::Id;
use super::{ApiError, Shared, guest};

/// A booking's calendar file. Once the booking is cancelled, importing it cancels the event
#[utoipa::path(
    get, path = "/bookings/{id}/calendar.ics", operation_id = "calendar", params(("id" = String, Path)),
    responses(
        (status = 200, description = "RFC 5545", body = String, content_type = "text/calendar"),
        NotFound, AgainstTheRules, Unavailable
    )
)]
pub async fn file(State(service): Shared, id: Id<BookingId>) -> Result<impl IntoResponse, ApiError> {
    let Json(booking) = guest::find(State(service.clone()), id).await?;
    if booking.status.is_entry() {
        return Err(StoreError::Refused(Refusal::NotYetBooked).into());
    }
    let restaurant = &service.files.venue().restaurant;
    let locale = restaurant.languages.for_guest(booking.lang.as_ref(), catalogues::find);
    let headers = [
        (CONTENT_TYPE, "text/calendar; charset=utf-8".to_owned()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"{}\"", locale.apply(|| file_name(&booking)))),
    ];
    Ok((headers, locale.apply(|| calendar_file(&booking, restaurant, service.now()))))
}
