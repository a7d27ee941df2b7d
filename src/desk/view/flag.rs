//! A notice above the day, with a button for each thing that it is about.

use base::t;
use booking::Booking;
use web::ui::{Tone, notice};
use yew::prelude::*;

use super::Desk;
use crate::state::{Modal, labels};

pub fn flag(words: String, buttons: Vec<Html>) -> Html {
    notice(Tone::Trouble, html! { <div class="flag"><p>{ words }</p><>{ for buttons }</></div> })
}

/// A flag that shows its first few buttons and folds the rest away, so that the day stays in view.
pub fn folding_flag(words: String, mut buttons: Vec<Html>) -> Html {
    const MOST_IN_VIEW: usize = 3;
    // The fold takes the room of a button, so it never hides just one.
    if buttons.len() > MOST_IN_VIEW + 1 {
        let rest = buttons.split_off(MOST_IN_VIEW);
        let more = t!(context = "bookings that are folded away", "{count} more" | "{count} more", count = rest.len());
        buttons.push(html! { <details><summary>{ more }</summary><div class="flag">{ for rest }</div></details> });
    }
    flag(words, buttons)
}

pub fn button(words: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <button class="button" {onclick}>{ words }</button> }
}

/// A button that names a booking of the day on show, and opens it.
pub fn opener(desk: &Desk, booking: &Booking) -> Html {
    button(
        format!("{} {}", booking.sitting.time.shown(), labels::title(booking)),
        desk.opener(Modal::Details(booking.clone())),
    )
}

/// A button that goes to a booking's day, and opens it there.
pub fn opener_on_its_day(words: String, desk: &Desk, booking: &Booking) -> Html {
    let day = booking.sitting.date;
    let open = desk.opener::<()>(Modal::Details(booking.clone()));
    let onclick = desk.show_day.reform(move |_| {
        open.emit(());
        day
    });
    button(words, onclick)
}

/// A button that opens a booking, with its day, its time and its party on it.
pub fn dated_opener(desk: &Desk, booking: &Booking) -> Html {
    let words =
        format!("{} {}, {}", booking.sitting.date.short(), booking.sitting.time.shown(), labels::party(booking));
    opener_on_its_day(words, desk, booking)
}
