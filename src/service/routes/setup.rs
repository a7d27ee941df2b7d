//! The set-up check.

use std::cmp::Ordering;
use std::net::SocketAddr;
use std::sync::atomic;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::HeaderMap;
use base::t;
use exchange::stripe::Call;
use restaurant::{SetupItem, is_example};

use super::Shared;
use super::description::*;
use super::error::Answer;
use crate::stripe::Failure;
use crate::{Service, deadline, mail};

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
    let failure = mail::status(&service)
        .await?
        .failure
        .map(|failure| t!("Some mail is not going out: {cause}", cause = failure.cause));
    items.extend([
        SetupItem { topic: t!("Mail").into(), missing: mail_fault(&service).or(failure) },
        SetupItem::new(
            t!("Site address"),
            settings.site_url().is_none_or(is_example),
            t!("Mail has no links that work, and shared links no picture. Start the service with your own SITE_URL."),
        ),
        SetupItem { topic: t!("Proxy setting").into(), missing: proxy_fault(&service, peer, &headers) },
        SetupItem { topic: t!("Database").into(), missing: write_fault },
    ]);
    items.extend(payments(&service).await);
    Ok(Json(items))
}

/// Only for a house that has begun to set up Stripe, or makes guests pay before it confirms.
async fn payments(service: &Service) -> Vec<SetupItem> {
    let venue = service.files.venue();
    let secret = service.settings.stripe_secret();
    let mut items = Vec::new();
    if let Some(stripe) = &service.stripe {
        let answer = deadline::paused(stripe.send(&Call::any_session())).await;
        let missing = match answer {
            Err(Failure::BadKey) => Some(
                t!("Stripe does not take STRIPE_SECRET_KEY, so no one can pay. Copy the secret key from Stripe again.")
                    .into(),
            ),
            Err(failure) => Some(t!("The key could not be checked. {cause}", cause = failure.to_string())),
            Ok(_) => {
                stripe.is_in_test_mode().then(|| t!("The key is for test mode, so no real money is taken.").into())
            }
        };
        items.push(SetupItem { topic: t!("Stripe key").into(), missing });
    } else if venue.restaurant.deposits().any(|terms| terms.pay_minutes.is_some()) {
        let house_link = venue.restaurant.terms.deposit.as_ref().and_then(|terms| terms.link.as_ref());
        let lacks_link = venue.restaurant.deposits().any(|terms| terms.pay_minutes.is_some() && terms.link.is_none());
        let advice = t!(
            "Guests must pay before they are confirmed, and have no page to pay at. Start the service with STRIPE_SECRET_KEY."
        );
        items.push(SetupItem::new(t!("Stripe key"), lacks_link && house_link.is_none(), advice));
    }
    if service.stripe.is_some() || secret.is_some() {
        let missing = match secret {
            None => Some(t!(
                "Refunds and disputes at Stripe do not show here, and payments may show late. Start the service with STRIPE_WEBHOOK_SECRET."
            )),
            Some(secret)
                if !secret.starts_with("whsec_") || service.has_refused_an_event.load(atomic::Ordering::Relaxed) =>
            {
                Some(t!(
                    "STRIPE_WEBHOOK_SECRET does not fit Stripe's events. Copy the endpoint's signing secret again."
                ))
            }
            Some(_) => None,
        };
        items.push(SetupItem { topic: t!("Stripe webhook").into(), missing: missing.map(String::from) });
    }
    items
}

fn mail_fault(service: &Service) -> Option<String> {
    let settings = &service.settings;
    let Some(mailer) = &service.mailer else {
        return Some(t!("Guests get no confirmation or reminder. Start the service with SMTP_URL.").into());
    };
    match settings.mail_from.as_deref() {
        _ if mailer.sender(&service.files.venue().restaurant).is_none() => Some(
            t!("Guests get no mail, since it has no sender. Give your email address in the studio, under Details.")
                .into(),
        ),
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
