//! The owner's backup.

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use futures_util::TryStreamExt;
use wording::prelude::*;

use super::Shared;
use super::description::*;

/// The whole book, as the file that the desk restores. It is streamed, and the connection is broken if it cannot be finished
#[utoipa::path(
    get, path = "/backup", operation_id = "backup", security(("session" = [])),
    responses(
        (
            status = 200, description = "JSON lines: see docs/formats.md", body = String,
            content_type = "application/x-ndjson"
        ),
        SignedOut, OwnerOnly, Unavailable
    )
)]
pub async fn download(State(service): Shared) -> impl IntoResponse {
    (
        [(header::CONTENT_TYPE, "application/x-ndjson")],
        Body::from_stream(service.store.backup().map_err(|error| error.in_english())),
    )
}
