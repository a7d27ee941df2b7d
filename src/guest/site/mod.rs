//! The site's frame, its front page, and the switch that picks a page for each address.

mod app;
mod bundle_page;
mod frame;
mod game_list;
mod games;
mod landing;
mod language;
mod language_switch;
mod later_pages;
mod look;
mod name;
mod quick_form;
mod root;
mod route;

use base::language::{Lang, Locale};
use base::text::Problems;
use futures_util::future::join;
use gloo::utils::document;
use restaurant::{Restaurant, Venue};
use weather::Provider;
use web::platform::bundle::show_panics;
use web::platform::later::{self, Fetch};
use web::platform::location::Location;
use web::platform::{http, page};
use web::ui::Shared;
use yew::Renderer;

use app::House;
use language::Reading;
use root::{Root, RootProps};
use route::Route;

/// Starts the site, in a build that is whole.
pub fn start() {
    link_later();
    take_over();
}

/// Starts the site, in a build that is cut in two. `fetch` gets the second part, and calls [`link_later`].
pub fn start_split(fetch: Fetch) {
    later::fetch_with(fetch);
    take_over();
}

/// Names all the code that a guest can do without until a time and a table have been chosen.
pub fn link_later() {
    later_pages::link();
    games::link();
    look::link();
    crate::view::link_later();
}

/// Reads the owner's files, then takes over from the static page in `index.html`.
fn take_over() {
    show_panics();
    wasm_bindgen_futures::spawn_local(async {
        let (venue, menu_problems) = web::venue::fetch().await;
        let languages = match &venue {
            Ok(Venue { restaurant, .. }) => {
                look::apply(&restaurant.look);
                page::allow_calls_only_to(outside_origin(restaurant));
                restaurant.languages.clone()
            }
            Err(_) => language::salvage().await,
        };
        let reading = Reading::fetch(language::first_wanted(&languages));
        let place = Location::current();
        let has_head_start = Route::of(&place) == Route::Book;
        let head_start = async {
            if let (Ok(venue), true) = (&venue, has_head_start) {
                crate::view::head_start(&venue.restaurant, &place).await;
            }
        };
        let (reading, ()) = join(reading, head_start).await;
        reading.adopt(&languages);
        let house = house_of(venue, menu_problems).await;
        quick_form::until_at_rest().await;
        if let Some(root) = document().get_element_by_id("app") {
            Renderer::<Root>::with_root_and_props(root, RootProps { house, languages, reading, has_head_start })
                .render();
        }
    });
}

async fn house_of(mut venue: Result<Venue, Problems>, mut menu_problems: Option<Problems>) -> House {
    // Mistakes are worded as they are found, which was before the language was known.
    if (venue.is_err() || menu_problems.is_some()) && !Locale::current().lang().is_like(&Lang::english()) {
        let (venue_again, menu_problems_again) = web::venue::fetch().await;
        venue = venue.map_err(|problems| venue_again.err().unwrap_or(problems));
        menu_problems = menu_problems.map(|problems| menu_problems_again.unwrap_or(problems));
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
