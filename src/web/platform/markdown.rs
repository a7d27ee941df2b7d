//! The bundle that turns Markdown into HTML. It is apart, so that a guest who only books never downloads it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// The bundle, once it has arrived.
    pub type Markdown;

    #[wasm_bindgen(js_namespace = hoaHari, js_name = loadModule, catch)]
    fn load_module(name: &str) -> Result<Promise, JsValue>;

    /// The function of this name in the `markdown` crate.
    #[wasm_bindgen(method)]
    pub fn to_html(this: &Markdown, text: &str, keeps_breaks: bool, words: &str, their_lang: &str) -> String;
}

impl Markdown {
    /// Fetches it, or takes the one that is running already.
    pub async fn load() -> Option<Self> {
        JsFuture::from(load_module("markdown").ok()?).await.ok().map(JsCast::unchecked_into)
    }
}
