//! Puts the owner's theme on the page. A published `index.html` has it already, unless the XML has been edited since.

use restaurant::{Look, Theme};
use web::platform::later::Later;
use web::platform::page;

static THEME: Later<fn(&Theme)> = Later::new();

pub fn link() {
    THEME.link(|theme| {
        page::set_on_root("style", &theme.style().unwrap_or_default());
        page::load_styles("theme");
    });
}

pub fn apply(look: &Look) {
    if look.theme == Theme::default() {
        return page::set_on_root("style", "");
    }
    let theme = look.theme.clone();
    wasm_bindgen_futures::spawn_local(async move {
        if let Ok(apply) = THEME.load().await {
            apply(&theme);
        }
    });
}
