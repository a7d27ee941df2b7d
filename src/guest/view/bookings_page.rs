//! `#/bookings`: the guest's bookings.

use base::language::said;
use base::t;
use base::text::people;
use base::time::Zone;
use booking::{Booking, BookingId, Status};
use futures_util::FutureExt;
use restaurant::Venue;
use web::platform::{clock, page};
use web::store::Book;
use web::ui::{Shared, Tone, notice, own_words, setter, use_watched, waiting};
use wording::named_tables;
use wording::prelude::*;
use yew::prelude::*;

use super::cancel_button::CancelButton;
use super::draft_links::ChangeLink;
use super::later_edits::UnsavedEdits;
use super::my_bookings::{self, MyBookings, Stale, StoredBooking};
use super::send::SendPanel;
use super::{calendar, waitlist};
use crate::pages::deposit;

/// How many bookings each press of "Show more" adds.
const PAGE: usize = 30;

/// The properties of [`BookingsPage`].
#[derive(Properties, PartialEq)]
pub struct Props {
    /// The restaurant and its menu.
    pub venue: Shared<Venue>,
}

/// Coming bookings, soonest first, then past and cancelled ones, latest first.
#[component]
pub fn BookingsPage(Props { venue }: &Props) -> Html {
    let shown = use_state(|| PAGE);
    let cancelling = use_state(|| None::<BookingId>);
    let on_cancelling = setter(&cancelling).reform(Some);
    let shared_venue = venue.clone();
    let mine = use_watched(Book::of(&venue.restaurant), (), move |()| my_bookings::all(shared_venue.clone()).map(Ok));
    let cancelled = mine.value.iter().flat_map(|mine| &mine.bookings).find(|StoredBooking { booking, .. }| {
        booking.status == Status::Cancelled && Some(&booking.id) == cancelling.as_ref()
    });
    // Its card moves down among the past bookings, so the result is shown at the top.
    use_effect_with(cancelled.map(|kept| kept.booking.id.clone()), |id| {
        if id.is_some() {
            page::jump_to("#cancelled");
        }
    });
    let content = match &mine.value {
        None => waiting(t!("Finding your bookings…")),
        Some(MyBookings { bookings, troubles }) => html! {
            <>
                if let Some(kept) = cancelled {
                    { cancellation(kept, venue) }
                }
                if let Some(stale) = bookings.iter().find_map(|kept| kept.stale.as_ref()) {
                    { notice(
                        Tone::Info,
                        format!("{} {}", t!("This list shows your bookings as they stood when we last heard."), stale.cause.in_words()),
                    ) }
                }
                { troubles.iter().take(PAGE).map(|trouble| notice(Tone::Trouble, trouble.clone())).collect::<Html>() }
                if bookings.is_empty() && troubles.is_empty() {
                    <p class="empty">{ t!("You have no bookings on this device yet.") }</p>
                } else {
                    <ul class="stack">
                        { for bookings.iter().take(*shown).map(|kept| card(kept, venue, &on_cancelling)) }
                    </ul>
                }
                if bookings.len() > *shown {
                    <button class="button" onclick={let shown = shown.clone(); move |_| shown.set(*shown + PAGE)}>
                        { t!("Show more") }
                    </button>
                }
            </>
        },
    };
    html! {
        <div class="page narrow stack">
            <h1>{ t!("Your bookings") }</h1>
            { content }
            <a class="button primary" href="#/book">{ t!("Book a table") }</a>
        </div>
    }
}

fn cancellation(kept: &StoredBooking, venue: &Shared<Venue>) -> Html {
    let StoredBooking { booking, book, .. } = kept;
    html! {
        <section class="card stack cancellation" aria-labelledby="cancelled">
            <h2 id="cancelled" tabindex="-1">{ t!("Booking cancelled") }</h2>
            <p>{ format!("{} · {}", booking.sitting.in_words(&venue.restaurant.hours.zone), booking.reference) }</p>
            if let Book::Device(_) = book {
                <SendPanel {booking} {venue} />
            }
            { calendar::remove(kept, venue) }
        </section>
    }
}

fn card(
    StoredBooking { booking, book, stale }: &StoredBooking,
    venue: &Shared<Venue>,
    on_cancelling: &Callback<BookingId>,
) -> Html {
    let Booking { id, order, .. } = &**booking;
    let now = clock::now();
    let state = match (booking.status, book) {
        (status, _) if status.holds_tables() && !booking.is_here_or_coming(now) => {
            t!(context = "a booking's state", "Past")
        }
        (Status::Confirmed, Book::Device(_)) => t!("Saved on this device"),
        _ if booking.is_unpaid() => booking.status_in_words(),
        (status, _) => status.label(),
    };
    let party = people(booking.guests);
    let names: Vec<_> = booking.table_names().iter().map(|name| said(name)).collect();
    let tables = match names.is_empty() {
        _ if booking.status.is_entry() || booking::has_lost_its_table(booking, &venue.restaurant, now) => String::new(),
        true => format!(" · {}", booking.tables_in_words()),
        false => format!(" · {}", named_tables(&names)),
    };
    let food =
        if order.lines.is_empty() { String::new() } else { format!(" · {}", order.pricing.show(order.total())) };
    html! {
        <li key={id.0.clone()} class="card stack booking-card">
            <h2>{ waitlist::when(booking, &venue.restaurant.hours.zone) }</h2>
            <p>
                if booking.event.is_some() { { own_words(&booking.event_name) }{ " · " } }
                if booking.area.is_empty() { { booking.area_in_words() } } else { { own_words(&booking.area_name) } }
                { format!("{tables} · {party}{food}") }
            </p>
            <p class="quiet">
                <span class="tag">{ state }</span>{ format!(" {} · {}", booking.reference, booking.contact.name) }
            </p>
            <UnsavedEdits {booking} {venue} />
            if let Some(words) = deposit::in_words(booking, clock::now()) { <p>{ words }</p> }
            if let Some(stale) = stale {
                <p class="quiet">
                    { last_heard(stale, &venue.restaurant.hours.zone) }
                </p>
            }
            <div class="actions">
                if let Some(link) = deposit::pay_link(booking, &venue.restaurant, clock::now()) { { link } }
                <a class="button" href={format!("#/bookings/{id}")}>
                    { if booking.status == Status::Offered { t!("See the offer") } else { t!(context = "a button, for a booking", "Details") } }
                </a>
                if booking.can_be_changed(&venue.restaurant.online, now) {
                    <ChangeLink {booking} />
                }
                if booking.is_open(now) && !booking.status.is_entry() {
                    <CancelButton {booking} book={book.clone()} {venue}
                        on_cancelling={let id = id.clone(); on_cancelling.reform(move |()| id.clone())} />
                }
            </div>
        </li>
    }
}

fn last_heard(stale: &Stale, zone: &Zone) -> String {
    let (date, time) = zone.local(stale.heard);
    t!("Last known state, from {date} at {time}", date = date.short(), time)
}
