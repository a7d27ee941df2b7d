//! The fields for a guest's name, phone, email, notes and allergies, and for the owner's questions.

use base::t;
use booking::{Contact, Field, Situation};
use markup::{QuestionField, allergen_chips, choices, typed};
use restaurant::{Allergen, Menu};
use wording::prelude::*;
use yew::prelude::*;

use crate::state::{Draft, Edit, PlainFields};

pub struct ContactFields<'a> {
    pub contact: &'a Contact,
    pub is_required: fn(Field) -> bool,
    /// What to say is wrong with a field.
    pub problem: &'a dyn Fn(Field) -> Option<String>,
    pub edit: &'a Callback<Edit>,
    /// Moves the focus to what a selector finds.
    pub focus: Callback<String>,
}

impl ContactFields<'_> {
    pub fn view(&self) -> Html {
        html! { <div class="details">{ for Field::ALL.map(|field| self.input(field)) }</div> }
    }

    fn input(&self, field: Field) -> Html {
        let (kind, autocomplete) = match field {
            Field::Name => (Some("text"), "name"),
            Field::Phone => (Some("tel"), "tel"),
            Field::Email => (Some("email"), "email"),
            Field::Notes => (None, "off"),
        };
        let problem = (self.problem)(field);
        let is_required = (self.is_required)(field);
        let id = id_of(field);
        let problem_id = format!("{id}-problem");
        let label = if is_required { field.label().into() } else { t!("{field} (optional)", field = field.label()) };
        let next = Field::ALL.into_iter().skip_while(|&other| other != field).nth(1);
        let focus = self.focus.clone();
        let onkeydown = move |event: KeyboardEvent| {
            if let Some(next) = next.filter(|_| event.key() == "Enter" && !event.is_composing()) {
                event.prevent_default();
                focus.emit(selector(next));
            }
        };
        html! {
            <div class="field">
                <label for={id}>{ label }</label>
                <@{if kind.is_some() { "input" } else { "textarea" }} {id} type={kind} {autocomplete}
                    name={PlainFields::name_of(field)}
                    enterkeyhint={next.map(|_| "next")} {onkeydown}
                    required={is_required} value={self.contact.get(field).to_owned()}
                    placeholder={kind.is_none().then_some(t!("Allergies, a high chair, a birthday…"))}
                    aria-invalid={problem.is_some().then_some("true")}
                    aria-describedby={problem.is_some().then(|| problem_id.clone())}
                    oninput={self.edit.reform(move |event: InputEvent| Edit::Contact(field, typed(&event)))} />
                if let Some(problem) = problem {
                    <p id={problem_id} class="field-problem">{ problem }</p>
                }
            </div>
        }
    }
}

/// What finds a field on the page.
pub fn selector(field: Field) -> String {
    format!("#{}", id_of(field))
}

fn id_of(field: Field) -> &'static str {
    match field {
        Field::Name => "guest-name",
        Field::Phone => "guest-phone",
        Field::Email => "guest-email",
        Field::Notes => "guest-notes",
    }
}

/// A box for each allergen, whether or not the menu has it.
pub fn allergens(menu: &Menu, avoids: &[Allergen], edit: &Callback<Edit>) -> Html {
    choices(
        t!("Does anyone avoid any of these?"),
        "filters allergens",
        allergen_chips(menu, avoids, &edit.reform(Edit::Avoids)),
    )
}

/// The owner's questions to a draft's party, with what is wrong with the answers once that is to be said.
pub fn questions(draft: &Draft, situation: &Situation<'_>, shows_problems: bool, edit: &Callback<Edit>) -> Html {
    let answers = &draft.answers_so_far(situation.changing);
    let on_answer = &edit.reform(|(id, answer)| Edit::Answer(id, answer));
    let fields = draft.questions(situation).map(|question| {
        let problem = answers.problem(question, draft.guests, situation.changing).filter(|_| shows_problems);
        let problem = problem.map(|problem| wording::answer::problem(&question.label, problem));
        QuestionField {
            question,
            answers,
            changing: situation.changing,
            is_required: question.is_required,
            problem,
            on_answer,
        }
        .view()
    });
    let fields: Vec<_> = fields.collect();
    html! { if !fields.is_empty() { <div class="questions">{ for fields }</div> } }
}
