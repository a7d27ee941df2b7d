//! The language of the draft's guests, which need not be the studio's.

use base::language::{Lang, Locale};
use base::t;
use restaurant::Languages;
use web::platform::language;
use web::ui::{Loading, Tone, notice, use_loaded};
use yew::prelude::*;

/// Fetches a language's messages, or says that they did not come.
pub async fn fetch(lang: &Lang) -> Result<(), &'static str> {
    let has_come = language::load("owner", lang).await;
    has_come.then_some(()).ok_or(t!("The translation did not arrive. Please check your connection."))
}

/// The locale of a guest who reads `lang`, or what to show in the meantime.
#[hook]
pub fn use_guest_locale(languages: &Languages, lang: &Lang) -> Result<Locale, Html> {
    let fetched = use_loaded(lang.clone(), |lang| {
        let lang = lang.clone();
        async move { (fetch(&lang).await, lang) }
    });
    match &*fetched {
        Loading::Done((Ok(()), fetched)) => Ok(languages.for_guest(Some(fetched), language::loaded)),
        Loading::Done((Err(words), _)) => Err(notice(Tone::Trouble, *words)),
        Loading::Waiting => Err(Html::default()),
    }
}

/// What the studio's reader calls a language.
pub fn name_of(lang: &Lang) -> String {
    base::language::name_of(lang, Locale::current().lang())
}
