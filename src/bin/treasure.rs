//! The Shadow Treasure bundle.

#[cfg(target_arch = "wasm32")]
web::bundle!(treasure::view::Page);

fn main() {}
