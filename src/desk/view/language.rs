//! The desk's own language, and those of its guests.

use base::language::{Lang, Locale, name_of};
use base::t;
use futures_util::future::join_all;
use web::platform::language;
use web::ui::{Icon, LanguagePicker, Loading, use_loaded};
use yew::prelude::*;

/// The bundle that the desk's messages are in.
pub const BUNDLE: &str = "host";

pub const GLOBE: Icon = Icon("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 0c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18");

/// What the desk calls a language.
pub fn name(lang: &Lang) -> String {
    name_of(lang, Locale::current().lang())
}

/// The picker of the desk's language, as a round button.
pub fn small_picker() -> Html {
    html! { <div class="button round small-picker" title={t!("Language")}>{ GLOBE.view() }<LanguagePicker /></div> }
}

/// Fetches the catalogues in which guests are written to, and draws again. It is true once each has come or failed.
#[hook]
pub fn use_catalogues(langs: Vec<Lang>) -> bool {
    let fetched = use_loaded(langs, |langs| {
        let langs = langs.clone();
        async move { drop(join_all(langs.iter().map(|lang| language::load(BUNDLE, lang))).await) }
    });
    matches!(*fetched, Loading::Done(()))
}
