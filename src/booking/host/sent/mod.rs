//! Taking in the link that a guest has sent. Nothing in it is trusted: it is priced and seated from this book.

mod asked;
mod review;
mod seat;
mod standing;
mod warning;

pub use review::{Proposal, Review};
pub use standing::Standing;
pub use warning::Warning;

use restaurant::Sitting;

use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::{
    Action, BadLink, Booking, BookingId, Change, DayBook, Intent, Record, Refusal, SentLink, Status, Write, WriteKind,
};
use asked::Asked;

/// The sitting that a link asks for.
pub(super) fn destination(code: &str, book: &DayBook, context: Context<'_>) -> Option<Sitting> {
    let link = SentLink::from_code(code).ok()?;
    Some(Asked::of(&link, book.record(&link.id), context).ok()?.booking.sitting)
}

pub(super) fn accept(
    code: &str,
    id: &BookingId,
    book: &DayBook,
    invocation: &Invocation<'_>,
) -> Result<Change, Refusal> {
    let Some(link) = unanswered_link(code, id, book)? else { return Ok(Change::default()) };
    let record = book.record(id);
    let asked = Asked::of(&link, record, invocation.context)?;
    let (booking, moves) = match link.intent {
        Intent::Book => seat::party(&asked, book, invocation).map(|seated| (seated.booking, seated.moves))?,
        Intent::Cancel | Intent::CancelLate => (asked.booking, Vec::new()),
    };
    Ok(Change::with_moves(Some(write(&link, record, booking, invocation)), moves))
}

pub(super) fn decline(
    code: &str,
    id: &BookingId,
    book: &DayBook,
    invocation: &Invocation<'_>,
) -> Result<Change, Refusal> {
    let record = book.record(id);
    let holds_a_table = record.is_some_and(|record| record.booking.status.holds_tables());
    match unanswered_link(code, id, book)? {
        Some(link) if link.intent == Intent::Book && !holds_a_table => {
            let booking = Booking { status: Status::Declined, ..Asked::of(&link, record, invocation.context)?.booking };
            Ok(Some(write(&link, record, booking, invocation)).into())
        }
        _ => Ok(Change::default()),
    }
}

/// The link, unless the book has it or a later one.
fn unanswered_link(code: &str, id: &BookingId, book: &DayBook) -> Result<Option<SentLink>, BadLink> {
    let link = SentLink::from_code(code)?;
    if link.id != *id {
        return Err(BadLink::Malformed);
    }
    Ok((Standing::of(&link, book.record(id))? == Standing::Unanswered).then_some(link))
}

/// It is written even if it alters nothing, so that an older link is then known to be older.
fn write(link: &SentLink, record: Option<&Record>, booking: Booking, invocation: &Invocation<'_>) -> Write {
    let action = match (record.map(|record| record.booking.status), booking.status) {
        (Some(before), after) if before == after => Action::Changed,
        (_, Status::Cancelled) => Action::Cancelled,
        (_, Status::Declined) => Action::Declined,
        (None, _) => Action::Booked,
        (Some(Status::Cancelled), _) => Action::Reinstated,
        (Some(_), _) => Action::Accepted,
    };
    let booking = invocation.completed(booking, record.map(|record| &record.booking));
    let mut write = match record {
        Some(record) => invocation.revise(action, record, booking, record.staff_notes.clone()),
        None => invocation.write(action, booking.into(), WriteKind::Insert),
    };
    if let Some(event) = write.record.history.last_mut() {
        event.link = Some(link.code());
    }
    write
}
