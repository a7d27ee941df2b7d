//! A stored booking's deposit: how it stands, and where to pay it.

use base::t;
use booking::Booking;
use booking::deposit::{self, DepositState};
use restaurant::Restaurant;
use web::platform::clock;
use web::store::Book;
use web::t_html;
use web::ui::{own_words, phone_link};
use yew::prelude::*;

use super::my_bookings::StoredBooking;

/// For the receipt.
pub fn panel(StoredBooking { booking, book, .. }: &StoredBooking, restaurant: &Restaurant) -> Html {
    let Some(words) = in_words(booking) else { return Html::default() };
    let policy = &restaurant.terms.policy;
    let advice = match book {
        Book::Device(_) => t!("Pay once we have replied, and only once: this page does not learn of your payment."),
        Book::Shared(_) => t!("If you have paid already, do not pay again. It shows here once we have it."),
    };
    html! {
        <section class="card stack deposit" aria-labelledby="deposit">
            <h2 id="deposit">{ t!("Deposit") }</h2>
            <p role="status">{ words }</p>
            if is_due(booking) {
                if let Some(link) = pay_link(booking, restaurant) {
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
pub fn in_words(booking: &Booking) -> Option<String> {
    let is_owed = matches!(booking.deposit_state()?, DepositState::Due(_) | DepositState::Pending(_));
    wording::deposit::for_guest(booking).filter(|_| !is_owed || is_to_come(booking))
}

/// It opens beside this page, which then shows the payment arriving.
pub fn pay_link(booking: &Booking, restaurant: &Restaurant) -> Option<Html> {
    let href = deposit::payment_link(booking, restaurant).filter(|_| is_to_come(booking))?;
    Some(
        html! { <a class="button primary" {href} target="_blank" rel="noopener noreferrer">{ t!("Pay the deposit") }</a> },
    )
}

fn is_due(booking: &Booking) -> bool {
    matches!(booking.deposit_state(), Some(DepositState::Due(_)))
}

fn is_to_come(booking: &Booking) -> bool {
    clock::now() < booking.sitting.span.end
}
