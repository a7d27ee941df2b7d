//! The site's frame, its front page, and the switch that picks a page for each address.

mod app;
mod bundle_page;
mod frame;
mod games;
mod landing;
mod name;
mod route;

use futures_util::future::join;
use gloo::utils::document;
use yew::Renderer;

use crate::platform::bundle::show_panics;
use crate::platform::clock::browser_zones;
use crate::platform::http::site_file;
use crate::restaurant::{MENU_FILE, Menu, RESTAURANT_FILE, Restaurant, Venue};
use crate::ui::Shared;
use app::{App, AppProps};

/// Reads the owner's files, then takes over from the static page in `index.html`.
pub fn start() {
    show_panics();
    wasm_bindgen_futures::spawn_local(async {
        let (restaurant, menu) = join(site_file(RESTAURANT_FILE), site_file(MENU_FILE)).await;
        let restaurant = restaurant.and_then(|bytes| Restaurant::read(&bytes, browser_zones));
        // A mistake in the menu leaves the tables bookable.
        let (menu, menu_problems) = match menu.and_then(|bytes| Menu::read(&bytes)) {
            Ok(menu) => (menu, None),
            Err(problems) => (Menu::default(), Some(Shared::new(problems))),
        };
        let venue = restaurant.map(|restaurant| Shared::new(Venue { restaurant, menu }));
        if let Some(root) = document().get_element_by_id("app") {
            Renderer::<App>::with_root_and_props(root, AppProps { venue, menu_problems }).render();
        }
    });
}
