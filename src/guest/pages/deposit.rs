//! A stored booking's deposit: how it stands, and where to pay it.

use base::t;
use base::time::Instant;
use booking::Booking;
use booking::deposit::{self, DepositState};
use markup::t_html;
use markup::{own_words, phone_link};
use restaurant::Restaurant;
use yew::prelude::*;

/// For the receipt.
pub fn panel(booking: &Booking, is_on_device: bool, restaurant: &Restaurant, now: Instant) -> Html {
    let Some(words) = in_words(booking, now) else { return Html::default() };
    let policy = &restaurant.terms.policy;
    let advice = match is_on_device {
        true => t!("Pay once we have replied, and only once: this page does not learn of your payment."),
        false => t!("If you have paid already, do not pay again. It shows here once we have it."),
    };
    html! {
        <section class="card stack deposit" aria-labelledby="deposit">
            <h2 id="deposit">{ t!("Deposit") }</h2>
            <p role="status">{ words }</p>
            if is_due(booking) {
                if let Some(link) = pay_link(booking, restaurant, now) {
                    <div class="actions">{ link }</div>
                } else {
                    <p>{ t_html!("To pay it, phone {phone}.", phone = phone_link(&restaurant.phone)) }</p>
                }
                <p class="quiet">{ advice }</p>
            }
            if !policy.is_empty() { <p class="quiet">{ own_words(policy) }</p> }
        </section>
    }
}

/// Nothing is asked for once the sitting is over.
pub fn in_words(booking: &Booking, now: Instant) -> Option<String> {
    let is_owed = matches!(booking.deposit_state()?, DepositState::Due(_) | DepositState::Pending(_));
    wording::deposit::for_guest(booking).filter(|_| !is_owed || now < booking.sitting.span.end)
}

/// It opens beside this page, which then shows the payment arriving.
pub fn pay_link(booking: &Booking, restaurant: &Restaurant, now: Instant) -> Option<Html> {
    let href = deposit::payment_link(booking, restaurant).filter(|_| now < booking.sitting.span.end)?;
    Some(
        html! { <a class="button primary" {href} target="_blank" rel="noopener noreferrer">{ t!("Pay the deposit") }</a> },
    )
}

fn is_due(booking: &Booking) -> bool {
    matches!(booking.deposit_state(), Some(DepositState::Due(_)))
}
