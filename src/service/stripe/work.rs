//! Makes the calls that the outbox owes. One leaves it only once Stripe has done or refused it, and the book knows.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use base::versioned;
use booking::deposit::{PageAnswer, PaymentNews, RefundState, StripeCall};
use booking::store::{Store, StoreError};
use booking::{Booking, BookingId};
use exchange::stripe::{Call, PageWords, SessionNews, read_page, read_refund};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use wording::prelude::*;

use super::{Failure, Stripe};
use crate::deadline::bounded;
use crate::store::calls::{self, QueuedCall};
use crate::store::{Extras, outbox};
use crate::{Fatal, Service};

/// How many calls one copy makes side by side. A sandbox allows 25 a second.
const LANES: usize = 8;
/// A write wakes its own copy. An idle copy looks this often, for what another left as it died.
const LONGEST_REST: Duration = Duration::from_secs(30);
const SHORTEST_REST: Duration = Duration::from_millis(50);
/// Stripe may forget an idempotency key after 24 hours. A refund older than this is looked for before it is made.
const KEY_MINUTES: i64 = 12 * 60;

/// Makes each call as it falls due. It returns only when the database fails.
pub async fn run(service: &Arc<Service>) -> Result<(), Fatal> {
    let pool = service.store.pool();
    let lanes = Arc::new(Semaphore::new(LANES));
    // A restart is how a wrong key is mended.
    bounded(outbox::retry_failed_now(pool)).await?;
    loop {
        crate::freshening::prepare(service).await;
        let lane = Arc::clone(&lanes).acquire_owned().await?;
        let Some(queued) = bounded(calls::claim(pool)).await? else {
            let rest = bounded(calls::until_next(pool)).await?.unwrap_or(LONGEST_REST);
            let _ = timeout(rest.clamp(SHORTEST_REST, LONGEST_REST), service.store.stripe_bell.notified()).await;
            continue;
        };
        let service = Arc::clone(service);
        tokio::spawn(async move {
            let pool = service.store.pool();
            // If the database is what failed, the claim runs out instead.
            let _ = match attempt(&service, &queued).await {
                Ok(()) => queued.remove(pool).await,
                Err(cause) => {
                    tracing::warn!(call_id = queued.id, attempts = queued.attempts, %cause, "a call to Stripe will be tried again");
                    queued.put_off(pool).await
                }
            };
            service.store.stripe_bell.notify_one();
            drop(lane);
        });
    }
}

async fn attempt(service: &Service, queued: &QueuedCall) -> Result<(), Fatal> {
    let stripe = service.stripe.as_ref().ok_or("there is no key")?;
    let call = versioned::decode(&queued.call).map_err(|why| format!("it {why}"))?;
    let found = service.store.find(&BookingId(queued.booking.clone())).await.map_err(in_english)?;
    let Some(booking) = found else { return Ok(()) };
    match call {
        StripeCall::OpenPage(number) => open_page(service, stripe, &booking, number).await,
        StripeCall::ClosePage(session) => close_page(service, stripe, &session).await,
        StripeCall::Refund { payment, number } => refund(service, stripe, &booking, &payment, number).await,
    }
}

/// No one learns the address of a page that the booking has stopped wanting meanwhile, so that needs no ending.
async fn open_page(service: &Service, stripe: &Stripe, booking: &Booking, number: u32) -> Result<(), Fatal> {
    let Some(deposit) = &booking.deposit else { return Ok(()) };
    let Some(page) = deposit.page.as_ref().filter(|page| page.number == number && page.session.is_none()) else {
        return Ok(());
    };
    let venue = service.files.venue();
    let languages = &venue.restaurant.languages;
    let lang = booking.lang.clone().unwrap_or_else(|| languages.house());
    let (title, description) = languages
        .for_guest(booking.lang.as_ref(), catalogues::find)
        .apply(|| wording::payment::for_stripe(booking, &venue.restaurant));
    let own_address = || format!("http://{}", SocketAddr::new(service.settings.bind, service.settings.port));
    let site = service.settings.site_url().map_or_else(own_address, String::from);
    let back = format!("{site}/{}", exchange::letter::page_of(booking, ""));
    let words = PageWords { lang: lang.code(), title: &title, description: &description, back: &back };
    let made = match stripe.send(&Call::open_page(booking, page, &deposit.pricing.currency, &words)).await {
        Ok(session) => Some(read_page(&session)?),
        Err(Failure::Refused(code)) => {
            tracing::error!(code, "Stripe refused to make a payment page");
            None
        }
        Err(failure) => return Err(failure.into()),
    };
    let (answer, context) = (PageAnswer { number, made }, service.context(&venue));
    service.store.apply(&booking.id, &answer, context, Extras::default()).await.map(drop).map_err(in_english)
}

/// A session that can no longer be ended may have been paid at the last moment.
async fn close_page(service: &Service, stripe: &Stripe, session: &str) -> Result<(), Fatal> {
    let as_it_stands = match stripe.send(&Call::close_page(session)).await {
        Ok(_) => return Ok(()),
        Err(Failure::BadKey) => return Err(Failure::BadKey.into()),
        Err(_) => match stripe.send(&Call::session(session)).await {
            Err(Failure::Refused(_)) => return Ok(()),
            answer => answer?,
        },
    };
    match SessionNews::read(&as_it_stands, false)? {
        Some(news) => super::hear(service, &news).await.map_err(in_english),
        None if as_it_stands["status"] == "open" => Err("its session is still open".into()),
        None => Ok(()),
    }
}

async fn refund(service: &Service, stripe: &Stripe, booking: &Booking, id: &str, number: u32) -> Result<(), Fatal> {
    let payment = booking.deposit.iter().flat_map(|deposit| &deposit.payments).find(|payment| payment.id == id);
    let Some((payment, intent)) = payment.and_then(|payment| Some((payment, payment.intent.as_deref()?))) else {
        return Ok(());
    };
    let is_owed = |own: &&booking::deposit::Refund| own.number == Some(number) && own.state == RefundState::Asked;
    let Some(asked) = payment.refunds.iter().find(is_owed) else { return Ok(()) };
    let answer = async {
        if asked.since.plus_minutes(KEY_MINUTES) <= service.now() {
            let listed = stripe.send(&Call::refunds(intent)).await?;
            let is_it = |refund: &&serde_json::Value| matches!(read_refund(refund), Ok(PaymentNews::Refund { number: theirs, .. }) if theirs == Some(number));
            if let Some(made) = listed["data"].as_array().into_iter().flatten().find(is_it) {
                return Ok(made.clone());
            }
        }
        stripe.send(&Call::refund(payment, intent, number, asked.amount)).await
    };
    let news = match answer.await.map(|made| read_refund(&made)) {
        Ok(Ok(PaymentNews::Refund { id, amount, failure, .. })) => {
            PaymentNews::Refund { number: Some(number), id, amount, failure }
        }
        Ok(news) => news?,
        Err(Failure::Refused(code)) => {
            PaymentNews::Refund { number: Some(number), id: None, amount: asked.amount, failure: Some(code) }
        }
        Err(failure) => return Err(failure.into()),
    };
    service.store.hear_of_payment(intent, &news, service.context(&service.files.venue())).await.map_err(in_english)
}

fn in_english(error: StoreError) -> Fatal {
    error.in_english().into()
}
