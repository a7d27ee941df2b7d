//! One guest's record: whole in its dialog, and in short within a booking's.

use base::time::Zone;
use booking::Consent;
use std::collections::BTreeSet;

use base::phone::{Country, Phone};
use base::t;
use booking::guests::{Guest, Identity};
use booking::store::guests::GuestQuery;
use booking::{Booking, Field};
use web::ui::{Dialog, Tone, fact, fact_with, notice, phone_link, waiting};
use wording::prelude::*;
use yew::prelude::*;

use super::merge::MergeForm;
use super::notes::NotesForm;
use super::part::PartForm;
use super::privacy::Privacy;
use super::{outline, title, use_guests};
use crate::state::{Modal, labels};
use crate::view::Desk;
use crate::view::back::use_back_guard;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub identity: Identity,
}

#[component]
pub fn AboutGuest(Props { desk, identity }: &Props) -> Html {
    let found = use_guests(desk, GuestQuery::Of(identity.clone()));
    let Ok(Some([guest, ..])) = found.as_ref().map(Option::as_deref) else { return Html::default() };
    html! {
        <section class="about-guest" aria-label={t!("This guest")}>
            <p>{ outline(guest) }</p>
            <button class="button" onclick={desk.opener(Modal::Guest(identity.clone()))}>
                { t!("Guest's record") }
            </button>
        </section>
    }
}

#[component]
pub fn GuestDialog(Props { desk, identity }: &Props) -> Html {
    let found = use_guests(desk, GuestQuery::Of(identity.clone()));
    let is_unsaved = use_state_eq(|| false);
    let on_unsaved = use_callback(is_unsaved.setter(), |is_unsaved, setter| setter.set(is_unsaved));
    use_back_guard(*is_unsaved, Callback::noop());
    // It stays while the book is read again, as after a new sign-in, so that the form does.
    let last = use_mut_ref(|| None);
    if let Ok(Some(guests)) = &found {
        last.replace(guests.first().cloned());
    }
    let guest = last.borrow().clone();
    let content = match (&guest, &found) {
        (Some(guest), _) => html! {
            <>
                { facts(guest, desk.venue.restaurant.country(), desk.zone()) }
                <NotesForm desk={desk.clone()} guest={guest.clone()} {on_unsaved} />
                { bookings(desk, guest, *is_unsaved) }
                if !*is_unsaved {
                    <MergeForm desk={desk.clone()} guest={guest.clone()} />
                    if guest.identities.len() > 1 { <PartForm desk={desk.clone()} guest={guest.clone()} /> }
                }
                if desk.is_owner() { <Privacy desk={desk.clone()} guest={guest.clone()} /> }
            </>
        },
        (None, Ok(Some(_))) => notice(Tone::Info, t!("The book no longer has this guest.")),
        (None, Ok(None)) => waiting(t!("Looking…")),
        (None, Err(trouble)) => notice(Tone::Trouble, trouble.in_words()),
    };
    let close = desk.show.reform(|()| None);
    let on_escape = if *is_unsaved { Callback::noop() } else { close.clone() };
    html! {
        <Dialog title={guest.as_ref().map_or(t!("Guest").into(), title)} stays_open={*is_unsaved} on_close={on_escape}>
            <div class="stack guest-record">{ content }</div>
            <div class="actions">
                <button class="button" onclick={close.reform(drop)}>
                    { if *is_unsaved { t!("Close without saving") } else { t!(context = "a dialog", "Close") } }
                </button>
            </div>
        </Dialog>
    }
}

/// A number that was written in two ways shows once.
fn facts(guest: &Guest, country: Country, zone: &Zone) -> Html {
    let dated = |consent: &Consent| format!("{} ({})", consent.wording, zone.local(consent.given).0.full());
    let consents: Vec<_> = guest.consents.iter().map(dated).collect();
    let other_names: Vec<_> = guest.every(Field::Name).into_iter().filter(|name| *name != guest.name).collect();
    let words = |name, value: String| (!value.is_empty()).then(|| fact(name, value));
    let mut phones = guest.every(Field::Phone);
    let mut keys = BTreeSet::new();
    let numbers = |text: &str| Phone::all_in(text).iter().map(|phone| phone.key(country)).collect::<Vec<_>>();
    phones.retain(|text| keys.insert(numbers(text)));
    let links: Html = phones.iter().map(|phone| html! { <div>{ phone_link(phone) }</div> }).collect();
    let facts = [
        words(t!(context = "a guest's visits and no-shows", "Record"), guest.tally.in_words()),
        words(t!("Last visit"), guest.tally.last_visit.map(|date| date.full()).unwrap_or_default()),
        (!phones.is_empty()).then(|| fact_with(t!("Phone"), links)),
        words(t!("Email"), guest.every(Field::Email).join("\n")),
        words(t!("Also booked as"), other_names.join("\n")),
        words(t!("Consent"), consents.join("\n")),
    ];
    html! { <dl class="facts contact">{ for facts.into_iter().flatten() }</dl> }
}

/// Latest first. None can be opened while that would drop unsaved notes.
fn bookings(desk: &Desk, guest: &Guest, is_unsaved: bool) -> Html {
    let row = |booking: &Booking| {
        let words = format!("{}, {}", booking.sitting.date.full(), labels::outline(booking, desk.zone()));
        let onclick = desk.opener(Modal::Details(booking.clone()));
        html! { <li><button class="link" disabled={is_unsaved} {onclick}>{ words }</button></li> }
    };
    html! {
        <details>
            <summary>{ t!("Bookings ({number})", number = guest.bookings.len()) }</summary>
            <ul>{ for guest.bookings.iter().rev().map(row) }</ul>
        </details>
    }
}
