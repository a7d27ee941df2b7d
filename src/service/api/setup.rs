//! The set-up check.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;

use super::Shared;
use super::description::*;
use crate::restaurant::setup::{SetupItem, is_example};

/// What is still missing before real guests come. The proxy setting is judged by how this request arrived
#[utoipa::path(
    get, path = "/setup", operation_id = "setup", security(("session" = [])),
    responses(
        (status = 200, description = "One item for each topic", body = Vec<SetupItem>),
        SignedOut, OwnerOnly, Unavailable
    )
)]
pub async fn check(State(service): Shared, headers: HeaderMap) -> Json<Vec<SetupItem>> {
    let settings = &service.settings;
    let hops = super::rate::forwarded_hops(&headers).count();
    let proxies = settings.trusted_proxies;
    let harm = if hops > proxies { "all guests share one limit" } else { "a guest can pass for many" };
    let proxy_advice =
        format!("TRUSTED_PROXIES is {proxies}, but this page came through {hops}, so {harm}. Set it to {hops}.");
    let has_key = settings.openweather_key.is_some();
    let mut items = service.files.venue().restaurant.setup(has_key);
    items.extend([
        match settings.mail_from.as_deref().filter(|sender| service.mailer.is_some() && is_example(sender)) {
            Some(sender) => SetupItem::new("Mail", true, &format!("MAIL_FROM is {sender}, which is only an example.")),
            None => SetupItem::new(
                "Mail",
                service.mailer.is_none(),
                "Guests get no confirmation or reminder. Start the service with SMTP_URL.",
            ),
        },
        SetupItem::new(
            "Site address",
            settings.site_url().is_none_or(is_example),
            "Mail has no links that work, and shared links no picture. Start the service with your own SITE_URL.",
        ),
        SetupItem::new("Proxy setting", hops != proxies, &proxy_advice),
    ]);
    Json(items)
}
