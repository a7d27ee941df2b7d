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

/// The language that was chosen for a bundle, if any was.
pub fn chosen(bundle: &str) -> Option<Lang> {
    slot(bundle).load().ok().flatten().map(|Choice(lang)| lang)
}

/// Keeps a choice for later visits, if the browser allows.
pub fn choose(bundle: &str, lang: &Lang) {
    let _ = slot(bundle).save(&Choice(lang.clone()));
}
