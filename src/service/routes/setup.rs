//! The set-up check.

use std::net::SocketAddr;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::HeaderMap;
use restaurant::{SetupItem, is_example};

use super::Shared;
use super::description::*;
use super::error::Answer;
use crate::{Service, mail};

/// What is still missing before real guests come. The proxy setting is judged by how this request arrived
#[utoipa::path(
    get, path = "/setup", operation_id = "setup", security(("session" = [])),
    responses(
        (status = 200, description = "One item for each topic", body = Vec<SetupItem>),
        SignedOut, OwnerOnly, Unavailable
    )
)]
pub async fn check(
    State(service): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Answer<Vec<SetupItem>> {
    let settings = &service.settings;
    let mut items = service.files.venue().restaurant.setup(settings.openweather_key.is_some());
    let write_fault = service
        .store
        .write_fault()
        .await?
        .map(|cause| format!("Writes fail, so no one can book. Its disk may be full. The database says: {cause}"));
    items.extend([
        SetupItem { topic: "Mail".into(), missing: mail_fault(&service) },
        SetupItem::new(
            "Site address",
            settings.site_url().is_none_or(is_example),
            "Mail has no links that work, and shared links no picture. Start the service with your own SITE_URL.",
        ),
        SetupItem { topic: "Proxy setting".into(), missing: proxy_fault(&service, peer, &headers) },
        SetupItem { topic: "Database".into(), missing: write_fault },
    ]);
    Ok(Json(items))
}

fn mail_fault(service: &Service) -> Option<String> {
    let settings = &service.settings;
    let Some(mailer) = &service.mailer else {
        return Some("Guests get no confirmation or reminder. Start the service with SMTP_URL.".into());
    };
    match settings.mail_from.as_deref() {
        Some(sender) if is_example(sender) => Some(format!("MAIL_FROM is {sender}, which is only an example.")),
        sender => mail::borrowed_sender(sender.unwrap_or(&service.files.venue().restaurant.email), mailer.host()),
    }
}

fn proxy_fault(service: &Service, peer: SocketAddr, headers: &HeaderMap) -> Option<String> {
    let hops = super::rate::forwarded_hops(headers).count();
    let proxies = service.settings.proxies_before(Some(peer.ip()));
    let setting = service.settings.trusted_proxies.map_or("not set".into(), |proxies| proxies.to_string());
    let harm = if hops > proxies { "all guests share one limit" } else { "a guest can pass for many" };
    let is_wrong = hops > proxies || (hops < proxies && service.settings.trusted_proxies.is_some());
    is_wrong.then(|| {
        format!("TRUSTED_PROXIES is {setting}, but this page came through {hops}, so {harm}. Set it to {hops}.")
    })
}
