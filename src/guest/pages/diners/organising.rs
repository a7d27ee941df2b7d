//! The organiser's page: the link to pass round, who has chosen what, and the place cards.

use base::t;
use base::text::url_encode;
use base::time::Instant;
use booking::store::StoreError;
use booking::{Booking, Diner};
use markup::{Icon, Tone, fact, link, notice};
use restaurant::Restaurant;
use yew::prelude::*;

use super::{failure, occasion, standing};

/// What the organiser's page is drawn from.
pub struct Organising<'a> {
    /// The party.
    pub booking: &'a Booking,
    /// Whose it is.
    pub restaurant: &'a Restaurant,
    /// The present moment.
    pub now: Instant,
    /// This page's own address, which has a query.
    pub address: String,
    /// The whole address at which each diner chooses.
    pub diners_link: String,
    /// The address of the booking's own page, if that is known.
    pub booking_page: Option<String>,
    /// The id of the diner whose removal is to be confirmed.
    pub removing: Option<&'a str>,
    /// Why the last thing that was asked for was not done.
    pub failure: Option<&'a StoreError>,
}

impl Organising<'_> {
    /// The page.
    pub fn view(&self) -> Html {
        let &Self { booking, restaurant, now, .. } = self;
        let is_open = booking.takes_diners(restaurant, now);
        let has_room = (booking.diners.len() as u32) < booking.guests;
        html! {
            <div class="page narrow stack diners">
                <h1>{ t!("Your diners") }</h1>
                { occasion(booking, restaurant) }
                { failure(self.failure, restaurant) }
                if is_open || self.failure.is_none() { { standing(booking, restaurant, is_open) } }
                if is_open { { self.sharing() } }
                <section class="card stack" aria-labelledby="chosen">
                    <h2 id="chosen">{ wording::diners::progress(booking) }</h2>
                    if let Some(total) = wording::diners::total(booking) {
                        <ul class="diner-list">{ for booking.diners.iter().map(|diner| self.diner(diner, is_open)) }</ul>
                        <dl class="facts total">{ fact(t!("Total"), total) }</dl>
                    }
                    <div class="actions">
                        if is_open && has_room { { link("button", Icon::PLUS, t!("Add a diner"), self.with("diner=new")) } }
                        if !booking.diners.is_empty() { { link("button", Icon::PRINT, t!("Place cards"), self.with("cards=yes")) } }
                    </div>
                </section>
                if let Some(href) = self.booking_page.clone() { <a class="button" {href}>{ t!("Your booking") }</a> }
            </div>
        }
    }

    fn with(&self, more: &str) -> String {
        format!("{}&{more}", self.address)
    }

    fn sharing(&self) -> Html {
        let subject =
            format!("{}, {}", self.restaurant.name.text, self.booking.sitting.in_words(&self.restaurant.hours.zone));
        let body = format!("{}\r\n{}", t!("Please choose your food here:"), self.diners_link);
        let mail = format!("mailto:?subject={}&body={}", url_encode(&subject), url_encode(&body));
        html! {
            <section class="card stack" aria-labelledby="pass-round">
                <h2 id="pass-round">{ t!("The link to pass round") }</h2>
                <p><a class="diners-link" href={self.diners_link.clone()}>{ &self.diners_link }</a></p>
                <p class="quiet">
                    { t!("It cannot change or cancel your booking, and shows no one else's choice. Keep this page's own address to yourself.") }
                </p>
                <div class="actions">
                    <button type="button" class="button primary" hidden=true data-copy={self.diners_link.clone()} data-copied={t!("Copied.")}>
                        { t!("Copy link") }
                    </button>
                    { link("button", Icon::MAIL, t!("Send by email"), mail) }
                </div>
            </section>
        }
    }

    fn diner(&self, diner: &Diner, is_open: bool) -> Html {
        let Diner { id, name, .. } = diner;
        html! {
            <li id={format!("diner-{id}")}>
                <div>
                    <strong>{ name }</strong>
                    <p>{ wording::diners::dishes(diner).join(", ") }</p>
                    if let Some(avoids) = wording::diners::avoids(diner) { <p class="quiet">{ avoids }</p> }
                    { wording::diners::clashes(diner).into_iter().map(|words| notice(Tone::Trouble, words)).collect::<Html>() }
                </div>
                if is_open && self.removing == Some(id) {
                    <form class="actions" method="post" action={self.address.clone()}>
                        <button class="button primary" name="remove" value={id.clone()}>{ t!("Yes, remove {name}", name) }</button>
                        <a class="button" href={self.address.clone()}>{ t!(context = "an answer", "No") }</a>
                    </form>
                } else if is_open {
                    <div class="actions">
                        <a class="button" href={self.with(&format!("diner={id}"))}>
                            { t!(context = "a button, for a booking", "Change") }<span class="visually-hidden">{ format!(" {name}") }</span>
                        </a>
                        <a class="button" href={self.with(&format!("remove={id}#diner-{id}"))}>
                            { t!("Remove") }<span class="visually-hidden">{ format!(" {name}") }</span>
                        </a>
                    </div>
                }
            </li>
        }
    }
}

/// A card for each diner, to print and cut. Others at the table can read it, so it marks an allergy and does not name it.
pub fn place_cards(booking: &Booking, back: String) -> Html {
    let card = |diner: &Diner| {
        html! {
            <li>
                <strong>{ &diner.name }</strong>
                { wording::diners::dishes(diner).into_iter().map(|dish| html! { <p>{ dish }</p> }).collect::<Html>() }
                if !diner.avoids.is_empty() { <p class="place-card-mark">{ Icon::ALERT.view() }{ t!("See the kitchen's list") }</p> }
            </li>
        }
    };
    html! {
        <div class="page stack diners">
            <h1>{ t!("Place cards") }</h1>
            <div class="actions">
                <button type="button" class="button primary" hidden=true data-print="">{ Icon::PRINT.view() }{ t!(context = "a button", "Print") }</button>
                <a class="button" href={back}>{ t!("Back to your diners") }</a>
            </div>
            <ul class="place-cards">{ for booking.diners.iter().map(card) }</ul>
        </div>
    }
}
