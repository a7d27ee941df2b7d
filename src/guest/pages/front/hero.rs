//! The top of the front page: the name, whether the doors are open, and the form for party and date.

use base::language::said;
use base::t;
use base::text::people;
use markup::{own_words, phone_link, t_html};
use restaurant::{Picture, Restaurant};
use yew::prelude::*;

use super::Front;
use crate::pages::picture::picture;
use crate::pages::{Addresses, Reach};

/// The largest party that the form lists by itself.
const LISTED: u32 = 12;

pub fn view(front: &Front<'_>, photo: Option<&Picture>) -> Html {
    let (restaurant, addresses) = (&front.venue.restaurant, front.addresses);
    let (is_open, words) = match addresses.reach {
        Reach::Files => (false, None),
        Reach::Wasm | Reach::Service => {
            let (is_open, words) = restaurant.hours.open_or_when(front.now);
            (is_open, Some(words))
        }
    };
    html! {
        <section id="top" class={if photo.is_some() { "hero" } else { "hero bare" }}>
            // It comes first, so that words which are drawn before the rest has arrived are not pushed down.
            if let Some(Picture { src, srcset, alt }) = photo {
                { picture("hero-picture", src, srcset, "100vw", said(alt)) }
            }
            <div class="hero-words">
                <div>
                    { front.name.clone().unwrap_or_else(|| name(restaurant)) }
                    if !restaurant.tagline.is_empty() { <p class="tagline">{ own_words(&restaurant.tagline) }</p> }
                    <p class={if is_open { "doors open" } else { "doors" }}>{ words }</p>
                </div>
                <div>
                    { quick_form(addresses) }
                    if addresses.reach == Reach::Files {
                        <noscript>
                            <p>{ t_html!("Booking online needs JavaScript. Please turn it on, or phone us on {phone}.", phone = phone_link(&restaurant.phone)) }</p>
                        </noscript>
                    }
                    <div class="hero-links">
                        // The documentation describes this link. Elsewhere the form is the one way to book.
                        if restaurant.links_documentation { <a href={addresses.book()}>{ t!("Book Restaurant") }</a> }
                        if restaurant.look.has_games { <a href={addresses.route("#/games")}>{ t!("Play Game") }</a> }
                    </div>
                </div>
            </div>
        </section>
    }
}

/// It takes the room that the name which translates itself will take.
fn name(Restaurant { name, translation, .. }: &Restaurant) -> Html {
    html! {
        <>
            <h1>
                <span class="name" data-other={translation.as_ref().map(|other| other.text.clone())}>
                    <span lang={name.lang.clone()}>{ &name.text }</span>
                </span>
            </h1>
            if translation.is_some() { <div class="unseen">{ name_hint() }</div> }
        </>
    }
}

/// What stands under a name that translates itself.
pub fn name_hint() -> Html {
    html! { <p id="name-hint" class="name-hint">{ t!("Point at our name, or press it, to translate it") }</p> }
}

/// Where the service does not answer it, `boot.js` moves its choices behind the `#`.
fn quick_form(addresses: &Addresses) -> Html {
    let size = |guests: u32| {
        let words = if guests > LISTED { t!("13 or more").into() } else { people(guests) };
        html! { <option value={guests.to_string()} selected={guests == 2}>{ words }</option> }
    };
    html! {
        <form class="quick-form" action={addresses.book()} aria-label={t!("Find a table")}>
            if let (Reach::Service, Some(lang)) = (addresses.reach, addresses.lang.clone()) {
                <input type="hidden" name="lang" value={lang} />
            }
            <div class="field">
                <label for="quick-guests">{ t!("People") }</label>
                <select id="quick-guests" name="guests">{ for (1..=LISTED + 1).map(size) }</select>
            </div>
            <div class="field">
                <label for="quick-date">{ t!("Date") }</label>
                <input id="quick-date" name="date" type="date" max="9999-12-31" />
            </div>
            <button class="button primary">{ t!("Find a table") }</button>
        </form>
    }
}
