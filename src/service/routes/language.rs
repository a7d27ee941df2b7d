//! The languages that a caller asks for.

use axum::http::{HeaderMap, header};
use base::language::Lang;

/// Those of its `Accept-Language`, best first.
pub fn wishes(headers: &HeaderMap) -> Vec<Lang> {
    let header = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let wanted = accept_language::parse_with_quality(header).into_iter().filter(|&(_, quality)| quality > 0.0);
    wanted.filter_map(|(tag, _)| tag.parse().ok()).collect()
}
