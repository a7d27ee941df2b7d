//! Judging a command about one booking, with no store. It is part of the released library, and the site does not use
//! it.

use super::{Booking, BookingId, Claim, Context, DayBook, Decide, Hold, Invocation, Record, Refusal};
use super::{Command, desk::HostCommand};
use crate::booking::seating::Engine;
use crate::time::Date;

/// A command as it bears on the one booking that it is addressed to.
pub trait Decision {
    /// The date around which [`decide`](Self::decide) needs the holds, if it needs any.
    fn date(&self, existing: Option<&Booking>) -> Option<Date>;

    /// Checks every rule, and returns the booking as it would then be stored.
    fn decide(
        &self,
        id: &BookingId,
        existing: Option<&Booking>,
        holds: &[Hold],
        context: Context<'_>,
    ) -> Result<Booking, Refusal>;
}

impl Decision for Command {
    fn date(&self, _: Option<&Booking>) -> Option<Date> {
        self.request().map(|request| request.date)
    }

    fn decide(
        &self,
        id: &BookingId,
        existing: Option<&Booking>,
        holds: &[Hold],
        context: Context<'_>,
    ) -> Result<Booking, Refusal> {
        outcome(self, id, existing, holds, context)
    }
}

impl Decision for HostCommand {
    fn date(&self, existing: Option<&Booking>) -> Option<Date> {
        let booking = self.restored().first().copied().or(existing);
        self.entry().map(|entry| entry.request.date).or(booking.map(|booking| booking.sitting.date))
    }

    fn decide(
        &self,
        id: &BookingId,
        existing: Option<&Booking>,
        holds: &[Hold],
        context: Context<'_>,
    ) -> Result<Booking, Refusal> {
        outcome(self, id, existing, holds, context)
    }
}

fn outcome(
    command: &impl Decide,
    id: &BookingId,
    existing: Option<&Booking>,
    holds: &[Hold],
    context: Context<'_>,
) -> Result<Booking, Refusal> {
    let own = existing.and_then(Booking::hold);
    let others = holds.iter().filter(|&hold| Some(hold) != own.as_ref());
    let claims = others.map(|hold| Claim { id: BookingId(String::new()), hold: hold.clone(), sitting: None });
    let book = DayBook {
        records: existing.cloned().map(Record::from).into_iter().collect(),
        claims: claims.collect(),
        ..DayBook::default()
    };
    let change = book.decide(id, command, &Invocation { context, by: command.actor(), engine: Engine::LINKED })?;
    change.booking(id).or(existing).cloned().ok_or(Refusal::UnknownBooking)
}
