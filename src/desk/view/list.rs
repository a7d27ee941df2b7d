//! Bookings as a list.

use base::t;
use base::text::people;
use booking::Booking;
use booking::board::Stage;
use booking::store::Listing;
use web::ui::use_rows;
use wording::prelude::*;
use yew::prelude::*;

use super::{Desk, DeskProps, badges};
use crate::state::{Modal, labels};
use crate::view::badges::stage_style;

const FIRST_ROWS: usize = 10;

#[component]
pub fn DayList(DeskProps { desk }: &DeskProps) -> Html {
    let shown = use_rows(FIRST_ROWS);
    if desk.listing.bookings.is_empty() {
        return html! { <p class="empty">{ t!("Nothing is booked for this day.") }</p> };
    }
    rows(desk, &desk.listing, desk.listing.bookings.iter().take(shown), false)
}

pub fn rows<'a>(desk: &Desk, listing: &Listing, bookings: impl Iterator<Item = &'a Booking>, with_dates: bool) -> Html {
    let rows = bookings.map(|booking| {
        let Booking { sitting, contact, .. } = booking;
        let party = (booking.guests > 0).then(|| people(booking.guests));
        let stage = Stage::of(booking, desk.now);
        let starts_on = sitting.calendar_date(desk.zone());
        let next_day =
            (starts_on != sitting.date).then(|| t!("The early hours of {weekday}", weekday = starts_on.weekday_name()));
        let facts = [
            with_dates.then(|| sitting.date.full()),
            next_day,
            party,
            Some(booking.tables_in_words()),
            // A number that breaks across lines is misread.
            Some(contact.dialable_phone().replace(' ', "\u{a0}")),
        ];
        let facts: Vec<_> = facts.into_iter().flatten().filter(|fact| !fact.is_empty()).collect();
        html! {
            <li key={booking.id.0.clone()}>
                <button class="card entry" onclick={desk.opener(Modal::Details(booking.clone()))}>
                    <span class="entry-time">{ sitting.time.shown() }</span>{ " " }
                    <span>
                        <strong>{ labels::title(booking) }</strong>
                        { " " }
                        { badges::full(booking, listing, &desk.venue.restaurant) }
                        <small>{ facts.join(" · ") }</small>
                        { allergies(&listing.with_standing_allergies(booking)) }
                        <em>{ &contact.notes }</em>
                        { staff_note(listing, booking) }
                    </span>{ " " }
                    <span class="tag" data-stage={stage_style(stage)}>{ stage.in_words() }</span>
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
    let notes = [
        (t!(context = "before a staff note", "Staff:"), listing.staff_notes(&booking.id).to_owned()),
        (t!(context = "before a standing note", "Always:"), listing.standing_notes(&booking.id)),
    ];
    let written = notes.into_iter().filter(|(_, note)| !note.is_empty());
    written.map(|(label, note)| html! { <em class="staff-note"><b>{ label }{ " " }</b>{ note }</em> }).collect()
}
