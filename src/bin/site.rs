//! The bundle that every visitor loads: the frame, the front page and booking.

#[cfg(target_arch = "wasm32")]
use {guest::site::Opening, std::rc::Rc};

/// It is smaller than the standard library's, and every visitor downloads it.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(all(target_arch = "wasm32", feature = "split"))]
    guest::site::start(async |opening| take_over(opening).await.is_ok());
    #[cfg(all(target_arch = "wasm32", not(feature = "split")))]
    guest::site::start(async |opening: Rc<Opening>| {
        guest::site::take_over(opening);
        true
    });
}

/// The one cut: whatever only this function reaches goes into a second file, which a call of it fetches.
#[cfg(all(target_arch = "wasm32", feature = "split"))]
#[wasm_split_helpers::wasm_split(later, fallible)]
fn take_over(opening: Rc<Opening>) -> Result<(), wasm_split_helpers::SplitLoaderError> {
    guest::site::take_over(opening);
    Ok(())
}
