//! A request that its guest can confirm. Opening the link changes nothing, since mail scanners follow links.

use base::t;
use booking::Booking;
use booking::store::StoreError;
use restaurant::{Restaurant, Venue};
use web::platform::clock;
use web::store::{Follower, SharedStore};
use web::t_html;
use web::ui::{Shared, Tone, notice, phone_link};
use wording::write_failure;
use yew::prelude::*;

use super::book::phone_us;
use super::draft_links::ChangeLink;
use super::proof::use_proof;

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
    let Some(proof) = use_proof(booking) else { return card(how_to_get_the_link(booking, restaurant)) };
    let confirm = {
        let (stage, service, id) = (stage.setter(), service.clone(), booking.id.clone());
        move |_| {
            let (stage, service, id, proof) = (stage.clone(), service.clone(), id.clone(), proof.clone());
            stage.set(Stage::Sending);
            wasm_bindgen_futures::spawn_local(async move {
                stage.set(service.confirm_request(&id, &proof).await.map_or_else(Stage::Failed, |_| Stage::Confirmed));
                Follower::tell_all();
            });
        }
    };
    let is_spent = matches!(*stage, Stage::Sending | Stage::Confirmed);
    let outcome = match &*stage {
        Stage::Resting | Stage::Sending => Html::default(),
        Stage::Confirmed => notice(Tone::Good, t!("It is confirmed.")),
        Stage::Failed(error) => failure(error, booking, restaurant),
    };
    let when = booking.sitting.in_words(&restaurant.hours.zone);
    card(html! {
        <>
            <p>{ t!("Confirm, and we will keep your table for {when}.", when) }</p>
            <div class="actions">
                <button class="button primary" aria-disabled={is_spent.then_some("true")}
                    onclick={(!is_spent).then(|| Callback::from(confirm))}>
                    { t!("Confirm my booking") }
                </button>
            </div>
            { outcome }
        </>
    })
}

fn card(content: Html) -> Html {
    html! {
        <section class="card stack" aria-labelledby="confirm-request">
            <h2 id="confirm-request">{ t!("One more step") }</h2>
            { content }
        </section>
    }
}

/// The page cannot know whether the restaurant's mail arrives, so it promises none.
fn how_to_get_the_link(booking: &Shared<Booking>, restaurant: &Restaurant) -> Html {
    let phone = phone_link(&restaurant.phone);
    let why = t!("We ask because many bookings have come from your network today. No table is held yet.");
    let step = match booking.contact.email.as_str() {
        "" if !booking.can_be_changed(&restaurant.online, clock::now()) => {
            let step = t_html!("To confirm your table, please phone us on {phone}.", phone);
            return html! { <><p><strong>{ step }</strong></p><p>{ why }</p></> };
        }
        "" => t!("Add your email address, and look for a message from us.").into(),
        email => t!("Look for a message from us at {email}.", email),
    };
    html! {
        <>
            <p><strong>{ step }</strong>{ " " }{ t!("Its link confirms your table at once.") }</p>
            if booking.contact.email.is_empty() {
                <div class="actions"><ChangeLink {booking} /></div>
            }
            <p>
                { why }{ " " }
                { t_html!("If no message comes, this page will show our answer, or you can phone {phone}.", phone) }
            </p>
        </>
    }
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
