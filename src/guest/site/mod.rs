//! The site's frame, its front page, and the switch that picks a page for each address.

mod app;
mod bundle_page;
mod frame;
mod game_list;
mod games;
mod landing;
mod later_pages;
mod look;
mod name;
mod quick_form;
mod route;

use gloo::utils::document;
use restaurant::Restaurant;
use weather::Provider;
use web::platform::bundle::show_panics;
use web::platform::later::{self, Fetch};
use web::platform::location::Location;
use web::platform::{http, page};
use web::ui::Shared;
use yew::Renderer;

use app::{App, AppProps};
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
        let venue = venue.map(Shared::new);
        let menu_problems = menu_problems.map(Shared::new);
        let (name, phone) = match &venue {
            Ok(venue) => {
                look::apply(&venue.restaurant.look);
                page::allow_calls_only_to(outside_origin(&venue.restaurant));
                (Some(venue.restaurant.name.text.clone()), Some(venue.restaurant.phone.clone()))
            }
            Err(_) => (http::salvage("name").await, http::salvage("phone").await),
        };
        let place = Location::current();
        let has_head_start = Route::of(&place) == Route::Book;
        if let (Ok(venue), true) = (&venue, has_head_start) {
            crate::view::head_start(&venue.restaurant, &place).await;
        }
        quick_form::until_at_rest().await;
        if let Some(root) = document().get_element_by_id("app") {
            Renderer::<App>::with_root_and_props(root, AppProps { venue, menu_problems, name, phone, has_head_start })
                .render();
        }
    });
}

/// The one other origin that the site calls: the shared book's, which fetches the weather too, or the weather's.
fn outside_origin(restaurant: &Restaurant) -> &str {
    match restaurant.service_url.as_deref() {
        None => Provider::for_page(&restaurant.weather, &web::platform::page::host()).origin(),
        Some(url) if url.starts_with("http") => url.match_indices('/').nth(2).map_or(url, |(path, _)| &url[..path]),
        Some(_on_this_site) => "",
    }
}
