//! A booking as a guest sends it to a restaurant that has no server: in the fragment of a link.

mod code;

use crate::{BadLink, Booking, BookingId, Request, Status};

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
                total: Some(booking.order.total_in_smallest_unit()),
                revision: None,
                ..Request::in_full(booking)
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
