//! The language that was last chosen on this device, for the site, the desk or the studio.

use base::language::Lang;
use base::versioned::Versioned;

use super::storage::Slot;

/// `boot.js` reads the site's too, to ask for its catalogue early.
#[derive(serde::Serialize, serde::Deserialize)]
struct Choice(Lang);

impl Versioned for Choice {
    const VERSION: u32 = 1;
}

fn slot(bundle: &str) -> Slot<Choice> {
    Slot::lasting(&format!("{bundle}-language"))
}

fn tabs_slot() -> Slot<Choice> {
    Slot::for_this_tab("site-language")
}

/// The language that a link or the guest last asked for in this tab.
pub fn asked_in_this_tab() -> Option<Lang> {
    tabs_slot().load().ok().flatten().map(|Choice(lang)| lang)
}

/// Keeps the guest's language across a reload, if the browser allows.
pub fn keep_in_this_tab(lang: &Lang) {
    let _ = tabs_slot().save(&Choice(lang.clone()));
}

/// The language that was chosen for a bundle, if any was.
pub fn chosen(bundle: &str) -> Option<Lang> {
    slot(bundle).load().ok().flatten().map(|Choice(lang)| lang)
}

/// Keeps a choice for later visits, if the browser allows.
pub fn choose(bundle: &str, lang: &Lang) {
    let _ = slot(bundle).save(&Choice(lang.clone()));
}
