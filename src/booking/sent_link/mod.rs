//! A booking as a guest sends it to a restaurant that has no server: in the fragment of a link.

mod code;

use crate::{Booking, BookingId, Refusal, Request, Status};

/// What a guest asks of one booking. Anyone can write one, so it holds no name or price that the XML has.
#[derive(Clone, Debug, PartialEq)]
pub struct SentLink {
    /// The booking's id. Only its guest's device and the desk know it, so no one else can speak for the booking.
    pub id: BookingId,
    /// The booking's revision on the guest's device, which puts their links in order.
    pub revision: u32,
    /// Whether they are coming.
    pub intent: Intent,
    /// Who, when and what. It names tables only if the guest picked them. Its total is compared, and never charged.
    pub request: Request,
}

/// Whether a guest is coming. The order of the variants is part of the link's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Intent {
    /// They are.
    Book,
    /// They have cancelled.
    Cancel,
    /// They have, when it was too late to change. The desk's own clock tells only when the link was opened.
    CancelLate,
}

/// Why a link is not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message describes it")]
pub enum BadLink {
    #[error("This link was cut short or altered on its way. Copy all of it, or ask the guest to send it again.")]
    Damaged,
    #[error("This link was made by a newer version of this site. Reload the page, and open it again.")]
    Newer,
    #[error("This link is longer than any booking's, and was not read.")]
    TooLong,
    #[error("This link holds something that the booking page never writes.")]
    Malformed,
    #[error("This link names a booking that was entered at the desk, which no link can alter.")]
    NotTheGuests,
    #[error("This link contradicts one that the book has for the same booking. Please phone the guest.")]
    Contradicts,
    #[error("This party has been marked as arrived, left or a no-show, so a link can no longer alter its booking.")]
    TooLate,
}

impl From<BadLink> for Refusal {
    fn from(why: BadLink) -> Self {
        Self::BadLink(why.to_string())
    }
}

impl SentLink {
    /// What stands before the code in a link.
    pub const ROUTE: &str = "#/host/sent/";

    /// The link for a booking as it stands.
    pub fn of(booking: &Booking) -> Self {
        let intent = match booking.status {
            Status::Cancelled if booking.cancelled_late => Intent::CancelLate,
            Status::Cancelled => Intent::Cancel,
            _ => Intent::Book,
        };
        let tables = if booking.movable.is_some() { Vec::new() } else { booking.tables.clone() };
        Self {
            id: booking.id.clone(),
            revision: booking.revision,
            intent,
            request: Request {
                tables,
                any_table: booking.movable.clone(),
                avoids: Some(booking.avoids.clone()),
                total: Some(booking.order.total_in_smallest_unit()),
                revision: None,
                ..Request::of(booking)
            },
        }
    }

    /// Its address on the site, from the `#`.
    pub fn fragment(&self) -> String {
        format!("{}{}", Self::ROUTE, self.code())
    }

    /// The link in a pasted address or message, though a mail program may have broken it over several lines.
    pub fn find_in(message: &str) -> Result<Self, BadLink> {
        const MOST_PIECES: usize = 500;
        let rest = message.split_once(Self::ROUTE).map_or(message, |(_, rest)| rest);
        let mut code = String::new();
        let mut outcome = Err(BadLink::Damaged);
        for piece in rest.split_whitespace().take(MOST_PIECES) {
            code.push_str(piece);
            outcome = Self::from_code(&code);
            if outcome != Err(BadLink::Damaged) {
                break;
            }
        }
        outcome
    }
}
