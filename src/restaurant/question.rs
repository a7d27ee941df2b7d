//! `<question>`: what the owner asks of each party.

use base::t;
use base::text::xml::value::{boolean, identifier, number, one_of, short_text};
use base::text::xml::{Element, Unique};

/// The most questions that a restaurant may ask.
pub const MOST_QUESTIONS: usize = 20;
const MOST_OPTIONS: usize = 30;
const KINDS: &[(&str, QuestionKind)] = &[
    ("yes-no", QuestionKind::YesNo),
    ("text", QuestionKind::Text),
    ("choice", QuestionKind::Choice),
    ("consent", QuestionKind::Consent),
];

/// Something that a guest is asked beside their details.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// Its name in bookings.
    pub id: String,
    /// Its words.
    pub label: String,
    /// How it is answered.
    pub kind: QuestionKind,
    /// What a choice offers. Any other kind has none.
    pub options: Vec<QuestionOption>,
    /// Whether a guest must answer it. A consent must then be given.
    pub is_required: bool,
    /// The smallest party that is asked.
    pub from_guests: u32,
}

/// How a question is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    /// With yes or no.
    YesNo,
    /// With a line of text.
    Text,
    /// With one of its options.
    Choice,
    /// With a yes that is kept with its date, and can be taken back.
    Consent,
}

/// One answer to a choice.
#[derive(Clone, Debug, PartialEq)]
pub struct QuestionOption {
    /// Its name in bookings.
    pub id: String,
    /// Its name on the page.
    pub name: String,
}

impl Question {
    /// Whether a party of this size is asked.
    pub fn is_for(&self, guests: u32) -> bool {
        self.from_guests <= guests.max(1)
    }

    /// Its option with this id.
    pub fn option(&self, id: &str) -> Option<&QuestionOption> {
        self.options.iter().find(|option| option.id == id)
    }
}

pub(super) fn read_questions(root: &mut Element<'_>) -> Vec<Question> {
    let mut ids = Unique::default();
    root.children("question", MOST_QUESTIONS).into_iter().filter_map(|one| read_question(one, &mut ids)).collect()
}

fn read_question(mut question: Element<'_>, ids: &mut Unique) -> Option<Question> {
    let id = question.required("id", identifier).inspect(|id| ids.claim(&question, format!("<question id=\"{id}\">")));
    let label = question.required("label", short_text(300));
    let kind = question.optional("kind", one_of(KINDS)).unwrap_or(QuestionKind::YesNo);
    let is_required = question.optional("required", boolean).unwrap_or(false);
    let from_guests = question.optional("from-guests", number(1..=999)).unwrap_or(1);
    let listed = match kind {
        QuestionKind::Choice => question.some_children("option", MOST_OPTIONS),
        _ => question.children("option", MOST_OPTIONS),
    };
    if kind != QuestionKind::Choice && !listed.is_empty() {
        question.report_on("kind", t!("only a choice has options").into());
    }
    let mut option_ids = Unique::default();
    let read_option = |mut option: Element<'_>| {
        let id = option.required("id", identifier).inspect(|id| option_ids.claim(&option, t!("option id {id}", id)));
        let name = option.required("name", short_text(80));
        Some(QuestionOption { id: id?, name: name? })
    };
    let options = listed.into_iter().filter_map(read_option).collect();
    Some(Question { id: id?, label: label?, kind, options, is_required, from_guests })
}
