//! The field for one of the owner's questions, on the guest's forms and the host's.

use base::t;
use booking::{Answer, Answers, Booking};
use restaurant::{Question, QuestionKind};
use wording::answer::yes_or_no;
use yew::prelude::*;

use crate::{own_words, t_html, typed};

/// One question, with the answer that it has.
pub struct QuestionField<'a> {
    /// What is asked.
    pub question: &'a Question,
    /// All the answers so far.
    pub answers: &'a Answers,
    /// The booking that is being changed. An answer that it has is shown under the words that were asked then.
    pub changing: Option<&'a Booking>,
    /// Whether it is marked as one that must be answered.
    pub is_required: bool,
    /// What to say is wrong with its answer.
    pub problem: Option<String>,
    /// It is given the question's id, and its new answer.
    pub on_answer: &'a Callback<(String, Option<Answer>)>,
}

impl QuestionField<'_> {
    /// The id of a question's control, and the name under which a form sends it.
    pub fn name_of(id: &str) -> String {
        format!("answer-{id}")
    }

    /// The answer that a control's value stands for. An empty one is none.
    pub fn read(kind: QuestionKind, value: &str) -> Option<Answer> {
        match kind {
            _ if value.is_empty() => None,
            QuestionKind::YesNo | QuestionKind::Consent => Some(Answer::YesNo(value == "yes")),
            QuestionKind::Text | QuestionKind::Choice => Some(Answer::Text(value.into())),
        }
    }

    fn label(&self) -> Html {
        let Question { id, label, .. } = self.question;
        let mut answered = self.changing.into_iter().flat_map(Booking::answered);
        let stands = answered.find(|(asked, answer)| asked.id == *id && self.answers.get(id) == Some(answer));
        own_words(stands.map_or(label, |(asked, _)| &asked.label))
    }

    /// A box to tick, a line to type in, or a list to choose from. Where yes or no is required, no must be said too.
    pub fn view(self) -> Html {
        let Self { question: Question { id, kind, options, .. }, is_required, .. } = self;
        let label = self.label();
        let value = match self.answers.get(id) {
            Some(Answer::Text(text)) => text.as_str(),
            Some(&Answer::YesNo(is_yes)) => ["no", "yes"][usize::from(is_yes)],
            None => "",
        };
        let (name, kind) = (Self::name_of(id), *kind);
        let is_box = kind == QuestionKind::Consent || (kind == QuestionKind::YesNo && !self.question.is_required);
        let (own_id, checked) = (id.clone(), value == "yes");
        let changed = self.on_answer.reform(move |event: Event| {
            let value = if is_box { (if checked { "" } else { "yes" }).into() } else { typed(&event) };
            (own_id.clone(), Self::read(kind, &value))
        });
        let option =
            |id: &str, words: Html| html! { <option value={id.to_owned()} selected={id == value}>{ words }</option> };
        let offered: Html = match kind {
            QuestionKind::Choice => {
                options.iter().map(|own| option(&own.id, base::language::said(&own.name).into())).collect()
            }
            _ => [("yes", true), ("no", false)]
                .map(|(id, is_yes)| option(id, yes_or_no(is_yes).into()))
                .into_iter()
                .collect(),
        };
        let problem_id = format!("{name}-problem");
        let is_invalid = self.problem.is_some().then_some("true");
        let described_by = is_invalid.map(|_| problem_id.clone());
        let oninput = changed.reform(|event: InputEvent| event.into());
        html! {
            <div key={name.clone()} class="field question">
                if is_box {
                    <label class="tick">
                        <input type="checkbox" id={name.clone()} name={name.clone()} value="yes" {checked} required={is_required}
                            aria-invalid={is_invalid} aria-describedby={described_by} onchange={changed} />
                        <span>{ label }</span>
                    </label>
                } else {
                    <label for={name.clone()}>{ if self.question.is_required { label } else { t_html!("{field} (optional)", field = label) } }</label>
                    if kind == QuestionKind::Text {
                        <input type="text" id={name.clone()} name={name.clone()} value={value.to_owned()} autocomplete="off"
                            required={is_required} aria-invalid={is_invalid} aria-describedby={described_by} {oninput} />
                    } else {
                        <select id={name.clone()} name={name.clone()} required={is_required}
                            aria-invalid={is_invalid} aria-describedby={described_by} {oninput}>
                            { option("", (if is_required { t!("Please choose") } else { t!("No answer") }).into()) }{ offered }
                        </select>
                    }
                }
                if let Some(problem) = self.problem {
                    <p id={problem_id} class="field-problem">{ problem }</p>
                }
            </div>
        }
    }
}
