//! The question before a guest is erased, with every booking that it will touch.

use base::t;
use booking::guests::{Erasure, Guest};
use booking::{Booking, BookingId};
use web::ui::Confirm;
use yew::prelude::*;

use super::{tick, title};
use crate::state::labels;
use crate::view::Desk;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub guest: Guest,
    pub on_yes: Callback<Erasure>,
    pub on_no: Callback<()>,
}

#[component]
pub fn EraseDialog(Props { desk, guest, on_yes, on_no }: &Props) -> Html {
    let ticked = use_state(Vec::<BookingId>::new);
    let (coming, past): (Vec<_>, Vec<_>) =
        guest.bookings.iter().partition(|booking| booking.is_still_to_come(desk.now));
    let going = past.iter().chain(coming.iter().filter(|booking| ticked.contains(&booking.id)));
    let erasure = Erasure { guest: guest.identity.clone(), bookings: Some(going.map(|own| own.id.clone()).collect()) };
    let words = |booking: &Booking| {
        let when = format!("{}, {}", booking.sitting.date.full(), labels::outline(booking, desk.zone()));
        let who = [labels::party(booking), booking.contact.dialable_phone(), booking.contact.email.clone()];
        let who: Vec<_> = who.into_iter().filter(|detail| !detail.is_empty()).collect();
        html! { <span>{ when }<br /><small>{ who.join(" · ") }</small></span> }
    };
    html! {
        <Confirm title={t!("Erase {name}?", name = title(guest))}
            no={t!(context = "do not erase the guest", "Keep them")} yes={t!("Erase for good")} is_final=true
            on_yes={on_yes.reform(move |()| erasure.clone())} {on_no}>
            <p>{ t!("Their record goes, with its standing notes and allergies. This cannot be undone.") }</p>
            if !past.is_empty() {
                <p>
                    { t!(
                        "{count} booking loses every name, number, address and note, in the history too:"
                            | "{count} bookings lose every name, number, address and note, in the history too:",
                        count = past.len(),
                    ) }
                </p>
                <ul class="problems long-list" tabindex="0" aria-label={t!("Bookings to erase")}>
                    { for past.iter().rev().map(|booking| html! { <li>{ words(booking) }</li> }) }
                </ul>
            }
            if !coming.is_empty() {
                <fieldset class="stack">
                    <legend>
                        { t!("{count} booking is not yet over" | "{count} bookings are not yet over", count = coming.len()) }
                    </legend>
                    <p class="quiet">
                        { t!("Unless you tick it, each keeps its details, and takes over their standing allergies and \
                              notes. One that you tick keeps its table, with no name, number or allergies.") }
                    </p>
                    { coming.iter().map(|booking| tick(&ticked, &booking.id, words(booking))).collect::<Html>() }
                </fieldset>
            }
        </Confirm>
    }
}
