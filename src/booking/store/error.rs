//! What can go wrong in a store.

use base::versioned::Unreadable;

use crate::Refusal;
use crate::guests::GuestRefusal;

/// Why a store did not do what was asked, or cannot say that it did.
#[derive(Clone, Debug, PartialEq)]
pub enum StoreError {
    /// It is against the rules.
    Refused(Refusal),
    /// It is against the rules for a guest's record.
    GuestRefused(GuestRefusal),
    /// The shared book said no, in these words.
    Declined(String),
    /// The shared book wants the host to sign in.
    SignedOut,
    /// What is stored cannot be read.
    Unreadable(Unreadable),
    /// Other writes kept getting in first. Nothing was done.
    Busy,
    /// The store cannot be used, and says why in these words. Nothing was done.
    Unavailable(String),
    /// No answer came, and the store says why in these words. It may have been done all the same.
    Unanswered(String),
}

impl From<Refusal> for StoreError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Unreadable> for StoreError {
    fn from(why: Unreadable) -> Self {
        Self::Unreadable(why)
    }
}

impl StoreError {
    /// Whether the book has judged the command. Only then is it known that an earlier copy of it did nothing either.
    pub fn is_verdict(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::GuestRefused(_) | Self::Declined(_))
    }

    /// Whether it is not known what came of the command.
    pub fn leaves_doubt(&self) -> bool {
        matches!(self, Self::Unanswered(_))
    }
}
