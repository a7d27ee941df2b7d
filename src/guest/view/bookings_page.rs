//! `#/bookings`: the guest's bookings.

use base::text::people;
use booking::{Booking, BookingId, Status};
use futures_util::FutureExt;
use restaurant::Venue;
use web::platform::{clock, page};
use web::store::Book;
use web::ui::{Shared, Tone, notice, setter, use_watched, waiting};
use yew::prelude::*;

use super::cancel_button::CancelButton;
use super::draft_links::ChangeLink;
use super::later_edits::UnsavedEdits;
use super::my_bookings::{self, MyBookings, StoredBooking};
use super::send::SendPanel;
use super::{calendar, deposit, waitlist};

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
        None => waiting("Finding your bookings…"),
        Some(MyBookings { bookings, troubles }) => html! {
            <>
                if let Some(kept) = cancelled {
                    { cancellation(kept, venue) }
                }
                if let Some(stale) = bookings.iter().find_map(|kept| kept.stale.as_ref()) {
                    { notice(
                        Tone::Info,
                        format!("This list shows your bookings as they stood when we last heard. {}", stale.cause),
                    ) }
                }
                { troubles.iter().take(PAGE).map(|trouble| notice(Tone::Trouble, trouble.clone())).collect::<Html>() }
                if bookings.is_empty() && troubles.is_empty() {
                    <p class="empty">{ "You have no bookings on this device yet." }</p>
                } else {
                    <ul class="stack">
                        { for bookings.iter().take(*shown).map(|kept| card(kept, venue, &on_cancelling)) }
                    </ul>
                }
                if bookings.len() > *shown {
                    <button class="button" onclick={let shown = shown.clone(); move |_| shown.set(*shown + PAGE)}>
                        { "Show more" }
                    </button>
                }
            </>
        },
    };
    html! {
        <div class="page narrow stack">
            <h1>{ "Your bookings" }</h1>
            { content }
            <a class="button primary" href="#/book">{ "Book a table" }</a>
        </div>
    }
}

fn cancellation(kept: &StoredBooking, venue: &Shared<Venue>) -> Html {
    let StoredBooking { booking, book, .. } = kept;
    html! {
        <section class="card stack cancellation" aria-labelledby="cancelled">
            <h2 id="cancelled" tabindex="-1">{ "Booking cancelled" }</h2>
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
        (status, _) if status.holds_tables() && !booking.is_here_or_coming(now) => "Past",
        (Status::Confirmed, Book::Device(_)) => "Saved on this device",
        (status, _) => status.label(),
    };
    let party = people(booking.guests);
    let tables = if booking.status.is_entry() { String::new() } else { format!(" · {}", booking.tables_in_words()) };
    let food =
        if order.lines.is_empty() { String::new() } else { format!(" · {}", order.pricing.show(order.total())) };
    html! {
        <li key={id.0.clone()} class="card stack booking-card">
            <h2>{ waitlist::when(booking, &venue.restaurant.hours.zone) }</h2>
            <p>{ format!("{}{tables} · {party}{food}", booking.area_name) }</p>
            <p class="quiet">
                <span class="tag">{ state }</span>{ format!(" {} · {}", booking.reference, booking.contact.name) }
            </p>
            <UnsavedEdits {booking} {venue} />
            if let Some(words) = deposit::in_words(booking) { <p>{ words }</p> }
            if let Some(stale) = stale {
                <p class="quiet">
                    { format!("Last known state, from {}", stale.heard_in_words(&venue.restaurant.hours.zone)) }
                </p>
            }
            <div class="actions">
                if let Some(link) = deposit::pay_link(booking, &venue.restaurant) { { link } }
                <a class="button" href={format!("#/bookings/{id}")}>
                    { if booking.status == Status::Offered { "See the offer" } else { "Details" } }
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
