//! What a guest has typed since sending a form to the shared book, until it is saved or given up. It outlasts its tab,
//! so that an allergy which was added after a lost reply is not dropped in silence.

use base::t;
use booking::{Booking, BookingId};
use restaurant::Venue;
use web::platform::storage::Slot;
use web::platform::{clock, location};
use web::t_html;
use web::ui::{Shared, Tone, notice, phone_link};
use yew::prelude::*;

use super::saved_draft;
use crate::state::Draft;

/// The key is that of an unanswered attempt, and then the id of the booking that came of it.
fn slot(key: &BookingId) -> Slot<Draft> {
    Slot::lasting(&format!("later-edits/{key}"))
}

pub fn of(key: &BookingId) -> Option<Draft> {
    slot(key).load().ok().flatten()
}

/// Without storage, the form has them for as long as it is open.
pub fn keep(key: &BookingId, draft: &Draft) {
    let _ = slot(key).save(draft);
}

pub fn forget(key: &BookingId) {
    let _ = slot(key).clear();
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub booking: Shared<Booking>,
    pub venue: Shared<Venue>,
}

/// Says which edits a booking lacks, if it lacks any, with the way to send them.
#[component]
pub fn UnsavedEdits(Props { booking, venue }: &Props) -> Html {
    let redraw = use_force_update();
    let restaurant = &venue.restaurant;
    let Some(kept) = of(&booking.id) else { return Html::default() };
    let Some(draft) = kept.left_over(booking, restaurant).filter(|_| booking.is_still_to_come(clock::now())) else {
        forget(&booking.id);
        return Html::default();
    };
    let id = booking.id.clone();
    let discard = move |_| {
        forget(&id);
        let _ = saved_draft::slot(Some(&id)).clear();
        redraw.force_update();
    };
    let id = booking.id.clone();
    let review = move |_| {
        // The form then starts from the edits that are kept here.
        let _ = saved_draft::slot(Some(&id)).clear();
        location::go(&format!("#/bookings/{id}/change"));
    };
    let can_be_changed = booking.can_be_changed(&restaurant.online, clock::now());
    let content = html! {
        <>
            <p><strong>{ t!("We do not have what you altered after sending this:") }</strong></p>
            <ul class="problems">{ for draft.unsaved_in_words(booking).into_iter().map(|words| html! { <li>{ words }</li> }) }</ul>
            if !can_be_changed {
                <p>{ t_html!("To tell us, please phone {phone}.", phone = phone_link(&restaurant.phone)) }</p>
            }
            <div class="actions">
                if can_be_changed { <button class="button primary" onclick={review}>{ t!("Review and save") }</button> }
                <button class="button" onclick={discard}>{ t!("Discard these edits") }</button>
            </div>
        </>
    };
    notice(Tone::Trouble, content)
}
