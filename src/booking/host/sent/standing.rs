//! How a link stands to what the book has already heard from its guest.

use crate::{Actor, BadLink, Event, Record, SentLink, Source, Status};

/// Whether a link has anything to tell the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It waits for the host's answer.
    Unanswered,
    /// The book has it.
    Known,
    /// The book has a later word from the guest.
    Outdated,
}

impl Standing {
    pub(super) fn of(link: &SentLink, record: Option<&Record>) -> Result<Self, BadLink> {
        let Some(record) = record else { return Ok(Self::Unanswered) };
        if record.booking.source != Source::Online {
            return Err(BadLink::NotTheGuests);
        }
        let last = last_word(record);
        if link.revision < last.revision {
            return Ok(Self::Outdated);
        }
        let is_known = *link == last || is_own_revision(link, record);
        match record.booking.status {
            Status::Requested if is_known => Ok(Self::Unanswered),
            _ if is_known => Ok(Self::Known),
            _ if link.revision == last.revision => Err(BadLink::Contradicts),
            Status::Arrived | Status::Left | Status::NoShow => Err(BadLink::TooLate),
            _ => Ok(Self::Unanswered),
        }
    }
}

/// What the guest last asked for, in a link or in this very book.
pub(super) fn last_word(record: &Record) -> SentLink {
    let word = |event: &Event| match &event.link {
        Some(code) => SentLink::from_code(code).ok(),
        None => (event.by == Actor::Guest).then(|| SentLink::of(&event.booking)),
    };
    record.history.iter().rev().find_map(word).unwrap_or_else(|| SentLink::of(&record.booking))
}

/// Whether the link was made from this book, as it is when the guest and the host use one browser.
fn is_own_revision(link: &SentLink, record: &Record) -> bool {
    record.is_made_by_guest()
        && record.event_at(link.revision).is_some_and(|event| SentLink::of(&event.booking) == *link)
}

impl Record {
    /// Whether its guest made it in this book, rather than sending it.
    pub(super) fn is_made_by_guest(&self) -> bool {
        self.history.first().is_some_and(|first| first.by == Actor::Guest)
    }
}
