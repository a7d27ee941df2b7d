//! What becomes of the booking page's draft when its guest waits for a table, and then gets one.

use base::t;
use base::versioned::Versioned;
use booking::{Booking, BookingId};
use restaurant::{Restaurant, Venue};
use serde::{Deserialize, Serialize};
use weather::Weather;
use web::platform::storage::Slot;
use web::platform::{clock, location};
use web::ui::{Tone, notice};
use yew::prelude::*;

use crate::state::Draft;
use crate::view::saved_draft;

/// The entry that this tab's draft has become.
#[derive(Serialize, Deserialize)]
struct WaitingAs(BookingId);

impl Versioned for WaitingAs {
    const VERSION: u32 = 1;
}

fn slot() -> Slot<WaitingAs> {
    Slot::for_this_tab("waiting-as")
}

pub fn note_entry(entry: &Booking) {
    let _ = slot().save(&WaitingAs(entry.id.clone()));
}

/// Once an entry has become a booking, its draft would only book a second table. Its food has not been ordered, and stays.
pub fn clear_draft_if_booked(booking: &Booking, venue: &Venue) {
    if booking.status.is_entry() || slot().load().ok().flatten().is_none_or(|WaitingAs(id)| id != booking.id) {
        return;
    }
    let _ = slot().clear();
    let is_its_own = |draft: &Draft| draft.unanswered.is_none() && draft.date == Some(booking.sitting.date);
    if let Some(Draft { items, .. }) = saved_draft::slot(None).load().ok().flatten().filter(is_its_own) {
        let context = booking::Context { venue, now: clock::now(), weather: Weather::UNKNOWN };
        let _ = saved_draft::slot(None).save(&Draft { items, ..Draft::blank(&context.situation(&[], None)) });
    }
}

/// The way to order that food with the booking.
pub fn food_to_add(booking: &Booking, restaurant: &Restaurant) -> Html {
    let came_of_waiting = booking.waitlist.is_some() && !booking.status.is_entry() && booking.order.lines.is_empty();
    let has_only_food = |draft: &Draft| !draft.items.is_empty() && draft.time.is_none();
    let draft = came_of_waiting.then(|| saved_draft::slot(None).load().ok().flatten()).flatten().filter(has_only_food);
    let Some(draft) = draft.filter(|_| booking.can_be_changed(&restaurant.online, clock::now())) else {
        return Html::default();
    };
    let booking = booking.clone();
    let onclick = move |_| {
        let change = Draft { items: draft.items.clone(), ..Draft::of(&booking) };
        if saved_draft::slot(Some(&booking.id)).save(&change).is_ok() {
            let _ = saved_draft::slot(None).clear();
        }
        location::go(&format!("#/bookings/{}/change", booking.id));
    };
    let content = html! {
        <>
            <p>{ t!("The food that you chose before you joined the waitlist is not ordered yet.") }</p>
            <div class="actions"><button class="button" {onclick}>{ t!("Add that food") }</button></div>
        </>
    };
    notice(Tone::Info, content)
}
