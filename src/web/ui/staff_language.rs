//! The language of a page of the staff's, which each device chooses for itself.

use std::cell::Cell;
use std::rc::Rc;

use base::language::{Lang, Locale};
use base::t;
use restaurant::Languages;
use yew::prelude::*;

use super::language_options;
use super::{Loading, Tone, notice, typed, use_loaded};
use crate::platform::{language, page};

/// The properties of [`StaffLanguage`].
#[derive(Properties, PartialEq)]
pub struct StaffLanguageProps {
    /// Whose catalogue is fetched, and whose choice is kept: `host` or `owner`.
    pub bundle: &'static str,
    /// The house's language, which stands until another is chosen, and its clock.
    pub languages: Languages,
    /// Components. Words that are written here directly are looked up before the language is in force.
    pub children: Html,
}

/// What [`StaffLanguage`] gives a [`LanguagePicker`].
#[derive(Clone, PartialEq)]
struct Picking {
    on_pick: Callback<Lang>,
    /// Whether the picker was just used, so that the one which replaces it takes the focus.
    was_used: Rc<Cell<bool>>,
}

/// Puts this device's language in force, and then draws its children. They start afresh when the language changes.
#[component]
pub fn StaffLanguage(&StaffLanguageProps { bundle, ref languages, ref children }: &StaffLanguageProps) -> Html {
    let chosen = use_state(|| language::chosen(bundle));
    let attempts = use_state(|| 0_u32);
    let was_used = use_memo((), |()| Cell::new(false));
    let on_pick = use_callback(chosen.setter(), move |lang: Lang, chosen| {
        language::choose(bundle, &lang);
        chosen.set(Some(lang));
    });
    let wanted = (*chosen).clone().unwrap_or_else(|| languages.house());
    let fetched = use_loaded((wanted, *attempts), move |(lang, _)| {
        let lang = lang.clone();
        async move { (language::load(bundle, &lang).await, lang) }
    });
    let shown = match &*fetched {
        Loading::Waiting => None,
        Loading::Done((has_come, lang)) => Some((*has_come, languages.for_staff(Some(lang), language::loaded))),
    };
    use_effect_with(shown.as_ref().map(|(_, locale)| locale.lang().clone()), |lang| {
        let marked = lang.as_ref().map(page::RootLanguage::set);
        move || drop(marked)
    });
    let Some((has_come, locale)) = shown else { return Html::default() };
    locale.adopt();
    html! {
        <>
            if !has_come {
                { missing_language(Callback::from(move |_| attempts.set(*attempts + 1))) }
            }
            <ContextProvider<Picking> key={locale.lang().code()} context={Picking { on_pick, was_used }}>
                { children.clone() }
            </ContextProvider<Picking>>
        </>
    }
}

/// Says that a catalogue did not come, above a page that goes on without it.
pub fn missing_language(on_retry: Callback<MouseEvent>) -> Html {
    let content = html! {
        <>
            <p>{ t!("The translation did not arrive. Please check your connection.") }</p>
            <button class="button" type="button" onclick={on_retry}>{ t!("Try again") }</button>
        </>
    };
    html! { <div class="missing-language">{ notice(Tone::Trouble, content) }</div> }
}

/// A field that changes the language of the [`StaffLanguage`] around it.
#[component]
pub fn LanguagePicker() -> Html {
    let picking = use_context::<Picking>();
    use_effect_with(picking.clone(), |picking| {
        if picking.as_ref().is_some_and(|picking| picking.was_used.take()) {
            page::focus_if_lost(".language-picker select");
        }
    });
    let Some(Picking { on_pick, was_used }) = picking else { return Html::default() };
    let onchange = move |event: Event| {
        if let Ok(lang) = typed(&event).parse() {
            was_used.set(true);
            on_pick.emit(lang);
        }
    };
    html! {
        <label class="field language-picker">
            { t!("Language") }
            <select {onchange}>{ language_options(&language::translated(), Locale::current().lang()) }</select>
        </label>
    }
}
