//! Why a store did not do what was asked, or cannot say that it did.

use base::t;
use base::versioned::Unreadable;
use booking::store::StoreError;
use restaurant::Restaurant;

use crate::{InWords, InWordsAt};

/// Whole sentences, which call any table by its number.
impl InWords for StoreError {
    fn in_words(&self) -> String {
        match self {
            Self::Refused(refusal) => refusal.in_words(),
            Self::GuestRefused(refusal) => refusal.in_words(),
            Self::SignedOut => t!("Please sign in.").into(),
            Self::Unreadable(Unreadable::Newer) => {
                t!("What is stored was saved by a newer version of this site. It has been left as it is.").into()
            }
            Self::Unreadable(Unreadable::Damaged) => t!("What is stored is damaged. It has been left as it is.").into(),
            Self::Busy => t!("The book is busy. Please try again.").into(),
            Self::Declined(words) | Self::Unavailable(words) | Self::Unanswered(words) => words.clone(),
        }
    }
}

impl InWordsAt for StoreError {
    fn in_words_at(&self, restaurant: &Restaurant) -> String {
        match self {
            Self::Refused(refusal) => refusal.in_words_at(restaurant),
            other => other.in_words(),
        }
    }
}

/// The failure of a write that may have been tried before.
pub trait SecondTry {
    /// Being turned away says nothing of a first try that got no answer, so this keeps its words and leaves the doubt.
    fn after(self, was_in_doubt: bool) -> Self;
}

impl SecondTry for StoreError {
    fn after(self, was_in_doubt: bool) -> Self {
        if was_in_doubt && !self.is_verdict() { Self::Unanswered(self.in_words()) } else { self }
    }
}

/// One of two whole sentences, as the write may have been done or was not, and then why. `not_done` may be empty.
pub fn write_failure(error: &StoreError, in_doubt: &str, not_done: &str) -> String {
    match error.leaves_doubt() {
        true => format!("{in_doubt} {} {}", error.in_words(), t!("It is safe to try again.")),
        false => format!("{not_done} {}", error.in_words()).trim_start().into(),
    }
}
