//! What a listing says of the mail.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Booking, BookingId};

/// What the desk shows of the mail, beside some bookings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MailNotes {
    /// Whether a mail server is set.
    pub is_on: bool,
    /// Whether there is trouble for the owner to look into.
    pub is_failing: bool,
    /// Why the guest's address was refused, by the id of each booking that still has such an address.
    pub refused: BTreeMap<BookingId, String>,
    /// The bookings whose reminder has been sent.
    pub reminded: Vec<BookingId>,
}

impl MailNotes {
    pub(super) fn is_off(&self) -> bool {
        !self.is_on
    }

    /// Whether mail can reach a booking's guest, as far as is known.
    pub fn reaches(&self, booking: &Booking) -> bool {
        self.is_on && !booking.contact.email.is_empty() && !self.refused.contains_key(&booking.id)
    }
}
