//! Swingy, with SQLite.

#[cfg(target_arch = "wasm32")]
web::bundle!(swingy::view::Page);

fn main() {}
