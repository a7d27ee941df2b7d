//! Parts of the site that are separate WebAssembly modules, fetched when they are first shown.
//!
//! A bundle is a binary whose source is one call of [`bundle!`](crate::bundle). The site mounts it
//! through [`Loaded`]; the two share nothing but the element and the address bar.

use std::any::Any;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;
use yew::{AppHandle, BaseComponent, Renderer};

#[wasm_bindgen]
extern "C" {
    type Module;

    #[wasm_bindgen(js_namespace = hoaHari, js_name = loadBundle, catch)]
    fn load_bundle(name: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn mount(this: &Module, host: &Element) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    fn unmount(this: &Module) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = hoaHari, js_name = showFailure, catch)]
    fn show_failure(detail: &str) -> Result<(), JsValue>;
}

/// A bundle that has arrived.
pub struct Loaded(Module);

impl Loaded {
    /// Fetches and starts the bundle of this name, or takes the one that is running already.
    pub async fn load(name: &str) -> Option<Self> {
        JsFuture::from(load_bundle(name).ok()?).await.ok().map(|module| Self(module.unchecked_into()))
    }

    /// Shows its page inside an element.
    pub fn mount(self, host: &Element) -> Option<Mounted> {
        self.0.mount(host).ok().map(|()| Mounted(self.0))
    }
}

/// A bundle's page, which is shown until this is dropped.
pub struct Mounted(Module);

impl Drop for Mounted {
    fn drop(&mut self) {
        let _ = self.0.unmount();
    }
}

/// Makes a panic show the failure page, where it would leave a frozen one.
pub fn show_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| drop(show_failure(&panic.to_string()))));
}

struct Running<Page: BaseComponent>(Option<AppHandle<Page>>);

impl<Page: BaseComponent> Drop for Running<Page> {
    fn drop(&mut self) {
        if let Some(app) = self.0.take() {
            app.destroy();
        }
    }
}

thread_local! {
    static RUNNING: std::cell::Cell<Option<Box<dyn Any>>> = const { std::cell::Cell::new(None) };
}

/// Inside a bundle: shows its page. Called by [`bundle!`](crate::bundle).
pub fn start<Page: BaseComponent>(host: Element, properties: Page::Properties) {
    show_panics();
    stop();
    RUNNING.set(Some(Box::new(Running(Some(Renderer::<Page>::with_root_and_props(host, properties).render())))));
}

/// Inside a bundle: drops its page and all that the page holds. Called by [`bundle!`](crate::bundle).
pub fn stop() {
    RUNNING.take();
}

/// The whole source of a bundle's binary, given its page and any properties: `web::bundle!(spaceship::view::Page);`.
#[macro_export]
macro_rules! bundle {
    ($page:ty) => {
        $crate::bundle!($page, ());
    };
    ($page:ty, $properties:expr) => {
        /// Shows the bundle's page inside `host`.
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn mount(host: web_sys::Element) {
            $crate::platform::bundle::start::<$page>(host, $properties);
        }

        /// Takes the page away again.
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn unmount() {
            $crate::platform::bundle::stop();
        }
    };
}
