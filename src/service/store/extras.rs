//! What is stored beside a change: who is told of it, and who sent it.

use booking::{Action, Actor, Event, News};

use super::Holder;

/// Who is told of a booking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    /// The address on the booking.
    Guest,
    /// The address in `restaurant.xml`.
    Restaurant,
}

impl Recipient {
    /// Its name in the outbox.
    pub fn name(self) -> &'static str {
        match self {
            Self::Guest => "guest",
            Self::Restaurant => "restaurant",
        }
    }

    /// The restaurant hears only of what its own staff did not do, and not of the waitlist. It hears of a booking that
    /// must be paid for once that is paid.
    pub(super) fn is_told_of(self, event: &Event) -> bool {
        let Event { by, action, booking, .. } = event;
        let is_bought = *by == Actor::House && matches!(action, Action::Paid | Action::Booked);
        event.news().is_some_and(|news| match self {
            Self::Guest => !booking.contact.email.is_empty(),
            Self::Restaurant if is_bought => news != News::Refund,
            Self::Restaurant => *by == Actor::Guest && !booking.status.is_entry() && !booking.was_never_paid(),
        })
    }
}

/// What is stored with a change, in the same transaction.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    /// The hash of a new booking's idempotency key, which no other booking may have.
    pub retry_key: Option<&'a str>,
    /// The hash of the network address that a new booking comes from, if those are counted.
    pub address_hash: Option<&'a str>,
    /// The hash of the network address of the guest who gives the command, against whose ration its mail is counted.
    pub sender_hash: Option<&'a str>,
    /// Who is owed an email, if an event is news to them.
    pub tell: &'a [Recipient],
    /// Whether the mail of a new booking can carry the link that confirms it.
    pub mail_has_links: bool,
    /// The guest, if tables are held. What is held for others is in their way, and their new booking ends their hold.
    pub holder: Option<&'a Holder>,
    /// The member of staff who gives the command, whose name goes into the history.
    pub staff: Option<&'a str>,
    /// Whether the desk offers to undo the command, so that the guest's message waits until it no longer does.
    pub may_be_undone: bool,
}
