//! What a guest answers to the owner's questions.

use base::time::Instant;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// One answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// To a yes-no or a consent.
    YesNo(bool),
    /// A line of text, or the id of an option.
    Text(String),
}

/// Answers by the id of their question: true or false, a line of text, or the id of an option.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Map<String, Value>", into = "Map<String, Value>")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(value_type = Object))]
pub struct Answers(Vec<(String, Answer)>);

/// A question as it was put to a booking's guest. No later edit to the XML alters it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct AskedQuestion {
    /// Its id.
    pub id: String,
    /// Its words, in the house's language.
    pub label: String,
    /// Its words as the guest read them, if the owner had translated them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub translation: Option<String>,
    /// The name of the option that was chosen, if it is a choice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub option: Option<String>,
    /// When the guest agreed, if it is a consent that they have given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub consented: Option<Instant>,
}

/// What is wrong with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerProblem {
    /// The restaurant asks no such question.
    UnknownQuestion,
    /// It is required, and there is none.
    Missing,
    /// It is text where yes or no is wanted, or no option of its choice.
    NotOffered,
    /// It is over [`Answer::LONGEST`], or holds a control character.
    BadText,
}

impl Answer {
    /// The most characters in a line of text.
    pub const LONGEST: usize = 200;

    /// Whether every store and page can take it.
    pub(crate) fn is_storable(&self) -> bool {
        let Self::Text(text) = self else { return true };
        text.chars().count() <= Self::LONGEST && !text.contains(|sign: char| sign.is_control() || sign == '\u{202E}')
    }
}

impl Answers {
    /// Whether nothing is answered.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each with the id of its question, in the order of those.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Answer)> {
        self.0.iter().map(|(id, answer)| (id.as_str(), answer))
    }

    /// The answer to one question.
    pub fn get(&self, id: &str) -> Option<&Answer> {
        self.iter().find(|(other, _)| *other == id).map(|(_, answer)| answer)
    }

    /// Gives an answer, or takes it away.
    pub fn set(&mut self, id: &str, answer: Option<Answer>) {
        self.0.retain(|(other, _)| other != id);
        if let Some(answer) = answer {
            self.0.insert(self.0.partition_point(|(other, _)| other.as_str() < id), (id.into(), answer));
        }
    }

    /// Only those to some questions.
    pub fn only(mut self, is_kept: impl Fn(&str) -> bool) -> Self {
        self.0.retain(|(id, _)| is_kept(id));
        self
    }

    /// As they are stored: with no spaces around a text, and no text that is empty.
    pub fn tidied(&self) -> Self {
        let mut tidied = Self::default();
        for (id, answer) in self.iter() {
            let answer = match answer {
                Answer::Text(text) => {
                    Some(text.trim()).filter(|text| !text.is_empty()).map(|text| Answer::Text(text.into()))
                }
                yes_no => Some(yes_no.clone()),
            };
            tidied.set(id, answer);
        }
        tidied
    }

    /// The `latest` answers, with each that these give otherwise than `base` does.
    pub fn rebased(&self, base: &Self, latest: &Self) -> Self {
        let (own, base, mut rebased) = (self.tidied(), base.tidied(), latest.clone());
        for (id, _) in own.iter().chain(base.iter()).filter(|(id, _)| own.get(id) != base.get(id)) {
            rebased.set(id, own.get(id).cloned());
        }
        rebased
    }
}

impl TryFrom<Map<String, Value>> for Answers {
    type Error = String;

    fn try_from(given: Map<String, Value>) -> Result<Self, String> {
        let mut answers = Self::default();
        for (id, value) in &given {
            let answer = match value {
                Value::Null => None,
                &Value::Bool(is_yes) => Some(Answer::YesNo(is_yes)),
                Value::String(text) => Some(Answer::Text(text.clone())),
                _ => return Err(format!("{id} should be true, false or text")),
            };
            answers.set(id, answer);
        }
        Ok(answers)
    }
}

impl From<Answers> for Map<String, Value> {
    fn from(answers: Answers) -> Self {
        let mut map = Self::new();
        for (id, answer) in answers.0 {
            let value = match answer {
                Answer::YesNo(is_yes) => Value::Bool(is_yes),
                Answer::Text(text) => Value::String(text),
            };
            map.insert(id, value);
        }
        map
    }
}
