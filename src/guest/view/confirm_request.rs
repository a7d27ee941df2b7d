//! A request or an offer that its guest can confirm. Opening the link changes nothing, since mail scanners follow links.

use base::t;
use booking::Booking;
use booking::store::StoreError;
use restaurant::{Restaurant, Venue};
use web::platform::{clock, location};
use web::store::{Follower, SharedStore};
use web::t_html;
use web::ui::{Shared, Tone, notice, phone_link};
use wording::write_failure;
use yew::prelude::*;

use super::draft_links::ChangeLink;
use super::proof::use_proof;
use super::standing::standing;
use crate::pages::phone_us;
use crate::pages::receipt::one_more_step;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub booking: Shared<Booking>,
    pub service: SharedStore,
    pub venue: Shared<Venue>,
}

enum Stage {
    Resting,
    Sending,
    /// The book has confirmed it. The page may not have seen that yet.
    Confirmed,
    Failed(StoreError),
}

#[component]
pub fn ConfirmRequest(Props { booking, service, venue }: &Props) -> Html {
    let stage = use_state(|| Stage::Resting);
    let restaurant = &venue.restaurant;
    let standing = standing(booking, venue, false);
    let Some(proof) = use_proof(booking) else {
        return standing.awaiting_its_link(Some(html! { <ChangeLink {booking} /> }));
    };
    let confirm = {
        let (stage, service, id) = (stage.setter(), service.clone(), booking.id.clone());
        move |_| {
            let (stage, service, id, proof) = (stage.clone(), service.clone(), id.clone(), proof.clone());
            stage.set(Stage::Sending);
            wasm_bindgen_futures::spawn_local(async move {
                let outcome = service.confirm_request(&id, &proof).await;
                outcome.iter().flat_map(|booking| &booking.payment_url).for_each(|page| location::leave_for(page));
                stage.set(outcome.map_or_else(Stage::Failed, |_| Stage::Confirmed));
                Follower::tell_all();
            });
        }
    };
    let is_spent = matches!(*stage, Stage::Sending | Stage::Confirmed);
    let outcome = match &*stage {
        Stage::Resting | Stage::Sending => Html::default(),
        // It may still have to be paid for.
        Stage::Confirmed if booking.deposit.is_some() || booking.status.is_entry() => Html::default(),
        Stage::Confirmed => notice(Tone::Good, t!("It is confirmed.")),
        Stage::Failed(error) if error.is_verdict() => return one_more_step(failure(error, booking, restaurant)),
        Stage::Failed(error) => failure(error, booking, restaurant),
    };
    let button = html! {
        <button class="button primary" aria-disabled={is_spent.then_some("true")}
            onclick={(!is_spent).then(|| Callback::from(confirm))}>
            { t!("Confirm my booking") }
        </button>
    };
    standing.confirming(button, outcome)
}

/// What went wrong, and what the guest can still do. The phone number is given once.
fn failure(error: &StoreError, booking: &Shared<Booking>, restaurant: &Restaurant) -> Html {
    let words = write_failure(error, t!("We could not tell yet whether it was confirmed."), "");
    let can_be_changed = booking.can_be_changed(&restaurant.online, clock::now());
    let phone = (!phone_us::gives_number(&words, error, restaurant)).then(|| phone_link(&restaurant.phone));
    let advice = match (can_be_changed, phone) {
        (true, Some(phone)) => {
            Some(t_html!("You can change your request to another time or table, or phone {phone}.", phone))
        }
        (true, None) => Some(t!("You can change your request to another time or table.").into()),
        (false, phone) => phone.map(|phone| t_html!("We can help on {phone}.", phone)),
    };
    html! {
        <>
            { notice(Tone::Trouble, phone_us::failed(&words, error, restaurant)) }
            if let Some(advice) = advice { <p>{ advice }</p> }
            if can_be_changed { <div class="actions"><ChangeLink {booking} /></div> }
        </>
    }
}
