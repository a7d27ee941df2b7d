//! The body of every answer that is not a success.

use base::json;
use booking::Refusal;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wording::InWords;

/// Every answer that is not a success.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ErrorBody {
    /// The kind of trouble, such as `table-taken`.
    pub error: String,
    /// Fit to show to a guest.
    pub message: String,
    /// Which rule said no, for a program: its name, or an object with its name as the one key. More may be added.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Value>,
    /// Where `refusal` holds English words, the same refusal with a name in their place, for a page to word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<Value>,
}

impl ErrorBody {
    /// For trouble that no rule caused.
    pub fn new(error: &str, message: String) -> Self {
        Self { error: error.into(), message, refusal: None, cause: None }
    }

    /// The same, naming the rule that said no. What is added does not depend on the language in force.
    pub fn refusing(self, refusal: &Refusal) -> Self {
        let typed = serde_json::to_value(refusal).ok();
        let worded = match refusal {
            Refusal::Contact(field, problem) => json!({ "contact": [field, problem.in_english()] }),
            Refusal::Weather { area, verdict } => {
                json!({ "weather": { "area": area, "reason": verdict.in_english() } })
            }
            Refusal::BadLink(why) => json!({ "bad-link": why.in_english() }),
            _ => return Self { refusal: typed, ..self },
        };
        Self { refusal: Some(worded), cause: typed, ..self }
    }

    /// The rule that said no, if this release knows it.
    pub fn read_refusal(&self) -> Option<Refusal> {
        json::read(self.cause.as_ref().or(self.refusal.as_ref())?)
    }
}
