//! Which language a guest reads, and putting it in force.

use base::language::{Lang, Locale};
use js_sys::Promise;
use restaurant::Languages;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web::platform::location::{self, Location};
use web::platform::{language, page};

use super::route::Route;
use crate::view::BUNDLE;

/// The name under which a link gives a language.
const IN_LINKS: &str = "lang";

#[wasm_bindgen]
extern "C" {
    /// What the address or the document's own name gave when the page opened. The guest may have moved on before the wasm came.
    #[wasm_bindgen(js_namespace = ["hoaHari", "language"], js_name = linkedAtOpening, catch)]
    fn linked_at_opening() -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(js_namespace = ["hoaHari", "language"], js_name = ofTheHouse, catch)]
    fn of_the_house() -> Result<Promise, JsValue>;

    /// Takes the language out of the document's own name, where after a reload it would overrule the guest's choice.
    #[wasm_bindgen(js_namespace = ["hoaHari", "language"], js_name = leaveOwnAddress, catch)]
    fn leave_own_address() -> Result<(), JsValue>;
}

/// One of the offered languages, ready to be put in force.
#[derive(Clone, PartialEq)]
pub struct Reading {
    pub lang: Lang,
    /// False if its catalogue did not come, so that the site's own words are English.
    pub is_whole: bool,
}

impl Reading {
    pub async fn fetch(lang: Lang) -> Self {
        Self { is_whole: language::load(BUNDLE, &lang).await, lang }
    }

    /// Whatever is drawn from now on is in this language, and so is a new booking.
    pub fn adopt(&self, languages: &Languages) {
        languages.for_guest(Some(&self.lang), language::loaded).adopt();
        language::set_guests_choice((!languages.others.is_empty()).then(|| self.lang.clone()));
        page::set_on_root("lang", Locale::current().lang().as_str());
    }
}

/// The language that a link names, else the one chosen before, else the browser's, else the house's.
/// `boot.js` guesses by the same steps.
pub fn first_wanted(languages: &Languages) -> Lang {
    let linked = take_from_address().or_else(|| linked_at_opening().ok()?);
    let wishes = [follow(linked, languages), language::asked_in_this_tab(), language::chosen(BUNDLE)];
    let wishes = wishes.into_iter().flatten().chain(language::browsers());
    languages.first_offered(wishes).unwrap_or_else(|| languages.house())
}

/// The offered language that the address now names, if any.
pub fn linked(languages: &Languages) -> Option<Lang> {
    follow(take_from_address(), languages)
}

/// Keeps what the guest has picked, for this visit and for later ones.
pub fn choose(lang: &Lang) {
    language::keep_in_this_tab(lang);
    language::choose(BUNDLE, lang);
    let _ = leave_own_address();
}

/// The house's language alone, as far as it can be made out when `restaurant.xml` has a mistake.
pub async fn salvage() -> Languages {
    let named = async { JsFuture::from(of_the_house().ok()?).await.ok()?.as_string()?.parse().ok() };
    Languages { named: named.await, ..Languages::default() }
}

/// It leaves the address, where after a reload or Back it would overrule a later choice.
fn take_from_address() -> Option<String> {
    // In a link to the desk, it is a booking's language.
    let is_for_staff = matches!(Route::of(&Location::current()), Route::Bundle(_));
    let in_hash = if is_for_staff { None } else { location::take_from_hash(IN_LINKS) };
    let in_search = location::take_from_search(IN_LINKS);
    in_hash.or(in_search)
}

fn follow(tag: Option<String>, languages: &Languages) -> Option<Lang> {
    languages.first_offered(tag?.parse()).inspect(language::keep_in_this_tab)
}
