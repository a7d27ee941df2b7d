//! The set-up check.

use std::cmp::Ordering;
use std::net::SocketAddr;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::HeaderMap;
use base::t;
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
    let write_fault =
        service.store.write_fault().await?.map(|cause| {
            t!("Writes fail, so no one can book. Its disk may be full. The database says: {cause}", cause)
        });
    items.extend([
        SetupItem { topic: t!("Mail").into(), missing: mail_fault(&service) },
        SetupItem::new(
            t!("Site address"),
            settings.site_url().is_none_or(is_example),
            t!("Mail has no links that work, and shared links no picture. Start the service with your own SITE_URL."),
        ),
        SetupItem { topic: t!("Proxy setting").into(), missing: proxy_fault(&service, peer, &headers) },
        SetupItem { topic: t!("Database").into(), missing: write_fault },
    ]);
    Ok(Json(items))
}

fn mail_fault(service: &Service) -> Option<String> {
    let settings = &service.settings;
    let Some(mailer) = &service.mailer else {
        return Some(t!("Guests get no confirmation or reminder. Start the service with SMTP_URL.").into());
    };
    match settings.mail_from.as_deref() {
        Some(sender) if is_example(sender) => Some(t!("MAIL_FROM is {sender}, which is only an example.", sender)),
        sender => mail::borrowed_sender(sender.unwrap_or(&service.files.venue().restaurant.email), mailer.host()),
    }
}

fn proxy_fault(service: &Service, peer: SocketAddr, headers: &HeaderMap) -> Option<String> {
    let hops = super::rate::forwarded_hops(headers).count();
    let proxies = service.settings.proxies_before(Some(peer.ip()));
    match (hops.cmp(&proxies), service.settings.trusted_proxies) {
        (Ordering::Greater, None) => Some(t!(
            "TRUSTED_PROXIES is not set, but this page came through {proxies}, so all guests share one limit. Set it to {proxies}.",
            proxies = hops,
        )),
        (Ordering::Greater, Some(setting)) => Some(t!(
            "TRUSTED_PROXIES is {setting}, but this page came through {proxies}, so all guests share one limit. Set it to {proxies}.",
            setting,
            proxies = hops,
        )),
        (Ordering::Less, Some(setting)) => Some(t!(
            "TRUSTED_PROXIES is {setting}, but this page came through {proxies}, so a guest can pass for many. Set it to {proxies}.",
            setting,
            proxies = hops,
        )),
        (Ordering::Less, None) | (Ordering::Equal, _) => None,
    }
}
