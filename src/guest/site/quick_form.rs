//! The plain form for party and date. It is written once, in `index.html`, and `boot.js` runs it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Node;
use yew::Html;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["hoaHari", "quickForm"], js_name = untilAtRest, catch)]
    fn at_rest() -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = ["hoaHari", "quickForm"], catch)]
    fn element() -> Result<Node, JsValue>;
}

/// Waits for a guest who is using it, since taking over the page would close an open picker.
pub async fn until_at_rest() {
    if let Ok(at_rest) = at_rest() {
        let _ = JsFuture::from(at_rest).await;
    }
}

/// The static page's own element, with whatever has been entered in it.
pub fn view() -> Html {
    element().map(Html::VRef).unwrap_or_default()
}
