//! The host's answer to a link.

use booking::Refusal;

/// The host's answer.
#[derive(Clone)]
pub enum Answer {
    Accept,
    /// With the reason, if there was no choice.
    Decline(Option<Refusal>),
}
