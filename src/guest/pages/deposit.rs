//! A stored booking's money: how it stands, by when and where to pay, and what has gone back.

use base::t;
use base::time::Instant;
use booking::Booking;
use booking::deposit::{self, Deposit, DepositState};
use booking::report::Takings;
use markup::{fact, own_words, phone_link, t_html};
use restaurant::Restaurant;
use wording::payment;
use yew::prelude::*;

/// What the page can do about paying.
#[derive(Default)]
pub struct Controls {
    /// The button that asks the shared book for a page at Stripe.
    pub pay: Html,
    /// The time that is left, running.
    pub time_left: Html,
}

/// For the receipt.
pub fn panel(booking: &Booking, is_on_device: bool, restaurant: &Restaurant, now: Instant, controls: Controls) -> Html {
    let zone = &restaurant.hours.zone;
    let (words, deadline) = (in_words(booking, now), payment::deadline(booking, zone));
    let Some(deposit) = booking.deposit.as_ref().filter(|_| words.is_some() || deadline.is_some()) else {
        return Html::default();
    };
    let policy = &restaurant.terms.policy;
    let advice = match is_on_device {
        true => t!("Pay once we have replied, and only once: this page does not learn of your payment."),
        false => t!("If you have paid already, do not pay again. It shows here once we have it."),
    };
    let through_stripe = (deposit.through_stripe && !is_on_device).then_some(controls.pay);
    html! {
        <section class="card stack deposit" aria-labelledby="deposit">
            <h2 id="deposit">{ wording::deposit::name(booking) }</h2>
            <p role="status">{ words }</p>
            if let Some(deadline) = deadline {
                <p class="time-left"><span>{ deadline }</span>{ " " }{ controls.time_left }</p>
            }
            if booking.due().is_some() {
                if let Some(way) = pay_link(booking, restaurant, now).or(through_stripe) {
                    <div class="actions">{ way }</div>
                } else {
                    <p>{ t_html!("To pay it, phone {phone}.", phone = phone_link(&restaurant.phone)) }</p>
                }
                <p class="quiet">{ advice }</p>
            }
            { statement(booking, deposit) }
            if let Some(terms) = payment::refund_terms_of(booking, zone, now) { <p class="quiet">{ terms }</p> }
            if !policy.is_empty() { <p class="quiet">{ own_words(policy) }</p> }
        </section>
    }
}

/// What was paid, returned and kept, once the booking does not simply need it all.
fn statement(booking: &Booking, deposit: &Deposit) -> Html {
    let Takings { taken, refunded, kept, .. } = Takings::of([booking], &deposit.pricing);
    let row = |name, amount| fact(name, deposit.pricing.show(amount));
    html! {
        if refunded.0 > 0 || kept.0 > 0 || taken > deposit.amount {
            <dl class="facts">
                { row(t!(context = "an amount", "Paid"), taken) }
                { row(t!(context = "an amount", "Refunded"), refunded) }
                { row(t!(context = "an amount, by the restaurant", "Kept"), kept) }
            </dl>
        }
    }
}

/// Nothing is asked for once the sitting is over.
pub fn in_words(booking: &Booking, now: Instant) -> Option<String> {
    let is_owed = matches!(booking.deposit_state()?, DepositState::Due(_) | DepositState::Pending(_));
    wording::deposit::for_guest(booking).filter(|_| !is_owed || now < booking.sitting.span.end)
}

/// The owner's link opens beside this page, which then shows the payment arriving. Stripe's page leads back here, and
/// may stand in no frame.
pub fn pay_link(booking: &Booking, restaurant: &Restaurant, now: Instant) -> Option<Html> {
    let own = deposit::payment_link(booking, restaurant).map(|href| (href, "_blank"));
    let at_stripe = || Some((booking.payment_deadline().and(booking.payment_url.clone())?, "_top"));
    let (href, target) = own.or_else(at_stripe).filter(|_| now < booking.sitting.span.end)?;
    Some(
        html! { <a class="button primary" {href} {target} rel="noopener noreferrer">{ wording::deposit::pay(booking) }</a> },
    )
}
