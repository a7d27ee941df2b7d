//! What the link that takes back a consent leads to. Opening it changes nothing, since mail scanners follow links.

use base::t;
use web::store::{Book, Follower};
use web::ui::{Tone, notice, use_location};
use wording::write_failure;
use yew::prelude::*;

use super::my_bookings::StoredBooking;
use crate::pages::receipt::{ASKS_TO_WITHDRAW, HAS_WITHDRAWN, withdrawing};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kept: StoredBooking,
}

#[component]
pub fn ConsentPanel(Props { kept: StoredBooking { booking, book, .. } }: &Props) -> Html {
    let place = use_location();
    let outcome = use_state(|| None::<Result<(), String>>);
    let (Book::Shared(service), Some(reply @ (ASKS_TO_WITHDRAW | HAS_WITHDRAWN))) = (book, place.get("reply")) else {
        return Html::default();
    };
    let is_done = reply == HAS_WITHDRAWN || *outcome == Some(Ok(()));
    let trouble = html! { if let Some(Err(words)) = (*outcome).clone() { { notice(Tone::Trouble, words) } } };
    let (service, id) = (service.clone(), booking.id.clone());
    let onclick = move |_| {
        let (service, id, outcome) = (service.clone(), id.clone(), outcome.setter());
        wasm_bindgen_futures::spawn_local(async move {
            let in_words = |error| {
                write_failure(&error, t!("We could not tell whether that was done."), t!("Nothing was changed."))
            };
            outcome.set(Some(service.withdraw_consents(&id).await.map(drop).map_err(in_words)));
            Follower::tell_all();
        });
    };
    let button = html! { <button class="button primary" {onclick}>{ t!("Take back my consent") }</button> };
    withdrawing(booking, is_done, button, trouble)
}
