//! Guests' records: their tab, and what other parts of the desk show of them.

mod erase;
mod merge;
mod notes;
mod part;
mod privacy;
mod recall;
mod record;
mod standing;

pub use recall::Recall;
pub use record::{AboutGuest, GuestDialog};
pub use standing::StandingAllergies;

use base::t;
use booking::guests::{Guest, GuestCard, Identity};
use booking::store::StoreError;
use booking::store::guests::{GuestQuery, GuestStore};
use gloo::timers::callback::Timeout;
use restaurant::Allergen;
use web::ui::{Tone, notice, setter, typed, use_watched, waiting};
use wording::prelude::*;
use yew::prelude::*;

use super::{Desk, DeskProps};
use crate::state::Modal;

/// A search waits so long for the next key.
const TYPING_MS: u32 = 250;

/// The properties of a part of a guest's record.
#[derive(Properties, PartialEq, Clone)]
pub struct GuestProps {
    desk: Desk,
    guest: Guest,
}

#[component]
pub fn Guests(DeskProps { desk }: &DeskProps) -> Html {
    let words = use_state(String::new);
    let settled = use_debounced(words.trim());
    let is_search = !settled.is_empty();
    let query = if is_search { GuestQuery::Search(settled) } else { GuestQuery::Day(desk.date) };
    let heading = match is_search {
        true => t!(context = "guests that match a search", "Found").into(),
        false => t!("Guests on {date}", date = desk.date.long()),
    };
    let found = match use_guests(desk, query) {
        Err(trouble) => notice(Tone::Trouble, trouble.in_words()),
        Ok(None) => waiting(t!("Looking…")),
        Ok(Some(guests)) if guests.is_empty() && is_search => notice(Tone::Info, t!("No guest matches.")),
        Ok(Some(guests)) if guests.is_empty() => {
            html! { <p class="empty">{ t!("No one booked for this day has left a phone number or an email address.") }</p> }
        }
        Ok(Some(guests)) => html! { <ul class="guests">{ for guests.iter().map(|guest| row(desk, guest)) }</ul> },
    };
    html! {
        <>
            <label class="field find-guest">
                { t!("Find a guest") }
                <input type="search" placeholder={t!("Name, phone or whole email address")} value={(*words).clone()}
                    oninput={setter(&words).reform(|event: InputEvent| typed(&event))} />
            </label>
            <h3>{ heading }</h3>
            { found }
        </>
    }
}

fn row(desk: &Desk, guest: &Guest) -> Html {
    let identity = &guest.identity;
    html! {
        <li key={format!("{identity:?}")}>
            <button class="card" onclick={desk.opener(Modal::Guest(identity.clone()))}>
                <strong>{ title(guest) }</strong>{ " " }
                <small>{ contact_line(identity) }</small>{ " " }
                { outline(guest) }
            </button>
        </li>
    }
}

fn title(guest: &Guest) -> String {
    if guest.name.is_empty() { t!("Guest with no name").into() } else { guest.name.clone() }
}

fn contact_line(identity: &Identity) -> String {
    let given = [identity.phone.as_str(), &identity.email].into_iter().filter(|detail| !detail.is_empty());
    given.collect::<Vec<_>>().join(" · ")
}

/// Their visits, allergies and notes.
fn outline(Guest { tally, notes, .. }: &Guest) -> Html {
    html! {
        <>
            <span class="tally">{ format!("{tally} ", tally = tally.in_words()) }</span>
            if !notes.avoids.is_empty() {
                <span class="allergy">
                    { t!("Always avoids {allergens}.", allergens = Allergen::list(&notes.avoids)) }{ " " }
                </span>
            }
            if !notes.text.is_empty() { <em class="standing-note">{ &notes.text }</em> }
        </>
    }
}

/// A check box that puts an item among those that are ticked, or takes it out.
fn tick<Item: Clone + PartialEq + 'static>(ticked: &UseStateHandle<Vec<Item>>, item: &Item, words: Html) -> Html {
    let checked = ticked.contains(item);
    let after: Vec<_> =
        ticked.iter().filter(|other| *other != item).chain((!checked).then_some(item)).cloned().collect();
    html! { <label class="tick"><input type="checkbox" {checked} onchange={setter(ticked).reform(move |_| after.clone())} />{ words }</label> }
}

/// The guests that a query finds, kept up to date. What another query found is never shown for this one.
#[hook]
fn use_guests(desk: &Desk, query: GuestQuery) -> Result<Option<Vec<Guest>>, StoreError> {
    let reader = desk.clone();
    let watched = use_watched(desk.book.clone(), query.clone(), move |query| {
        let desk = reader.clone();
        async move {
            let guests = desk.book.guests(&query, desk.context()).await?;
            Ok((query, guests))
        }
    });
    match (&watched.value, &watched.trouble) {
        (Some((asked, guests)), _) if *asked == query => Ok(Some(guests.clone())),
        (_, Some(trouble)) => Err(trouble.clone()),
        _ => Ok(None),
    }
}

/// Text as it was when the typing last paused.
#[hook]
fn use_debounced(text: &str) -> String {
    let settled = use_state_eq(String::new);
    let settle = settled.setter();
    use_effect_with(text.to_owned(), move |text| {
        let text = text.clone();
        let timer = Timeout::new(TYPING_MS, move || settle.set(text));
        move || drop(timer)
    });
    (*settled).clone()
}

/// Merges in a backup's guests, after its bookings, and says how that went.
pub async fn restore(desk: &Desk, cards: &[GuestCard]) -> Html {
    let merged = |count: usize| t!("Merged {count} guest's record." | "Merged {count} guests' records.", count);
    match desk.book.restore_guests(cards, desk.context()).await {
        _ if cards.is_empty() => Html::default(),
        Ok(0) => notice(Tone::Good, merged(cards.len())),
        Ok(left_out) => {
            let merged = merged(cards.len().saturating_sub(left_out));
            let left_out = t!(
                "Left out {count} whom this book has erased or no longer knows."
                    | "Left out {count} whom this book has erased or no longer knows.",
                count = left_out
            );
            notice(Tone::Info, format!("{merged} {left_out}"))
        }
        Err(error) => {
            let words = t!(
                "It stopped at the guests' records. {cause} Choose the same file again to go on.",
                cause = error.in_words()
            );
            notice(Tone::Trouble, words)
        }
    }
}
