//! The site's frame, its front page, and the switch that picks a page for each address.

mod app;
mod bundle_page;
mod frame;
mod games;
mod landing;
mod name;
mod route;

use gloo::utils::document;
use yew::Renderer;

use crate::platform::bundle::show_panics;
use crate::restaurant::Venue;
use crate::ui::Shared;
use app::{App, AppProps};

/// Reads the owner's files, then takes over from the static page in `index.html`.
pub fn start() {
    show_panics();
    wasm_bindgen_futures::spawn_local(async {
        let (venue, menu_problems) = Venue::fetch().await;
        let (venue, menu_problems) = (venue.map(Shared::new), menu_problems.map(Shared::new));
        if let Some(root) = document().get_element_by_id("app") {
            Renderer::<App>::with_root_and_props(root, AppProps { venue, menu_problems }).render();
        }
    });
}
