//! The shared book's pages for a party whose diners each choose their own food. They need no wasm.

mod choosing;
mod organising;

pub use choosing::{Choosing, read_choice};
pub use organising::{Organising, place_cards};

use base::t;
use base::text::people;
use booking::store::StoreError;
use booking::{Booking, Status};
use markup::{Tone, notice};
use restaurant::Restaurant;
use wording::write_failure;
use yew::prelude::*;

use super::phone_us;

/// `Friday 17 December, 19:00 · 25 people`, which is all that a diner is told of the booking.
fn occasion(booking: &Booking, restaurant: &Restaurant) -> Html {
    html! { <p>{ format!("{} · {}", booking.sitting.in_words(&restaurant.hours.zone), people(booking.guests)) }</p> }
}

fn failure(error: Option<&StoreError>, restaurant: &Restaurant) -> Html {
    let Some(error) = error else { return Html::default() };
    let words = write_failure(error, t!("We could not tell whether that was done."), t!("Nothing was changed."));
    html! { <div id="refusal" tabindex="-1" autofocus=true>{ notice(Tone::Trouble, phone_us::failed(&words, error, restaurant)) }</div> }
}

/// Until when diners can choose, or that they no longer can.
fn standing(booking: &Booking, restaurant: &Restaurant, is_open: bool) -> Html {
    match booking.diners_deadline(restaurant).filter(|_| is_open) {
        Some(deadline) => {
            html! { <p class="quiet">{ wording::diners::deadline(deadline, &restaurant.hours.zone) }</p> }
        }
        None if matches!(booking.status, Status::Requested | Status::AwaitingPayment) => {
            notice(Tone::Info, t!("This booking is waiting to be confirmed. You can choose once it is."))
        }
        None if !booking.status.holds_tables() => notice(Tone::Info, t!("This booking no longer stands.")),
        None => {
            let refusal = booking::Refusal::DinersClosed { phone: restaurant.phone.clone() };
            notice(Tone::Info, phone_us::refused(&refusal, restaurant))
        }
    }
}
