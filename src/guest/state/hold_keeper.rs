//! The table that the shared book keeps for a form, as a state machine. A booking never depends on it.

use base::time::Instant;
use booking::store::StoreError;
use booking::{Hold, HoldRequest, Occupancy};

/// Whether a table is kept for the form's choices.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum HoldState {
    /// None is.
    #[default]
    None,
    /// The book has yet to answer.
    Asking,
    /// This is.
    Held(Hold),
    /// One was.
    Lapsed,
    /// The book did not answer, and will be asked again.
    Unanswered,
}

/// What is to be sent to the book. Its answer goes to [`HoldKeeper::answered`].
#[derive(Clone, Debug, PartialEq)]
pub enum HoldCall {
    /// Hold this, in place of any other.
    Hold(HoldRequest),
    /// Hold nothing.
    Release,
}

/// It makes one call at a time, so that the book ends on the latest choice.
#[derive(Clone, Debug, Default)]
pub struct HoldKeeper {
    state: HoldState,
    asked: Option<HoldRequest>,
    is_calling: bool,
    is_due: bool,
}

impl HoldKeeper {
    /// Whether a table is kept.
    pub fn state(&self) -> &HoldState {
        &self.state
    }

    /// Takes the form's present choices, and returns the call that they need.
    pub fn want(&mut self, wanted: Option<HoldRequest>) -> Option<HoldCall> {
        if wanted == self.asked && !self.is_due {
            return None;
        }
        self.state = if wanted.is_some() { HoldState::Asking } else { HoldState::None };
        self.asked = wanted;
        self.is_due = std::mem::replace(&mut self.is_calling, true);
        (!self.is_due).then(|| self.asked.clone().map_or(HoldCall::Release, HoldCall::Hold))
    }

    /// Takes the answer to the last call. A release is answered with `None`.
    pub fn answered(&mut self, answer: Result<Option<Hold>, StoreError>) {
        self.is_calling = false;
        self.state = match answer {
            _ if self.is_due => return,
            Ok(Some(hold)) => HoldState::Held(hold),
            Err(StoreError::Unanswered(_)) if self.asked.is_some() => HoldState::Unanswered,
            Ok(None) | Err(_) => HoldState::None,
        };
    }

    /// Takes the time, what others hold, and the hold that this browser was given last, which may be another tab's.
    pub fn observe(&mut self, now: Instant, others: &[Occupancy], latest: Option<&Hold>) {
        match &self.state {
            HoldState::Held(own) if own.until <= now || latest.is_some_and(|latest| latest != own) => {
                self.state = HoldState::Lapsed;
            }
            HoldState::Held(own) if own.occupancy().obstacle(others, None).is_some() => self.renew(),
            HoldState::Unanswered => self.renew(),
            _ => {}
        }
    }

    /// Has the next [`want`](Self::want) ask again, though the choices are the same.
    pub fn renew(&mut self) {
        self.is_due = true;
    }
}
