//! Events: the card that announces one, and its own page.

use base::language::said;
use base::t;
use base::time::Instant;
use booking::Situation;
use booking::deposit;
use markup::{Tone, fact, fact_with, notice, own_words, with_languages};
use restaurant::{Picture, Restaurant, SpecialEvent};
use yew::prelude::*;

use super::Addresses;
use super::picture::picture;

/// Says how many seats an event has left, where that can be known.
pub type SeatsLeft<'a> = &'a dyn Fn(&SpecialEvent) -> Html;

/// `5 of 12 seats left`, `Sold out` or `Cancelled`.
pub fn seats_left(situation: &Situation<'_>, event: &SpecialEvent) -> Html {
    let (class, words) = match situation.event_seats_left(event) {
        _ if situation.is_cancelled(event) => ("tag cancelled", t!(context = "an event", "Cancelled").into()),
        0 => ("tag sold-out", t!(context = "an event", "Sold out").into()),
        left => ("tag", wording::seats_left(left, event.seats)),
    };
    html! { <span {class}>{ words }</span> }
}

/// One event in a list. `action` stands under it.
pub fn card(event: &SpecialEvent, restaurant: &Restaurant, addresses: &Addresses, seats: Html, action: Html) -> Html {
    html! {
        <li class="card event-card">
            if let Some(Picture { src, srcset, alt }) = &event.picture {
                { picture("photo", src, srcset, "(min-width: 40rem) 16rem, 100vw", said(alt)) }
            }
            <div class="stack">
                <h3><a href={addresses.event(event)}>{ with_languages(&event.name, restaurant) }</a></h3>
                <p>{ event.sitting.in_words(&restaurant.hours.zone) }{ " · " }{ price(event, restaurant) }</p>
                if !event.description.is_empty() { <p class="quiet">{ with_languages(&event.description, restaurant) }</p> }
                <div class="actions">{ action }{ seats }</div>
            </div>
        </li>
    }
}

/// The link to the form, with an event chosen.
pub fn book_link(event: &SpecialEvent, addresses: &Addresses, class: &'static str) -> Html {
    let label = t!("Book seats at {event}", event = said(&event.name));
    html! { <a {class} href={addresses.book_event(event)} aria-label={label}>{ t!("Book seats") }</a> }
}

/// The front page's list of those that are to come.
pub fn coming(restaurant: &Restaurant, now: Instant, addresses: &Addresses, seats: SeatsLeft<'_>) -> Html {
    const MOST_SHOWN: usize = 12;
    let card = |event| card(event, restaurant, addresses, seats(event), book_link(event, addresses, "button primary"));
    let cards: Vec<_> = restaurant.coming_events(now).take(MOST_SHOWN).map(card).collect();
    html! {
        if !cards.is_empty() {
            <section id="events"><h2>{ t!("Events") }</h2><ul class="events">{ for cards }</ul></section>
        }
    }
}

/// An event's own page.
pub fn view(event: &SpecialEvent, restaurant: &Restaurant, now: Instant, addresses: &Addresses, seats: Html) -> Html {
    let (zone, span) = (&restaurant.hours.zone, event.sitting.span);
    let times = t!("{start} until {end}", start = event.sitting.time_in_words(zone), end = zone.local(span.end).1);
    let area = restaurant.area(&event.area).map(|area| own_words(&area.name)).unwrap_or_default();
    let asked = deposit::asked_of(1, event.price.as_ref(), None, restaurant, now);
    let terms = asked.and_then(|asked| wording::payment::refund_terms(&asked, span.start, zone, now));
    html! {
        <article class="page narrow stack event">
            <h1>{ with_languages(&event.name, restaurant) }</h1>
            if let Some(Picture { src, srcset, alt }) = &event.picture {
                { picture("photo", src, srcset, "(min-width: 44rem) 42rem, 100vw", said(alt)) }
            }
            if !event.description.is_empty() { <p class="prose">{ with_languages(&event.description, restaurant) }</p> }
            <section class="card stack" aria-label={t!("Summary")}>
                <dl class="facts">
                    { fact(t!("Date"), event.sitting.date.full()) }
                    { fact(t!("Time"), times) }
                    { fact_with(t!("Area"), area) }
                    { fact(t!("Price"), price(event, restaurant)) }
                </dl>
                if span.start < now {
                    { notice(Tone::Info, t!("This event is no longer on sale.")) }
                } else {
                    if let Some(terms) = terms { <p class="quiet">{ terms }</p> }
                    <div class="actions">{ book_link(event, addresses, "button primary") }{ seats }</div>
                }
            </section>
        </article>
    }
}

fn price(event: &SpecialEvent, restaurant: &Restaurant) -> String {
    match &event.price {
        Some(price) => t!("{amount} a person", amount = restaurant.pricing.show(price.per_guest)),
        None => t!("Nothing to pay ahead").into(),
    }
}
