//! What the link that takes back a consent leads to. Opening it changes nothing, since mail scanners follow links.

use base::t;
use web::store::{Book, Follower};
use web::ui::{Tone, notice, use_location};
use wording::write_failure;
use yew::prelude::*;

use super::my_bookings::StoredBooking;
use crate::pages::receipt::{ASKS_TO_WITHDRAW, withdrawing};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kept: StoredBooking,
}

#[component]
pub fn ConsentPanel(Props { kept: StoredBooking { booking, book, .. } }: &Props) -> Html {
    let place = use_location();
    let trouble = use_state(String::new);
    let (Book::Shared(service), Some(ASKS_TO_WITHDRAW)) = (book, place.get("reply")) else { return Html::default() };
    let outcome = html! { if !trouble.is_empty() { { notice(Tone::Trouble, (*trouble).clone()) } } };
    let (service, id) = (service.clone(), booking.id.clone());
    let onclick = move |_| {
        let (service, id, trouble) = (service.clone(), id.clone(), trouble.setter());
        wasm_bindgen_futures::spawn_local(async move {
            let failure = service.withdraw_consents(&id).await.err();
            let in_words = |error| {
                write_failure(&error, t!("We could not tell whether that was done."), t!("Nothing was changed."))
            };
            trouble.set(failure.map(in_words).unwrap_or_default());
            Follower::tell_all();
        });
    };
    withdrawing(
        booking,
        html! { <button class="button primary" {onclick}>{ t!("Take back my consent") }</button> },
        outcome,
    )
}
