//! The waitlist at the desk: what each party waits for, and the buttons that book or seat it.

use base::t;
use booking::Booking;
use booking::host::Placing;
use wording::prelude::*;
use yew::prelude::*;

use super::Desk;
use crate::state::{Toast, labels};

/// `Wants 18:30 to 19:30`, or the table that it is offered.
pub fn standing(desk: &Desk, entry: &Booking) -> String {
    match (entry.offer_ends(), entry.entry()) {
        (Some(end), _) => t!("{tables} held until {end}", tables = entry.tables_in_words(), end = desk.clock(end)),
        (None, Some(wait)) => t!("Wants {times}", times = wait.times_in_words()),
        (None, None) => String::new(),
    }
}

/// A handler that books an entry of the day on show. The engine is asked only when it is called.
pub fn booker<Event>(desk: &Desk, entry: &Booking) -> Callback<Event> {
    let if_none = t!("No table is free for {party} at their times.", party = labels::party(entry));
    placer(desk, entry, if_none, |desk, entry| desk.board().booked_from_waitlist(entry))
}

/// The ways to give an entry a table, if it is of the day on show.
pub fn buttons(desk: &Desk, entry: &Booking) -> Html {
    if !entry.status.is_on_waitlist() || entry.sitting.date != desk.date {
        return Html::default();
    }
    let if_none = t!("No table is free for {party} now.", party = labels::party(entry));
    let seat = placer(desk, entry, if_none, |desk, entry| desk.board().seated_from_waitlist(entry, desk.date));
    html! {
        <>
            <button class="button primary" onclick={booker(desk, entry)}>
                { t!(context = "a short button: give a waiting party a table", "Book") }
            </button>
            if desk.is_today() { <button class="button" onclick={seat}>{ t!("Seat now") }</button> }
        </>
    }
}

fn placer<Event>(
    desk: &Desk,
    entry: &Booking,
    if_none: String,
    find: fn(&Desk, &Booking) -> Option<Placing>,
) -> Callback<Event> {
    let desk = desk.clone();
    let entry = entry.clone();
    Callback::from(move |_| match find(&desk, &entry) {
        Some(placing) => desk.propose(&entry, placing),
        None => {
            desk.show.emit(None);
            desk.announce.emit(Toast::Trouble(if_none.clone(), None));
        }
    })
}
