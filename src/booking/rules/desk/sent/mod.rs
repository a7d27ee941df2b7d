//! Taking in the link that a guest has sent. Nothing in it is trusted: it is priced and seated from this book.

mod asked;
mod reply;
mod review;
mod seat;
mod standing;

pub use review::{Proposal, Review};
pub use standing::Standing;

use crate::booking::rules::{Action, BadLink, Booking, BookingId, Change, Context, DayBook, Intent, Occasion, Record};
use crate::booking::rules::{Refusal, Slip, Status, Write, WriteKind};
use crate::restaurant::Sitting;
use asked::Asked;

/// The sitting that a link asks for.
pub(super) fn destination(code: &str, book: &DayBook, context: Context<'_>) -> Option<Sitting> {
    let slip = Slip::from_code(code).ok()?;
    Some(Asked::of(&slip, book.record(&slip.id), context).ok()?.booking.sitting)
}

pub(super) fn accept(code: &str, id: &BookingId, book: &DayBook, occasion: &Occasion<'_>) -> Result<Change, Refusal> {
    let Some(slip) = unanswered_slip(code, id, book)? else { return Ok(Change::default()) };
    let record = book.record(id);
    let asked = Asked::of(&slip, record, occasion.context)?;
    let (booking, moves) = match slip.intent {
        Intent::Book => seat::party(&asked, book, occasion).map(|seated| (seated.booking, seated.moves))?,
        Intent::Cancel | Intent::CancelLate => (asked.booking, Vec::new()),
    };
    Ok(Change::with_moves(Some(write(&slip, record, booking, occasion)), moves))
}

pub(super) fn decline(code: &str, id: &BookingId, book: &DayBook, occasion: &Occasion<'_>) -> Result<Change, Refusal> {
    let record = book.record(id);
    let holds_a_table = record.is_some_and(|record| record.booking.status.holds_tables());
    match unanswered_slip(code, id, book)? {
        Some(slip) if slip.intent == Intent::Book && !holds_a_table => {
            let booking = Booking { status: Status::Declined, ..Asked::of(&slip, record, occasion.context)?.booking };
            Ok(Some(write(&slip, record, booking, occasion)).into())
        }
        _ => Ok(Change::default()),
    }
}

/// The slip, unless the book has it or a later one.
fn unanswered_slip(code: &str, id: &BookingId, book: &DayBook) -> Result<Option<Slip>, BadLink> {
    let slip = Slip::from_code(code)?;
    if slip.id != *id {
        return Err(BadLink::Malformed);
    }
    Ok((Standing::of(&slip, book.record(id))? == Standing::Unanswered).then_some(slip))
}

/// It is written even if it alters nothing, so that an older link is then known to be older.
fn write(slip: &Slip, record: Option<&Record>, booking: Booking, occasion: &Occasion<'_>) -> Write {
    let action = match (record.map(|record| record.booking.status), booking.status) {
        (Some(before), after) if before == after => Action::Changed,
        (_, Status::Cancelled) => Action::Cancelled,
        (_, Status::Declined) => Action::Declined,
        (None, _) => Action::Booked,
        (Some(Status::Cancelled), _) => Action::Reinstated,
        (Some(_), _) => Action::Accepted,
    };
    let booking = occasion.completed(booking, record.map(|record| &record.booking));
    let mut write = match record {
        Some(record) => occasion.revise(action, record, booking, record.staff_notes.clone()),
        None => occasion.write(action, booking.into(), WriteKind::Insert),
    };
    if let Some(event) = write.record.history.last_mut() {
        event.link = Some(slip.code());
    }
    write
}
