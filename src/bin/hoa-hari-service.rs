//! The shared book.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    hoa_hari::service::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
