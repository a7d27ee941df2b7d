//! The headers of the site's files.

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

pub(super) const FOR_EVER: HeaderValue = HeaderValue::from_static("public, max-age=31536000, immutable");

pub(super) fn media_type(path: &str) -> String {
    match mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream") {
        "text/html" => "text/html; charset=utf-8".into(),
        other => other.into(),
    }
}

/// The bytes under a tag that follows from them, or 304 if the browser has them.
pub(super) fn tagged(media_type: &str, bytes: Bytes, request: &HeaderMap) -> Response {
    let tag = format!("W/\"{:08x}{:x}\"", crc32fast::hash(&bytes), bytes.len());
    if is_unchanged(request, &tag) {
        return (StatusCode::NOT_MODIFIED, [(header::ETAG, tag)]).into_response();
    }
    ([(header::CONTENT_TYPE, media_type), (header::ETAG, &tag)], bytes).into_response()
}

/// Whether a request says that it has what this tag names.
pub fn is_unchanged(request: &HeaderMap, tag: &str) -> bool {
    let known = request.get(header::IF_NONE_MATCH).and_then(|known| known.to_str().ok());
    known.is_some_and(|known| known.split(',').any(|known| known.trim() == tag))
}
