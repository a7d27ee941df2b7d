//! The bundle that every visitor loads: the frame, the front page and booking.

/// It is smaller than the standard library's, and every visitor downloads it.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(all(target_arch = "wasm32", not(feature = "split")))]
    guest::site::start();
    #[cfg(all(target_arch = "wasm32", feature = "split"))]
    guest::site::start_split(|| Box::pin(async { link_later().await.is_ok() }));
}

/// The cut: whatever only this function reaches goes into a second file, which a call of it fetches.
#[cfg(all(target_arch = "wasm32", feature = "split"))]
#[wasm_split_helpers::wasm_split(later, fallible)]
fn link_later() -> Result<(), wasm_split_helpers::SplitLoaderError> {
    guest::site::link_later();
    Ok(())
}
