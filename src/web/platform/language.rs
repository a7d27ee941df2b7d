//! The catalogues that this bundle has fetched, and the languages that there are to fetch.

use std::cell::RefCell;

use base::language::{Catalogue, Lang};
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

pub use super::language_choice::{asked_in_this_tab, choose, chosen, keep_in_this_tab};

#[wasm_bindgen]
extern "C" {
    /// The rows of one bundle's catalogue. It rejects if they do not come.
    #[wasm_bindgen(js_namespace = hoaHari, js_name = loadCatalogue, catch)]
    fn load_catalogue(bundle: &str, code: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = hoaHari, js_name = catalogueCodes, catch)]
    fn catalogue_codes() -> Result<Array, JsValue>;
}

thread_local! {
    static LOADED: RefCell<Vec<(String, Catalogue)>> = const { RefCell::new(Vec::new()) };
    static GUESTS_CHOICE: RefCell<Option<Lang>> = const { RefCell::new(None) };
}

/// The language in which the guest reads the site, where the house offers more than one.
pub fn guests_choice() -> Option<Lang> {
    GUESTS_CHOICE.with_borrow(Clone::clone)
}

/// Sets [`guests_choice`].
pub fn set_guests_choice(lang: Option<Lang>) {
    GUESTS_CHOICE.set(lang);
}

/// English, and then each language that has a catalogue.
pub fn translated() -> Vec<Lang> {
    let codes = catalogue_codes().unwrap_or_default();
    [Lang::english()].into_iter().chain(codes.iter().filter_map(|code| code.as_string()?.parse().ok())).collect()
}

/// The languages that the browser asks for, the most wanted first.
pub fn browsers() -> Vec<Lang> {
    gloo::utils::window().navigator().languages().iter().filter_map(|tag| tag.as_string()?.parse().ok()).collect()
}

/// Fetches a bundle's messages in a language, for [`loaded`] to find. It is false only if they exist and did not come.
pub async fn load(bundle: &str, lang: &Lang) -> bool {
    let code = lang.code();
    if loaded(code).is_some() || !translated().iter().skip(1).any(|known| known.is_like(lang)) {
        return true;
    }
    let Ok(request) = load_catalogue(bundle, code) else { return false };
    let Ok(rows) = JsFuture::from(request).await else { return false };
    // A page keeps each catalogue for as long as it is open.
    let texts = |row: JsValue| {
        let texts =
            row.unchecked_into::<Array>().iter().map(|text| &*text.as_string().unwrap_or_default().leak()).collect();
        &*Vec::leak(texts)
    };
    let catalogue = rows.unchecked_into::<Array>().iter().map(texts).collect::<Vec<_>>().leak();
    LOADED.with_borrow_mut(|loaded| loaded.push((code.into(), catalogue)));
    true
}

/// [`Catalogues`](base::language::Catalogues) of those that have been fetched.
pub fn loaded(code: &str) -> Option<Catalogue> {
    LOADED.with_borrow(|loaded| loaded.iter().find(|(own, _)| own == code).map(|(_, catalogue)| *catalogue))
}
