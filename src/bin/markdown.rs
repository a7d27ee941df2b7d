//! The bundle that the site asks to turn the owner's Markdown into HTML.

/// See `markdown::to_html`.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn to_html(text: &str, keeps_breaks: bool, words: &str, their_lang: &str) -> String {
    markdown::to_html(text, keeps_breaks, words, their_lang)
}

fn main() {}
