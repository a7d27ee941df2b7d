//! The question before a tap that a child might regret.

use web::ui::Confirm;
use yew::prelude::*;

use super::parts::{item_picture, picture};
use crate::rules::Warning;

#[derive(Clone, PartialEq)]
pub struct Caution {
    pub title: String,
    /// What would happen.
    pub words: Html,
    pub no: &'static str,
    pub yes: &'static str,
    pub go_ahead: Callback<()>,
}

impl Caution {
    pub fn view(&self, on_close: Callback<()>) -> Html {
        let go_ahead = self.go_ahead.clone();
        let on_yes = on_close.reform(move |()| go_ahead.emit(()));
        html! {
            <Confirm title={self.title.clone()} no={self.no} yes={self.yes} on_no={on_close} {on_yes}>
                { self.words.clone() }
            </Confirm>
        }
    }
}

/// A picture and a sentence, for a caution's words.
pub fn illustrated(picture: Html, words: String) -> Html {
    html! { <p class="close-up">{ picture }{ words }</p> }
}

pub fn of_warning(warning: &Warning) -> Html {
    let picture = match warning {
        Warning::NothingBack => picture("scales"),
        Warning::QuestItem(name) => item_picture(name),
    };
    illustrated(picture, warning.to_string())
}
