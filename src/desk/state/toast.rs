//! What the desk says of a press, and for how long.

use booking::BookingId;

use super::FloorCommand;

/// The line that says what was just done.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Toast {
    /// There is nothing to say.
    #[default]
    None,
    /// A command to this booking is on its way.
    Sending(BookingId),
    /// It is done, and may be undone.
    Done(String, Option<FloorCommand>),
    /// It is not, or may not be, and may be tried again.
    Trouble(String, Option<FloorCommand>),
}

impl Toast {
    /// What can be tried again stays until it is. A refusal goes at the host's next press, but not at a late answer.
    pub(super) fn outlasts(&self, new: &Self) -> bool {
        match (self, new) {
            (Self::Trouble(_, Some(again)), Self::Sending(id)) => again.id != *id,
            (Self::Trouble(_, Some(_)), _)
            | (Self::Trouble(..), Self::Trouble(_, Some(_)) | Self::Done(_, Some(_))) => true,
            _ => false,
        }
    }
}
