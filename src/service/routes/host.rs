//! The book, for the owner and the staff.

use std::sync::Arc;

use api::wire::HostBody;
use axum::extract::{FromRequest, Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use base::language::Locale;
use base::time::Date;
use booking::host::{HostCommand, is_plain};
use booking::store::guests::{GuestStore, after_managing};
use booking::store::{HostStore, Listing, Query, Related, StoreError};
use booking::{Booking, BookingId, Record, Refusal};
use futures_util::TryStreamExt;
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use tokio::sync::mpsc;
use utoipa::IntoParams;
use wording::prelude::*;

use super::description::*;
use super::error::{Answer, Body, Id, Parameters};
use super::{ApiError, Shared};
use crate::store::{Caller, Days, Extras, unavailable};
use crate::{Service, deadline, mail};

/// A new booking's id is also its guest's link, so it must be too long to guess.
const SHORTEST_ID: usize = 32;
/// Staff may list the bookings from so many days ago. More would be an export.
const STAFF_DAYS_BACK: i64 = 7;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// One day's service.
    date: Option<Date>,
    /// With `date`: also the parties of the day before that are seated, or whose sittings are not over.
    #[serde(default, rename = "with-present")]
    with_present: bool,
    /// This day's and every later one's. Only the owner may start more than a week ago.
    from: Option<Date>,
    /// The last of those days. It needs `from`, and is for the owner.
    until: Option<Date>,
    /// With `from` alone: only requests, and bookings that need a table or no longer fit the floor plan or the hours.
    /// No notes.
    #[serde(default)]
    flagged: bool,
    /// With `from` alone: only those of the event with this id.
    event: Option<String>,
    /// The latest 50 whose name, phone or reference holds these words.
    search: Option<String>,
    /// Those that are not over and whose deposit is due, and any for which there is money to give back.
    #[serde(default, rename = "open-deposits")]
    open_deposits: bool,
}

/// The bookings that a filter finds or, for the owner, all of them with their histories
#[utoipa::path(
    get, path = "/bookings", params(Filter), security(("session" = [])),
    responses(
        (status = 200, description = "Earliest first", body = Listing),
        BadRequest, SignedOut, OwnerOnly, Unavailable
    )
)]
pub async fn list(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    filter: Parameters<Filter>,
) -> Result<Response, ApiError> {
    let Filter { date, with_present, from, until, flagged, event, search, open_deposits } = filter?.0;
    if until.is_some() && from.is_none() {
        return Err(ApiError::bad_request("`until` needs `from`."));
    }
    let days = from.map(|first| match (until, event) {
        (Some(last), _) => Query::Between(first, last),
        (None, Some(id)) => Query::Event(id, first),
        (None, None) => Query::From(first),
    });
    let day = date.map(|date| if with_present { Query::Floor { date, now: service.now() } } else { Query::Day(date) });
    let query = day.or(days).or(search.map(Query::Search));
    let query = query.or(open_deposits.then_some(Query::OpenDeposits(service.now()))).unwrap_or(Query::Everything);
    let venue = service.files.venue();
    let today = venue.restaurant.hours.today(service.now());
    match query {
        Query::Day(_) | Query::Floor { .. } | Query::Search(_) | Query::OpenDeposits(_) => {}
        Query::From(first) | Query::Event(_, first) if first >= today.plus_days(-STAFF_DAYS_BACK) => {}
        _ => {
            caller.require_owner()?;
            deadline::extend();
        }
    }
    let mut listing = match query {
        Query::From(first) if flagged => {
            Listing { bookings: service.store.flagged(first, &venue, service.now()).await?, ..Listing::default() }
        }
        Query::From(first) => return export(service, Days { first: Some(first), last: None }).await,
        Query::Between(first, last) => return export(service, Days { first: Some(first), last: Some(last) }).await,
        Query::Everything => return export(service, Days { first: None, last: None }).await,
        query => service.store.list_with_notes(&query, service.context(&venue)).await?,
    };
    let ids: Vec<_> = listing.bookings.iter().map(|booking| booking.id.clone()).collect();
    listing.mail = mail::notes(&service, ids.iter()).await?;
    Ok(Json(listing).into_response())
}

