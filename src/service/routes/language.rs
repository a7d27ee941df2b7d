//! The languages that a caller asks for, and the one in which they are answered.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::Response;
use base::language::Lang;

use super::Shared;

/// What the paths of the desk and the studio start with.
const STAFF_PATHS: [&str; 3] = ["/host/", "/owner/", "/session"];

/// Those of its `Accept-Language`, best first.
pub fn wishes(headers: &HeaderMap) -> Vec<Lang> {
    let header = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let wanted = accept_language::parse_with_quality(header).into_iter().filter(|&(_, quality)| quality > 0.0);
    wanted.filter_map(|(tag, _)| tag.parse().ok()).collect()
}

/// Puts the caller's locale in force for a request. A task that the request spawns is not under it.
///
/// No answer needs `Vary`: only the availability may be stored, and it has no words.
pub async fn answer_in_callers(State(service): Shared, request: Request, next: Next) -> Response {
    let has_words = |lang: &Lang| lang.is_like(&Lang::english()) || catalogues::find(lang.code()).is_some();
    // The house's settings choose the region, as they do for its pages and its mail.
    let lang = wishes(request.headers()).into_iter().find(has_words).map(|lang| lang.without_region());
    let venue = service.files.venue();
    let locale = match STAFF_PATHS.iter().any(|start| request.uri().path().starts_with(start)) {
        true => venue.restaurant.languages.for_staff(lang.as_ref(), catalogues::find),
        false => venue.restaurant.languages.for_guest(lang.as_ref(), catalogues::find),
    };
    locale.during(next.run(request)).await
}
