//! The pages that are drawn for one guest and need no script: the booking form, each booking, and its diners.

pub mod booking;
pub mod diners;
pub mod form;

use axum::extract::rejection::FormRejection;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use base::language::Lang;
use base::text::url_encode;
use restaurant::Languages;

use super::language;
use crate::site::preload;

/// The fields of a query, or of a form that was posted.
type Sent = Result<axum::Form<Vec<(String, String)>>, FormRejection>;

/// What cannot be read as a form counts as an empty one, so that the guest still gets a page.
fn fields_of(sent: Sent) -> Vec<(String, String)> {
    sent.map(|fields| fields.0).unwrap_or_default()
}

fn field<'a>(fields: &'a [(String, String)], name: &str) -> Option<&'a str> {
    fields.iter().rev().find(|(other, value)| other == name && !value.is_empty()).map(|(_, value)| value.as_str())
}

/// Of the offered languages: the first that is named, else the browser's first, else the house's.
fn reader(languages: &Languages, named: impl IntoIterator<Item = Lang>, headers: &HeaderMap) -> Lang {
    languages.first_offered(named.into_iter().chain(language::wishes(headers))).unwrap_or_else(|| languages.house())
}

/// A page's address in each offered language. `query` ends with `?` or `&`.
fn versions(languages: &Languages, query: &str) -> Vec<(Lang, String)> {
    languages.offered().into_iter().map(|lang| (lang.clone(), format!("{query}lang={}", lang.code()))).collect()
}

/// Another site's page must not make its visitors book or cancel.
fn is_from_elsewhere(headers: &HeaderMap) -> bool {
    headers.get("sec-fetch-site").is_some_and(|site| site == "cross-site")
}

/// Back shows the copy that the browser kept, so a form that is sent again has the key that it had.
fn page(status: StatusCode, text: String) -> Response {
    let headers = [(header::CACHE_CONTROL, "private, no-cache"), (header::VARY, "accept-language")];
    (status, headers, preload(text.as_bytes()), Html(text)).into_response()
}

/// What has a booking's page go on to its payment page. The policy on forms lets no redirect leave the site.
const THEN_PAY: &str = "&then=pay";

/// Leads to a booking's page, so that a reload sends nothing again. `more` is a `&name=value`, or nothing.
fn to_booking(id: &str, lang: &Lang, more: &str) -> Response {
    Redirect::to(&format!("./?booking={}&lang={}{more}", url_encode(id), lang.code())).into_response()
}
