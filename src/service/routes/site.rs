//! Publishing from the studio.

use api::wire::site::*;
use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use base::t;
use base::time::bundled_zones;
use base64::prelude::*;
use booking::{Booking, Stranded};
use publishing::{OWN_PICTURES, picture_address};
use restaurant::Venue;
use restaurant::document::{Document, Files};

use super::description::*;
use super::error::{Answer, Body};
use super::{ApiError, Shared};
use crate::store::picked_from;
use crate::{Service, site};

/// The studio's largest photograph is about a third of this.
const PICTURE_LIMIT: usize = 1 << 20;
const ROOM_FOR_PICTURES: i64 = 200 << 20;
const LONGEST_NOTE: usize = 200;

/// The files in use, weather key and all, and every version
#[utoipa::path(
    get, path = "/site", operation_id = "site", security(("session" = [])),
    responses((status = 200, description = "The site", body = Site), SignedOut, OwnerOnly, Unavailable)
)]
pub async fn current(State(service): Shared) -> Answer<Site> {
    service.files.read_database(&service.store).await?;
    let edition = service.files.edition();
    Ok(Json(Site {
        revision: edition.revision(),
        files: edition.files.clone(),
        versions: service.store.site_versions().await?,
        keeping: Some(Keeping {
            days: service.settings.keep_days,
            guest_days: service.settings.keep_guest_days.max(service.settings.keep_days),
            sends_mail: service.mailer.is_some(),
            has_weather_key: service.settings.openweather_key.is_some(),
        }),
    }))
}

/// One version's files. Version 0 is the files in XML_DIR
#[utoipa::path(
    get, path = "/site/versions/{id}", operation_id = "siteVersion", params(("id" = i64, Path)),
    security(("session" = [])),
    responses(
        (status = 200, description = "Its files", body = Files),
        BadRequest, SignedOut, OwnerOnly, NoSuchVersion, Unavailable
    )
)]
pub async fn version(State(service): Shared, id: Result<Path<i64>, PathRejection>) -> Answer<Files> {
    let files = match id?.0 {
        FOLDER_VERSION => Some(service.files.in_folder()),
        id => service.store.site_files(id).await?,
    };
    files.map(Json).ok_or_else(|| ApiError::not_found(t!("There is no such version.")))
}

/// Publish a new version. Sent again, it succeeds and adds nothing
#[utoipa::path(
    post, path = "/site", operation_id = "publish", request_body = Publication, security(("session" = [])),
    responses(
        (status = 200, description = "Published, or the bookings that stand in the way", body = PublishOutcome),
        BadRequest, SignedOut, OwnerOnly, OutOfDate, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn publish(State(service): Shared, body: Body<Publication>) -> Answer<PublishOutcome> {
    let Json(Publication { revision, files, note, may_strand }) = body?;
    if service.site.is_none() {
        return Err(ApiError::against_the_rules(t!(
            "This service does not serve the site. Download the files, and put them where the site is."
        )));
    }
    let files = files
        .map(|files| Files::decode(files.restaurant.as_bytes(), files.menu.as_bytes()))
        .transpose()
        .map_err(refuse)?;
    service.files.read_database(&service.store).await?;
    let live = service.files.edition();
    let is_live_already = files.as_ref().map_or(live.follows_folder, |files| *files == live.files);
    if !is_live_already {
        let out_of_date =
            || ApiError::new(StatusCode::CONFLICT, "out-of-date", t!("Someone else has changed the site meanwhile."));
        if revision != live.revision() {
            return Err(out_of_date());
        }
        let venue = vet(&service, &files.clone().unwrap_or_else(|| service.files.in_folder())).await?;
        let bookings = stranded(&service, &live.venue, &venue).await?;
        if bookings.iter().any(|booking| !may_strand.contains(&booking.reference)) {
            return Ok(Json(PublishOutcome::WouldStrand { bookings }));
        }
        let version = SiteVersion {
            id: live.published.version + 1,
            published: service.now(),
            note: note.chars().filter(|sign| !sign.is_control()).take(LONGEST_NOTE).collect(),
            follows_folder: files.is_none(),
        };
        if !service.store.add_site_version(&version, files.as_ref()).await? {
            return Err(out_of_date());
        }
        tracing::info!(version.id, "published");
        // No one could take the mark off a dish that has gone, and a later dish might get its id.
        for gone in live.published.sold_out.iter().filter(|id| venue.menu.dish(id).is_none()) {
            service.store.mark_sold_out(gone, false).await?;
        }
    }
    Ok(Json(PublishOutcome::Published { site: current(State(service)).await?.0 }))
}

/// Store a picture, for a version to name. Only PNG and JPEG are taken, since an SVG could carry script
#[utoipa::path(
    post, path = "/pictures", operation_id = "uploadPicture", request_body = Upload, security(("session" = [])),
    responses(
        (status = 200, description = "Stored", body = Uploaded),
        BadRequest, SignedOut, OwnerOnly, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn upload(State(service): Shared, body: Body<Upload>) -> Answer<Uploaded> {
    let bytes = BASE64_STANDARD
        .decode(&body?.base64)
        .map_err(|_| ApiError::against_the_rules("The picture is not in base64."))?;
    if bytes.len() > PICTURE_LIMIT {
        return Err(ApiError::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            "bad-request",
            t!("A picture may have 1 MB at most."),
        ));
    }
    let address =
        picture_address(&bytes).ok_or_else(|| ApiError::against_the_rules(t!("A picture must be a PNG or a JPEG.")))?;
    if !service.store.add_picture(&address, &bytes, ROOM_FOR_PICTURES).await? {
        return Err(ApiError::against_the_rules(t!("There is no room for the picture: all of them may have 200 MB.")));
    }
    Ok(Json(Uploaded { address }))
}

fn refuse(report: Vec<String>) -> ApiError {
    ApiError::against_the_rules(report.join("; "))
}

/// The restaurant that the files describe, if they can be served whole.
async fn vet(service: &Service, files: &Files) -> Result<Venue, ApiError> {
    let venue = files.read(bundled_zones).map_err(refuse)?;
    for address in Document::open(files, bundled_zones).map_err(refuse)?.pictures() {
        if address.starts_with(OWN_PICTURES) && site::picture(service, &address).await?.is_none() {
            return Err(ApiError::against_the_rules(t!(
                "The picture {address} has not been uploaded. Please choose it again.",
                address
            )));
        }
    }
    Ok(venue)
}

async fn stranded(service: &Service, before: &Venue, after: &Venue) -> Result<Vec<StrandedBooking>, ApiError> {
    if before.restaurant.seats_as(&after.restaurant) {
        return Ok(Vec::new());
    }
    let context = service.context(after);
    let may_be_stranded = |booking: &Booking| {
        booking.shared_seats.is_some()
            || !Stranded::between(booking, &before.restaurant, &after.restaurant, context.now).is_empty()
    };
    let picked = picked_from(service.store.pool(), service.context(before).first_open_date(), may_be_stranded).await?;
    Ok(StrandedBooking::among(&picked, before, context))
}
