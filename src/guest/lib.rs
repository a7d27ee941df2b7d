//! The guest's pages, and the frame of the site.
//!
//! `state` and `pages` need no browser, so the build, the tool and the service draw pages too. In the browser, `view`
//! brings those pages to life, and `site` takes over from the document that came with them.

pub mod pages;
#[cfg(target_arch = "wasm32")]
pub mod site;
pub mod state;
#[cfg(target_arch = "wasm32")]
mod view;
