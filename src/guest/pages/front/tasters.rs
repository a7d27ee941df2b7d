//! A few dishes on the front page: large where the owner has photos, and else as a short menu.

use base::t;
use markup::with_languages;
use restaurant::{Dish, Venue};
use yew::prelude::*;

use crate::pages::Addresses;
use crate::pages::picture::{is_drawing, picture};

pub fn view(venue: &Venue, addresses: &Addresses) -> Html {
    let restaurant = &venue.restaurant;
    let photos = across_courses(venue, 6, |dish| !dish.image.is_empty() && !is_drawing(&dish.image));
    let drawings = across_courses(venue, 4, |dish| is_drawing(&dish.image));
    let (class, dishes) = match (photos.is_empty(), drawings.is_empty()) {
        (false, _) => ("tasters photos", photos),
        (true, false) => ("tasters drawings", drawings),
        (true, true) => ("tasters words", across_courses(venue, 6, |_| true)),
    };
    // One or two dishes share the row between them.
    let sizes = match dishes.len() {
        1 => "(min-width: 70rem) 70rem, 100vw",
        2 => "(min-width: 40rem) 50vw, 100vw",
        _ => "(min-width: 56rem) 24rem, 100vw",
    };
    let taster = |dish: &&Dish| {
        let frame = if is_drawing(&dish.image) { "plate" } else { "photo" };
        html! {
            <li>
                if !dish.image.is_empty() {
                    { picture(frame, &dish.image, &dish.srcset, sizes, String::new()) }
                }
                <h3>{ with_languages(&dish.name, restaurant) }</h3>
                <strong>{ restaurant.pricing.show(dish.price) }</strong>
                <p>{ with_languages(&dish.description, restaurant) }</p>
            </li>
        }
    };
    html! {
        if !dishes.is_empty() {
            <section id="tasters">
                <h2>{ t!("From our menu") }</h2>
                <ul {class}>{ for dishes.iter().map(taster) }</ul>
                <a class="button" href={addresses.menu()}>{ t!("See the menu") }</a>
            </section>
        }
    }
}

/// Each course's first such dish before any course's second, shown in the menu's order. One that is served only on
/// special dates is left out.
fn across_courses(venue: &Venue, most: usize, is_wanted: fn(&Dish) -> bool) -> Vec<&Dish> {
    let hours = &venue.restaurant.hours;
    let is_weekly = |id: &String| hours.week.iter().flatten().any(|opening| hours.shifts[opening.shift].id == *id);
    let is_wanted = |dish: &Dish| is_wanted(dish) && (dish.shifts.is_empty() || dish.shifts.iter().any(is_weekly));
    let courses = || {
        venue.menu.categories.iter().map(|course| course.dishes.iter().filter(|dish| !dish.sold_out && is_wanted(dish)))
    };
    let by_turns = (0..most).flat_map(|turn| courses().filter_map(move |mut dishes| dishes.nth(turn)));
    let chosen: Vec<_> = by_turns.take(most).map(|dish| &dish.id).collect();
    venue.menu.dishes().filter(|dish| chosen.contains(&&dish.id)).collect()
}
