//! What the form asks before it saves or closes.

use base::t;
use booking::Source;
use restaurant::Sitting;
use web::platform::clock;
use web::ui::{Tone, notice};
use yew::prelude::*;

use super::{Editor, Stage};

impl Editor {
    /// Saves, unless something is seldom meant.
    pub(super) fn save_or_ask(&self, source: Source) {
        let is_nameless = source == Source::Phone && self.changing.is_none() && self.form.is_nameless();
        match *self.stage {
            Stage::Saving => {}
            _ if is_nameless => self.stage.set(Stage::Nameless),
            _ => self.save_unless_past(),
        }
    }

    /// Whether a question stands in the way of Save. One that the host has since made needless does not.
    pub(super) fn is_asking(&self) -> bool {
        self.past_sitting_in_question().is_some() || (*self.stage == Stage::Nameless && self.form.is_nameless())
    }

    /// The question, or what came of saving.
    pub(super) fn message(&self) -> Html {
        let editor = self.clone();
        match (&*self.stage, self.past_sitting_in_question()) {
            (Stage::Stopped(words), _) => notice(Tone::Trouble, words.clone()),
            (Stage::Leaving, _) => {
                let keep = answer(t!("Keep editing"), Callback::from(move |_| editor.stage.set(Stage::Editing)));
                let discard = answer(t!("Discard"), self.desk.show.reform(|_| None));
                question(Tone::Info, t!("Close without saving?").into(), html! { <>{ keep }{ discard }</> })
            }
            (Stage::Nameless, _) if self.form.is_nameless() => {
                let words = t!("It has no name, phone number or email address, so no one could be called about it.");
                question(
                    Tone::Trouble,
                    words.into(),
                    answer(t!("Book with no name"), Callback::from(move |_| editor.save_unless_past())),
                )
            }
            (_, Some(sitting)) => {
                let when = sitting.in_words(self.desk.zone());
                let yes = answer(t!("Yes, in the past"), Callback::from(move |_| editor.save((*editor.form).clone())));
                question(
                    Tone::Trouble,
                    t!("{when} is in the past. Is that the date and time that you mean?", when),
                    yes,
                )
            }
            _ => Html::default(),
        }
    }

    fn save_unless_past(&self) {
        match self.sitting_in_the_past() {
            Some(sitting) => self.stage.set(Stage::InThePast(sitting.span.start)),
            None => self.save((*self.form).clone()),
        }
    }

    fn sitting_in_the_past(&self) -> Option<Sitting> {
        self.form.sitting_in_the_past(self.changing.as_ref(), &self.desk.venue.restaurant.hours, clock::now())
    }

    fn past_sitting_in_question(&self) -> Option<Sitting> {
        self.sitting_in_the_past().filter(|sitting| *self.stage == Stage::InThePast(sitting.span.start))
    }
}

fn question(tone: Tone, words: String, answers: Html) -> Html {
    notice(tone, html! { <div class="flag"><p>{ words }</p>{ answers }</div> })
}

fn answer(words: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="button" {onclick}>{ words }</button> }
}
