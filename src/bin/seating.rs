//! The seating engine, which a guest's page fetches only when a party might have to move.

/// Answers one of the page's questions.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(question: &str) -> Option<String> {
    hoa_hari::booking::seating::remote::answer(question)
}

fn main() {}
