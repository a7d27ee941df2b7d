//! The front page. Its top half repeats `index.html`, which is painted before the wasm arrives.

use base::language::said;
use base::t;
use restaurant::{Restaurant, Venue};
use web::platform::clock;
use web::ui::{own_words, phone_link, with_languages};
use yew::prelude::*;

use super::name::TranslatingName;
use super::quick_form;

/// How many dishes the front page shows.
const TASTERS: usize = 4;
/// How far ahead closed and special dates are announced.
const CLOSURE_NOTICE_DAYS: i64 = 60;

pub fn lower_half(venue: &Venue, menu_problems: Option<Html>) -> Html {
    let restaurant = &venue.restaurant;
    html! {
        <div class="page landing">
            <section class="about stack">
                <h2>{ t!("Welcome") }</h2>
                <p>{ with_languages(&restaurant.about, restaurant) }</p>
                { menu_problems.unwrap_or_else(|| tasters(venue)) }
            </section>
            { hours(restaurant) }
            { finding_us(restaurant) }
            if restaurant.links_documentation {
                <p class="documents">
                    <a href="static/docs/documentation-part-1.pdf">{ t!("Documentation Part 1") }</a>
                    <a href="static/docs/documentation-part-2.pdf">{ t!("Documentation Part 2") }</a>
                </p>
            }
        </div>
    }
}

pub fn hero(restaurant: &Restaurant) -> Html {
    let name = restaurant.name.clone();
    html! {
        <section class="hero">
            <div class="hero-words">
                if let Some(translation) = restaurant.translation.clone() {
                    <TranslatingName {name} {translation} />
                } else {
                    <h1 class="name" lang={name.lang}>{ name.text }</h1>
                }
                <p class="tagline">{ own_words(&restaurant.tagline) }</p>
                { quick_form::view() }
                <div class="hero-links">
                    <a href="#/book">{ t!("Book Restaurant") }</a>
                    if restaurant.look.has_games {
                        <a href="#/games">{ t!("Play Game") }</a>
                    }
                </div>
            </div>
            if let Some(picture) = &restaurant.picture {
                <img src={picture.src.clone()} alt={said(&picture.alt)} />
            }
        </section>
    }
}

/// The first dish with a picture from each of the first few courses.
fn tasters(venue: &Venue) -> Html {
    let courses = venue.menu.categories.iter();
    let dishes =
        courses.filter_map(|course| course.dishes.iter().find(|dish| !dish.sold_out && !dish.image.is_empty()));
    let tasters = dishes.take(TASTERS).map(|dish| {
        html! {
            <li>
                <img class="plate" src={dish.image.clone()} alt="" />{ with_languages(&dish.name, &venue.restaurant) }
            </li>
        }
    });
    html! {
        <>
            <ul class="tasters">{ for tasters }</ul>
            <a class="button" href="#/menu">{ t!("See the menu") }</a>
        </>
    }
}

fn hours(Restaurant { hours, .. }: &Restaurant) -> Html {
    let today = hours.today(clock::now());
    let rows = hours.week_summary().into_iter().chain(hours.exceptions(today, today.plus_days(CLOSURE_NOTICE_DAYS)));
    html! {
        <section class="card stack">
            <h2>{ t!("Hours") }</h2>
            <dl class="facts">
                { for rows.map(|(days, open)| html! { <div><dt>{ days }</dt><dd>{ open }</dd></div> }) }
            </dl>
        </section>
    }
}

fn finding_us(restaurant: &Restaurant) -> Html {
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
        </section>
    }
}
