//! The Trading Post bundle.

#[cfg(target_arch = "wasm32")]
web::bundle!(trade::view::Page);

fn main() {}
