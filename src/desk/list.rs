//! Bookings as a list, and the words by which the desk names one.

use yew::prelude::*;

use super::{Desk, DeskProps, Panel, badges};
use crate::booking::rules::desk::{Day, Stage};
use crate::booking::rules::{Booking, Source, Status};
use crate::booking::store::Listing;
use crate::text::count;
use crate::time::Zone;
use crate::ui::use_rows;

const FIRST_ROWS: usize = 10;

/// Who it is for, or failing that, what it is.
pub fn title(booking: &Booking) -> String {
    match (booking.source, booking.contact.name.as_str()) {
        (Source::Block, "") => "Blocked".into(),
        (Source::Block, reason) => format!("Blocked: {reason}"),
        (Source::Online, "") => "Guest".into(),
        (source, "") => source.label().into(),
        (_, name) => name.into(),
    }
}

/// `Ann (4)`.
pub fn party(booking: &Booking) -> String {
    if booking.guests == 0 { title(booking) } else { format!("{} ({})", title(booking), booking.guests) }
}

/// `18:00, table 4, confirmed`.
pub fn outline(booking: &Booking, zone: &Zone) -> String {
    let time = booking.sitting.time_in_words(zone);
    let place = if booking.tables.is_empty() { time } else { format!("{time}, {}", booking.tables_in_sentence()) };
    let is_said_by_title = (booking.source, booking.status) == (Source::Block, Status::Confirmed);
    if is_said_by_title { place } else { format!("{place}, {}", state(booking).to_lowercase()) }
}

pub fn state(booking: &Booking) -> &'static str {
    match (booking.source, booking.status) {
        (Source::Block, Status::Confirmed) => "Blocked",
        (Source::Block, Status::Cancelled) => "Lifted",
        _ => booking.status_in_words(),
    }
}

/// `Friday 15 January: 3 bookings, 10 covers`.
pub fn headline(day: Day<'_>) -> String {
    let parties = count(day.parties().count(), "booking", "bookings");
    let covers = count(day.covers() as usize, "cover", "covers");
    format!("{}: {parties}, {covers}", day.date.long())
}

#[component]
pub fn DayList(DeskProps { desk }: &DeskProps) -> Html {
    let shown = use_rows(FIRST_ROWS);
    if desk.listing.bookings.is_empty() {
        return html! { <p class="empty">{ "Nothing is booked for this day." }</p> };
    }
    rows(desk, &desk.listing, desk.listing.bookings.iter().take(shown), false)
}

pub fn rows<'a>(desk: &Desk, listing: &Listing, bookings: impl Iterator<Item = &'a Booking>, with_dates: bool) -> Html {
    let rows = bookings.map(|booking| {
        let Booking { sitting, contact, .. } = booking;
        let party = (booking.guests > 0).then(|| count(booking.guests as usize, "person", "people"));
        let stage = Stage::of(booking, desk.now);
        let starts_on = sitting.calendar_date(desk.zone());
        let next_day = (starts_on != sitting.date).then(|| format!("The early hours of {}", starts_on.weekday_name()));
        let facts = [with_dates.then(|| sitting.date.full()), next_day, party, Some(booking.tables_in_words()), Some(contact.dialable_phone())];
        let facts: Vec<_> = facts.into_iter().flatten().filter(|fact| !fact.is_empty()).collect();
        html! {
            <li key={booking.id.0.clone()}>
                <button class="card entry" onclick={desk.opener(Panel::Details(booking.clone()))}>
                    <span class="entry-time">{ sitting.time.to_string() }</span>{ " " }
                    <span><strong>{ title(booking) }</strong>{ " " }{ badges::full(booking, listing) }<small>{ facts.join(" · ") }</small>{ allergies(&listing.with_standing_allergies(booking)) }<em>{ &contact.notes }</em>{ staff_note(listing, booking) }</span>{ " " }
                    <span class="tag" data-stage={stage.name()}>{ stage.to_string() }</span>
                </button>
            </li>
        }
    });
    html! { <ul class="entries">{ for rows }</ul> }
}

/// What a party avoids, and any dish of theirs that contains it.
pub fn allergies(booking: &Booking) -> Html {
    booking.allergy_alert().map(|alert| html! { <span class="allergy">{ alert }</span> }).unwrap_or_default()
}

/// The staff's notes on a booking and on its guest, each marked as theirs.
pub fn staff_note(listing: &Listing, booking: &Booking) -> Html {
    let notes = [("Staff: ", listing.staff_notes(&booking.id)), ("Always: ", listing.standing_notes(&booking.id))];
    let written = notes.into_iter().filter(|(_, note)| !note.is_empty());
    written.map(|(label, note)| html! { <em class="staff-note"><b>{ label }</b>{ note.to_owned() }</em> }).collect()
}
