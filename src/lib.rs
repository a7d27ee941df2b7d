//! A restaurant's web site: table booking, pre-orders and games for children.
//!
//! Data flows one way: file or input → parsed type → rules → state → view. Each feature has
//! `rules` in plain Rust and a `view` for the browser. `docs/architecture.md` is the map.

pub mod json;
pub mod money;
pub mod phone;
pub mod restaurant;
pub mod text;
pub mod time;
pub mod versioned;

pub mod booking;
pub mod games;
mod publishing;
pub mod studio;

// Shorter paths, which other programs rely on.
#[cfg(any(feature = "swingy", not(target_arch = "wasm32")))]
pub use games::swingy;
pub use games::{puzzle, shared::geometry, spaceship, trade, treasure};

#[cfg(target_arch = "wasm32")]
pub mod desk;
#[cfg(target_arch = "wasm32")]
pub mod guest;
#[cfg(target_arch = "wasm32")]
pub mod platform;
#[cfg(target_arch = "wasm32")]
pub mod site;
#[cfg(target_arch = "wasm32")]
pub mod ui;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(all(feature = "service", not(target_arch = "wasm32")))]
pub mod service;

/// The whole source of a bundle's binary: `hoa_hari::bundle!(hoa_hari::games::spaceship::view::Page);`.
#[macro_export]
macro_rules! bundle {
    ($page:ty) => {
        /// Shows the bundle's page inside `host`.
        #[cfg(target_arch = "wasm32")]
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn mount(host: web_sys::Element) {
            $crate::platform::bundle::start::<$page>(host);
        }

        /// Takes the page away again.
        #[cfg(target_arch = "wasm32")]
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn unmount() {
            $crate::platform::bundle::stop();
        }

        fn main() {}
    };
}
