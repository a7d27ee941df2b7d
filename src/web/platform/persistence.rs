//! Asking the browser not to clear this site's storage when it runs short of room.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// Not `async`, whose `catch` misses the error from a browser that lacks the function.
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<Promise, JsValue>;
}

/// Whether the browser agrees, or `None` if it cannot be asked. Some browsers first ask the visitor.
pub async fn ask() -> Option<bool> {
    JsFuture::from(persist().ok()?).await.ok()?.as_bool()
}

/// Whether this is a site that was added to the Home Screen of an iPhone or iPad, whose storage is apart from Safari's.
pub fn is_apart_from_the_browser() -> bool {
    js_sys::Reflect::get(&gloo::utils::window().navigator(), &"standalone".into()).is_ok_and(|value| value.is_truthy())
}
