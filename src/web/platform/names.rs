//! Keeps this site's stored data and channels apart from those of other sites on the same origin.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `boot.js` settles this before any bundle starts, so that all of them agree.
    #[wasm_bindgen(js_namespace = hoaHari, js_name = storageName, catch)]
    fn storage_name(name: &str) -> Result<String, JsValue>;
}

/// What the browser calls this site's key, database or channel.
pub(super) fn for_this_site(name: &str) -> String {
    storage_name(name).unwrap_or_else(|_| name.into())
}
