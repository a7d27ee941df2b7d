//! Why a message did not go. It is stored as a value, and worded for whoever asks. It names no guest and no password.

use base::t;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// A step ended without an answer, for the reason that the system gives.
    Failed {
        step: Step,
        reason: String,
    },
    /// A step had no answer in time.
    TimedOut {
        step: Step,
        seconds: u64,
    },
    /// The server said no to a step, with this code and as much of its words as can be repeated.
    Answered {
        step: Step,
        answer: String,
    },
    /// Likewise, where it is the recipient's address that it blames.
    AddressNotTaken {
        answer: String,
    },
    NotAnAddress,
    AddressNotLatin,
    NoSender,
    Unwritable {
        reason: String,
    },
    /// In English: a fault of the service itself, or a cause that an earlier release stored as text.
    Other(String),
}

/// A step of the conversation with the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Connection,
    Tls,
    Login,
    Sender,
    Recipient,
    Message,
}

impl Cause {
    pub fn to_stored(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_stored(stored: &str) -> Self {
        serde_json::from_str(stored).unwrap_or_else(|_| Self::Other(stored.into()))
    }

    /// What follows a colon, in the locale that is in force.
    pub fn in_words(&self) -> String {
        let answered = |answer| t!("the server answered {answer}", answer);
        let (trouble, reason) = match self {
            Self::Failed { step, reason } => (step.trouble(), reason.clone()),
            Self::TimedOut { step, seconds } => (
                step.trouble(),
                t!(
                    "the server did not answer in {count} second" | "the server did not answer in {count} seconds",
                    count = *seconds,
                ),
            ),
            Self::Answered { step, answer } => (step.trouble(), answered(answer)),
            Self::AddressNotTaken { answer } => (t!("the address was not taken"), answered(answer)),
            Self::Unwritable { reason } => (t!("the message cannot be written"), reason.clone()),
            Self::NotAnAddress => return t!("it is not an address that mail can be sent to").into(),
            Self::AddressNotLatin => return t!("the mail server takes only addresses in plain Latin letters").into(),
            Self::NoSender => return t!("there is no sender: set MAIL_FROM, or <email> in restaurant.xml").into(),
            Self::Other(words) => return words.clone(),
        };
        t!(context = "a label and what it labels", "{label}: {value}", label = trouble, value = reason)
    }
}

impl Step {
    fn trouble(self) -> &'static str {
        match self {
            Self::Connection => t!("the connection failed"),
            Self::Tls => t!("TLS could not be started"),
            Self::Login => t!("the login failed"),
            Self::Sender => t!("the sender was not taken"),
            Self::Recipient => t!("the server would not pass mail on"),
            Self::Message => t!("the message was not taken"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_stored_is_read_back_and_so_is_an_earlier_releases_text() {
        let cause = Cause::Answered { step: Step::Login, answer: "535 5.7.8".into() };
        assert_eq!(cause.to_stored(), r#"{"answered":{"step":"login","answer":"535 5.7.8"}}"#);
        assert_eq!(Cause::from_stored(&cause.to_stored()), cause);
        assert_eq!(Cause::from_stored(&cause.in_words()).in_words(), "the login failed: the server answered 535 5.7.8");
    }
}
