//! The site in the browser: it starts in two steps, and then picks a page for each address.
//!
//! [`start`] reads the owner's files and draws the plain form's times. [`take_over`] is all the rest, and a release puts
//! whatever only that reaches in a second download. Nothing else crosses between the two.

mod app;
mod bundle_page;
mod first_times;
mod game_list;
mod games;
mod language;
mod language_switch;
mod name;
mod prose;
mod root;
mod route;
mod seats_left;

use std::rc::Rc;

use base::language::{Lang, Locale};
use base::text::Problems;
use gloo::utils::document;
use restaurant::{Languages, MENU_FILE, Restaurant, Venue};
use weather::Provider;
use web::platform::bundle::show_panics;
use web::platform::location::Location;
use web::platform::{http, page};
use web::ui::Shared;
use yew::Renderer;

use crate::view::plain_page;
use app::House;
use language::Reading;
use root::{Root, RootProps};

/// What the first step has learnt.
pub struct Opening {
    house: House,
    languages: Languages,
    reading: Reading,
}

/// Starts the site. `go_on` calls [`take_over`], and says whether that code could be had.
pub fn start(go_on: impl AsyncFn(Rc<Opening>) -> bool + 'static) {
    show_panics();
    wasm_bindgen_futures::spawn_local(async move {
        let restaurant = web::venue::restaurant().await;
        let languages = match &restaurant {
            Ok(restaurant) => restaurant.languages.clone(),
            Err(_) => language::salvage().await,
        };
        let reading = Reading::fetch(language::first_wanted(&languages)).await;
        reading.adopt(&languages);
        restaurant.iter().cloned().for_each(first_times::draw_from_now_on);
        // The second download is still on its way, so reading the menu now delays nothing.
        let opening = Rc::new(Opening { house: house_of(restaurant).await, languages, reading });
        while !go_on(Rc::clone(&opening)).await {
            plain_page::until_retried().await;
        }
    });
}

/// Draws the whole site apart, and has it take the place of the page that came as HTML.
pub fn take_over(opening: Rc<Opening>) {
    wasm_bindgen_futures::spawn_local(async move {
        let Opening { house, languages, reading } = &*opening;
        plain_page::until_at_rest().await;
        let mut head_start = None;
        if let Ok(Venue { restaurant, .. }) = house.venue.as_deref() {
            page::allow_calls_only_to(outside_origin(restaurant));
            // The XML may have been edited since the page was published.
            page::set_on_root("style", &restaurant.look.theme.style().unwrap_or_default());
            page::set_on_root("data-look", restaurant.look.style.name());
            let place = Location::current();
            if place.path == ["book"] {
                head_start = Some(crate::view::head_start(restaurant, &place).await);
            }
        }
        plain_page::until_at_rest().await;
        if let Ok(host) = document().create_element("div") {
            let (house, languages, reading) = (house.clone(), languages.clone(), reading.clone());
            let props = RootProps { house, languages, reading, head_start, host: host.clone() };
            Renderer::<Root>::with_root_and_props(host, props).render();
        }
    });
}

async fn house_of(restaurant: Result<Restaurant, Problems>) -> House {
    let (mut venue, menu_problems) = web::venue::with_menu(restaurant, http::site_file(MENU_FILE).await);
    // The restaurant's mistakes are worded as they are found, which was before the language was known.
    if !Locale::current().lang().is_like(&Lang::english())
        && let Err(problems) = &mut venue
        && let Err(worded) = web::venue::restaurant().await
    {
        *problems = worded;
    }
    let (name, phone) = match &venue {
        Ok(Venue { restaurant, .. }) => (Some(restaurant.name.text.clone()), Some(restaurant.phone.clone())),
        Err(_) => (http::salvage("name").await, http::salvage("phone").await),
    };
    House { venue: venue.map(Shared::new), menu_problems: menu_problems.map(Shared::new), name, phone }
}

/// The one other origin that the site calls: the shared book's, which fetches the weather too, or the weather's.
fn outside_origin(restaurant: &Restaurant) -> &str {
    match restaurant.service_url.as_deref() {
        None => Provider::for_page(&restaurant.weather, &web::platform::page::host()).origin(),
        Some(url) if url.starts_with("http") => url.match_indices('/').nth(2).map_or(url, |(path, _)| &url[..path]),
        Some(_on_this_site) => "",
    }
}