/// A failure before the first piece is an answer of its own. After that, it breaks the connection.
async fn export(service: Arc<Service>, days: Days) -> Result<Response, ApiError> {
    let (pieces, mut taken) = mpsc::channel(1);
    let locale = Locale::current();
    tokio::spawn(async move {
        let last = async {
            let mut export = service.store.export(days, pieces.clone()).await?;
            let mail = mail::notes(&service, export.ids.iter()).await.map_err(unavailable)?;
            export.field("mail", Some(mail).filter(|mail| mail.is_on));
            export.field("keep_days", days.first.is_none().then_some(service.settings.keep_days));
            Ok(export.finish())
        };
        pieces.send(locale.during(last).await).await
    });
    let first = taken.recv().await.transpose()?;
    let all = stream::iter(first.map(Ok)).chain(stream::poll_fn(move |context| taken.poll_recv(context)));
    Ok((
        [(header::CONTENT_TYPE, "application/json")],
        axum::body::Body::from_stream(all.map_err(|error| error.in_english())),
    )
        .into_response())
}

/// The bookings that an import or a backup has to be compared with, without their histories
#[utoipa::path(
    post, path = "/related-bookings", operation_id = "relatedBookings", request_body = Related,
    security(("session" = [])),
    responses(
        (status = 200, description = "Earliest first", body = Listing),
        BadRequest, SignedOut, OwnerOnly, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn related(State(service): Shared, body: Body<Related>) -> Answer<Listing> {
    let listing = service.store.list(&Query::Related(body?.0)).await?;
    Ok(Json(Listing { keep_days: Some(service.settings.keep_days), ..listing }))
}

/// One booking, with the staff's notes and its history
#[utoipa::path(
    get, path = "/bookings/{id}", params(("id" = String, Path)), security(("session" = [])),
    responses((status = 200, description = "The record", body = Record), SignedOut, NotFound, Unavailable)
)]
pub async fn record(State(service): Shared, Id(id): Id<BookingId>) -> Answer<Record> {
    Ok(Json(service.store.record(&id).await?.ok_or(StoreError::Refused(Refusal::UnknownBooking))?))
}

/// Enter, edit, mark, move, swap, refund or, as the owner, restore a booking. A new one needs an id of 32 to 80 random letters and digits
#[utoipa::path(
    post, path = "/bookings/{id}", params(("id" = String, Path)), request_body = HostBody,
    security(("session" = [])),
    responses(
        (status = 200, description = "The booking as it now is", body = Booking),
        BadRequest, SignedOut, OwnerOnly, NotFound, TableTaken, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn manage(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    Id(id): Id<BookingId>,
    request: Request,
) -> Answer<Booking> {
    // A batch from a backup is large, and may come over a slow line.
    let Json(body) = deadline::paused(Json::<HostBody>::from_request(request, &())).await?;
    let command = body.into_command(&id);
    let restored = command.restored();
    if !restored.is_empty() {
        caller.require_owner()?;
        deadline::extend();
    }
    if restored
        .iter()
        .map(|record| &record.booking.id)
        .chain([&id])
        .any(|id| id.0.len() < SHORTEST_ID || !is_plain(&id.0))
    {
        let message = "A booking's id is 32 to 80 random letters and digits.";
        return Err(ApiError::bad_request(message));
    }
    let venue = service.files.venue();
    let is_final = matches!(command, HostCommand::Refund(_) | HostCommand::CancelEvent(_));
    let may_be_undone = command.form().is_none() && !is_final;
    let extras = Extras { tell: service.recipients(), staff: caller.staff_name(), may_be_undone, ..Extras::default() };
    let outcome = service.store.apply(&id, &command, service.context(&venue), extras).await;
    let booking = outcome.map_err(|error| ApiError::not_written(error, &venue.restaurant))?;
    service.store.note_restored_payments(restored, service.context(&venue)).await?;
    Ok(Json(after_managing(&service.store, &command, booking, service.context(&venue)).await?))
}
