//! Q-Puzzle's bundle. The page and its solver's worker each run a copy.

#[cfg(target_arch = "wasm32")]
web::bundle!(puzzle::view::Page);

/// Answers one of the page's questions, in the worker.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(question: &str) -> Option<String> {
    puzzle::view::answer(question)
}

fn main() {}
