//! The host's desk.

#[cfg(target_arch = "wasm32")]
web::bundle!(desk::view::Page);

fn main() {}
