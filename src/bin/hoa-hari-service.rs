//! The shared book.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    service::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
