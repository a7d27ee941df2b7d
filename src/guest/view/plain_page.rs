//! The page that came as HTML, and that the wasm takes over from. `static/scripts/boot` runs it until then.

use booking::BookingId;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web::platform::location::Location;
use web::platform::{language, page};
use web_sys::Element;

use crate::pages::{Addresses, Reach};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["hoaHari", "plain"], js_name = drawWith, catch)]
    fn set_drawing(draw: JsValue) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = ["hoaHari", "plain"], js_name = untilAtRest, catch)]
    fn at_rest() -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = ["hoaHari", "plain"], js_name = handOver, catch)]
    fn start_handing_over(root: &Element) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = ["hoaHari", "plain"], js_name = takeKey, catch)]
    fn key() -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(js_namespace = ["hoaHari", "plain"], js_name = takeRefusal, catch)]
    fn refusal() -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(js_namespace = hoaHari, js_name = untilRetried, catch)]
    fn retried() -> Result<Promise, JsValue>;
}

/// The site's addresses, as the wasm writes them. The document says which pages and languages have been published.
pub fn addresses() -> Addresses {
    let listed = |name| page::of_root(name).split(' ').map(String::from).collect::<Vec<_>>();
    let lang = language::guests_choice().map(|lang| lang.code().to_owned());
    Addresses {
        reach: Reach::Wasm,
        root: String::new(),
        lang: lang.filter(|code| listed("data-languages").contains(code)),
        has_routes: true,
        pages: listed("data-pages"),
    }
}

/// The place that the document shows when its address names none.
pub fn own_place() -> Location {
    Location::of(&page::of_root("data-own"))
}

/// Has the plain form's choices drawn by this function, from a query such as `?guests=2`, unless the service draws them.
pub fn draw_choices_with(draw: impl Fn(String) -> String + 'static) {
    let _ = set_drawing(Closure::<dyn Fn(String) -> String>::new(draw).into_js_value());
}

/// Waits until no finger is down, no word is being composed and no picker is open. The address then has the choices.
pub async fn until_at_rest() {
    settled(at_rest()).await;
}

/// Puts a root that has been drawn apart in the page's place, with all that was typed, the focus and the scroll.
pub fn hand_over(root: &Element) {
    let _ = start_handing_over(root);
}

/// The key of a plain form that was filled in, once. It may have booked already, if the guest has come back to it.
pub fn take_key() -> Option<BookingId> {
    key().ok().flatten().map(BookingId)
}

/// Why the service refused the plain form, once.
pub fn take_refusal() -> Option<String> {
    refusal().ok().flatten()
}

/// Says that part of the site did not arrive, and waits for the guest to press Try again.
pub async fn until_retried() {
    settled(retried()).await;
}

async fn settled(promise: Result<Promise, JsValue>) {
    if let Ok(promise) = promise {
        let _ = JsFuture::from(promise).await;
    }
}
