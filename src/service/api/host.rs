//! What only the signed-in host may call.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Deserialize;

use super::error::{Body, Parameters};
use super::{Complaint, Shared};
use crate::booking::rules::desk::{HostCommand, is_plain};
use crate::booking::rules::weather::Weather;
use crate::booking::rules::{Booking, BookingId, Context, Status};
use crate::booking::store::{HostStore, Listing, Query};
use crate::service::now;
use crate::service::store::{Extras, Recipient};
use crate::time::Date;

/// A new booking's id is also its guest's link, so it must be too long to guess.
const SHORTEST_ID: usize = 32;

#[derive(Deserialize)]
pub struct Filter {
    date: Option<Date>,
    search: Option<String>,
}

pub async fn list(State(service): Shared, filter: Parameters<Filter>) -> Result<Json<Listing>, Complaint> {
    let Filter { date, search } = filter?.0;
    let query = date.map(Query::Day).or(search.map(Query::Search)).unwrap_or(Query::Everything);
    Ok(Json(service.store.list(&query).await?))
}

pub async fn manage(
    State(service): Shared,
    Path(id): Path<BookingId>,
    body: Body<HostCommand>,
) -> Result<Json<Booking>, Complaint> {
    let Json(command) = body?;
    if id.0.len() < SHORTEST_ID || !is_plain(&id.0) {
        let message = "A booking's id is 32 to 80 random letters and digits.";
        return Err(Complaint::new(StatusCode::BAD_REQUEST, "bad-request", message));
    }
    let is_news = match command {
        HostCommand::Enter { .. } | HostCommand::Edit(_) | HostCommand::MoveIndoors => true,
        HostCommand::Mark(status) => status == Status::Cancelled,
        HostCommand::Restore(_) => false,
    };
    let extras = Extras { retry_key: None, tell: service.if_mailing(if is_news { &[Recipient::Guest] } else { &[] }) };
    let context = Context { venue: &service.files.venue(), now: now(), weather: Weather::UNKNOWN };
    Ok(Json(service.store.apply(&id, &command, context, extras).await?))
}
