//! The front page.

mod contents;
mod hero;
mod tasters;

use base::language::said;
use base::t;
use base::text::url_encode;
use base::time::Date;
use markup::{Icon, fact, own_words, phone_link};
use restaurant::{Picture, Restaurant};
use yew::prelude::*;

use super::events;
use super::picture::picture;

pub use contents::Front;
pub use hero::name_hint;

/// How far ahead closed and special dates are announced.
const NOTICE_DAYS: i64 = 60;

impl Front<'_> {
    /// The page. What the owner has not given leaves no heading behind.
    pub fn view(self) -> Html {
        let restaurant = &self.venue.restaurant;
        // With no picture of its own, the top of the page takes the gallery's first.
        let mut photos = restaurant.picture.iter().chain(&restaurant.photos);
        html! {
            <>
                { hero::view(&self, photos.next()) }
                <div class="page landing">
                    { special_dates(restaurant, restaurant.hours.today(self.now)) }
                    if !restaurant.about.is_empty() {
                        <section id="about" class="about"><h2>{ t!("Welcome") }</h2>{ self.about }</section>
                    }
                    { events::coming(restaurant, self.now, self.addresses, self.seats_left) }
                    { self.menu_problems.unwrap_or_else(|| tasters::view(self.venue, self.addresses)) }
                    { gallery(photos.collect()) }
                    <div id="visit" class="visit">{ hours(restaurant) }{ the_way(restaurant) }</div>
                    if restaurant.links_documentation {
                        <p class="documents">
                            <a href="static/docs/documentation-part-1.pdf">{ t!("Documentation Part 1") }</a>
                            <a href="static/docs/documentation-part-2.pdf">{ t!("Documentation Part 2") }</a>
                        </p>
                    }
                </div>
            </>
        }
    }
}

fn special_dates(Restaurant { hours, .. }: &Restaurant, today: Date) -> Html {
    let dates = hours.exceptions(today, today.plus_days(NOTICE_DAYS));
    html! {
        if !dates.is_empty() {
            <section class="special-dates">
                <h2>{ Icon::CALENDAR.view() }{ t!("Special dates") }</h2>
                <dl class="facts">{ for dates.into_iter().map(|(days, open)| fact(days, open)) }</dl>
            </section>
        }
    }
}

fn gallery(photos: Vec<&Picture>) -> Html {
    let count = photos.len();
    // On a phone they stand in pairs, under the odd one.
    let photo = |(place, Picture { src, srcset, alt }): (usize, &Picture)| {
        let sizes = if place == 0 && count % 2 == 1 { "100vw" } else { "50vw" };
        html! { <li>{ picture("photo", src, srcset, sizes, said(alt)) }</li> }
    };
    html! {
        if !photos.is_empty() {
            <section id="gallery">
                <h2>{ t!(context = "the heading of a restaurant's photos", "A look inside") }</h2>
                <ul class="gallery">{ for photos.into_iter().enumerate().map(photo) }</ul>
            </section>
        }
    }
}

/// The week's hours.
pub(super) fn hours(Restaurant { hours, .. }: &Restaurant) -> Html {
    let row = |(days, open): (String, String)| {
        let lines = open.split(", ").map(|opening| html! { <span>{ opening }{ " " }</span> });
        html! { <div><dt>{ days }</dt><dd>{ for lines }</dd></div> }
    };
    html! {
        <section class="card stack">
            <h2>{ t!("Hours") }</h2>
            <dl class="facts week">{ for hours.week_summary().into_iter().map(row) }</dl>
        </section>
    }
}

fn the_way(restaurant: &Restaurant) -> Html {
    let destination = url_encode(&format!("{}, {}", restaurant.name.text, restaurant.address));
    let links = restaurant
        .links
        .iter()
        .map(|link| html! { <a class="button" href={link.href.clone()}>{ own_words(&link.title) }</a> });
    html! {
        <section class="card stack">
            <h2>{ t!("Find us") }</h2>
            <address>
                <span>{ &restaurant.address }</span>
                { phone_link(&restaurant.phone) }
                if !restaurant.email.is_empty() {
                    <a href={format!("mailto:{}", restaurant.email)}>{ &restaurant.email }</a>
                }
            </address>
            <div class="actions">
                <a class="button" rel="noreferrer" href={format!("https://www.google.com/maps/dir/?api=1&destination={destination}")}>
                    { t!("Get directions") }
                </a>
                { links.collect::<Html>() }
            </div>
        </section>
    }
}
