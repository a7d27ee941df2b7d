//! The header's way to another language.

use base::language::Lang;
use base::t;
use web::platform::page;
use web::ui::{language_options, missing_language, typed};
use yew::prelude::*;

use crate::pages::frame::language_sign;

/// The languages on offer, and the one that is read.
#[derive(Clone, PartialEq)]
pub struct LanguageSwitch {
    pub offered: Vec<Lang>,
    pub lang: Lang,
    /// Whether the catalogue that was last asked for did not come.
    pub is_missing: bool,
    pub on_pick: Callback<Lang>,
    pub on_retry: Callback<MouseEvent>,
}

impl LanguageSwitch {
    /// A globe and the language's code, under an unseen `select`. It is nothing if only one language is offered.
    pub fn view(&self) -> Html {
        if self.offered.len() < 2 {
            return Html::default();
        }
        let on_pick = self.on_pick.clone();
        let onchange = move |event: Event| typed(&event).parse().into_iter().for_each(|lang| on_pick.emit(lang));
        html! {
            <span class="language-switch">
                { language_sign(&self.lang) }
                <select aria-label={t!("Language")} {onchange}>
                    { language_options(&self.offered, &self.lang) }
                </select>
            </span>
        }
    }

    /// Says so if the language's catalogue did not come.
    pub fn trouble(&self) -> Html {
        if self.is_missing { missing_language(self.on_retry.clone()) } else { Html::default() }
    }

    /// Gives it the keyboard's focus, if nothing has that.
    pub fn focus_if_lost() {
        page::focus_if_lost(".language-switch select");
    }
}
