//! The Spaceship bundle.

#[cfg(target_arch = "wasm32")]
web::bundle!(spaceship::view::Page);

fn main() {}
