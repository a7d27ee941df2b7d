//! Taking money through Stripe: the calls that the outbox owes, and asking how a payment page stands.

mod client;
mod work;

pub use client::{Failure, Stripe};
pub use work::run;

use std::time::Duration;

use booking::Booking;
use booking::store::{Store, StoreError};
use exchange::stripe::{Call, SessionNews};
use tokio::time::{Instant, sleep, timeout};

use crate::{Service, deadline};

/// How long a guest waits for Stripe. After that they are answered without it, and their page asks again.
const GUESTS_PATIENCE: Duration = Duration::from_secs(3);
const LOOK_EVERY: Duration = Duration::from_millis(40);

/// The booking once Stripe has made the page that it asks for, or as it stands when that takes too long.
pub async fn with_page(service: &Service, mut booking: Booking) -> Booking {
    let is_being_made =
        |booking: &Booking| booking.deposit.iter().flat_map(|deposit| &deposit.page).any(|page| page.session.is_none());
    let until = Instant::now() + GUESTS_PATIENCE;
    while is_being_made(&booking) && Instant::now() < until {
        let look = async {
            sleep(LOOK_EVERY).await;
            timeout(GUESTS_PATIENCE, service.store.find(&booking.id)).await
        };
        let Ok(Ok(Some(latest))) = deadline::paused(look).await else { break };
        booking = latest;
    }
    booking
}

/// The booking with any payment that Stripe has and has not yet told of. A guest's return from Stripe proves nothing,
/// so their page asks, as often as [`Stripe::may_ask_about`] allows.
pub async fn caught_up(service: &Service, booking: Booking) -> Result<Booking, StoreError> {
    let is_due = |session: &str| service.stripe.as_ref().is_some_and(|stripe| stripe.may_ask_about(session));
    if booking.payment_session().is_some_and(is_due) && ask_about(service, &booking).await? {
        return Ok(service.store.find(&booking.id).await?.unwrap_or(booking));
    }
    Ok(booking)
}

/// Asks how a booking's page stands, and says whether its payer has finished. If Stripe does not answer, its event will.
pub async fn ask_about(service: &Service, booking: &Booking) -> Result<bool, StoreError> {
    let Some((stripe, session)) = service.stripe.as_ref().zip(booking.payment_session()) else { return Ok(false) };
    let answer = deadline::paused(timeout(GUESTS_PATIENCE, stripe.send(&Call::session(session)))).await;
    let news = answer.ok().and_then(Result::ok).and_then(|session| SessionNews::read(&session, false).ok()?);
    let Some(news) = news else { return Ok(false) };
    hear(service, &news).await.map(|()| true)
}

/// Takes in what has come of a session, however the book has learnt of it.
pub async fn hear(service: &Service, news: &SessionNews) -> Result<(), StoreError> {
    service.store.hear_of_session(news, service.recipients(), service.context(&service.files.venue())).await
}
