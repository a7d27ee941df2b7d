//! Above a new form: what has come of an earlier booking whose reply was lost.

use base::t;
use base::text::people;
use booking::store::StoreError;
use booking::{Booking, BookingId, Status};
use restaurant::Venue;
use web::store::Book;
use web::ui::{Shared, Tone, notice, use_watched};
use wording::prelude::*;
use yew::prelude::*;

use super::form::{Action, Form};
use crate::view::later_edits::UnsavedEdits;
use crate::view::unanswered::{self, Outcome};

pub fn view(form: &Form<'_>) -> Html {
    let on_take_up = form.draft.unanswered.is_none().then(|| form.act.reform(Action::TakeUp));
    html! { <Earlier venue={form.venue} book={form.book.clone()} keys={form.earlier.to_vec()} {on_take_up} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    venue: Shared<Venue>,
    book: Book,
    keys: Vec<BookingId>,
    /// There is none while the form has an attempt of its own.
    on_take_up: Option<Callback<BookingId>>,
}

#[component]
fn Earlier(Props { venue, book, keys, on_take_up }: &Props) -> Html {
    // An attempt that went through is looked up only once.
    let booked = use_mut_ref(Vec::<Shared<Booking>>::new);
    let given_up = use_state(|| 0);
    let (reader, own_venue, found) = (book.clone(), venue.clone(), booked.clone());
    let unsettled = use_watched(book.clone(), (keys.clone(), *given_up), move |(keys, _)| {
        let (book, venue, found) = (reader.clone(), own_venue.clone(), found.clone());
        async move {
            let Book::Shared(service) = &book else { return Ok(Vec::new()) };
            let outcomes = unanswered::settle(service, &venue.restaurant, |key| keys.contains(key)).await;
            for outcome in &outcomes {
                if let Outcome::Booked(booking) = outcome {
                    found.borrow_mut().push(Shared::new(*booking.clone()));
                }
            }
            Ok::<_, StoreError>(outcomes)
        }
    });
    let trouble = |outcome: &Outcome| match outcome.clone() {
        Outcome::Booked(_) => None,
        Outcome::Unknown(words) => Some(notice(Tone::Trouble, words)),
        Outcome::NotReceived(key, words) => {
            let own_key = key.clone();
            let take_up = on_take_up.as_ref().map(|on_take_up| on_take_up.reform(move |_| own_key.clone()));
            let given_up = given_up.clone();
            let give_up = move |_| {
                unanswered::give_up(&key);
                given_up.set(*given_up + 1);
            };
            let content = html! {
                <>
                    <p>{ words }</p>
                    <div class="actions">
                        if let Some(onclick) = take_up { <button type="button" class="button" {onclick}>{ t!("Open it in place of this form") }</button> }
                        <button type="button" class="button" onclick={give_up}>{ t!(context = "a booking that was not received", "Forget it") }</button>
                    </div>
                </>
            };
            Some(notice(Tone::Trouble, content))
        }
    };
    let troubles: Html = unsettled.value.iter().flatten().filter_map(trouble).collect();
    html! { <>{ booked.borrow().iter().map(|booking| went_through(booking, venue)).collect::<Html>() }{ troubles }</> }
}

fn went_through(booking: &Shared<Booking>, venue: &Shared<Venue>) -> Html {
    let when = booking.sitting.in_words(&venue.restaurant.hours.zone);
    let (party, reference) = (people(booking.guests), &booking.reference.0);
    let news = match booking.status {
        Status::Requested => {
            t!("Your earlier request went through: {when}, {party} ({reference}).", when, party, reference)
        }
        _ => t!("Your earlier booking went through: {when}, {party} ({reference}).", when, party, reference),
    };
    let content = html! {
        <>
            <p>
                <strong>{ news }</strong>{ " " }
                if !matches!(booking.status, Status::Confirmed | Status::Requested) {
                    { t!("It is now marked “{status}”.", status = booking.status.label()) }{ " " }
                }
                { t!("The form below makes another.") }
            </p>
            <div class="actions"><a class="button" href={format!("#/bookings/{}", booking.id)}>{ t!("See, change or cancel it") }</a></div>
        </>
    };
    html! { <>{ notice(Tone::Good, content) }<UnsavedEdits {booking} {venue} /></> }
}
