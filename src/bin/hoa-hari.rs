//! The native tool.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    hoa_hari::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
