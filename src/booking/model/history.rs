//! What has happened to a booking, when, and by whose hand.

use base::time::Instant;
use base::versioned::Versioned;
use serde::{Deserialize, Serialize};

use crate::{Booking, Part, Status};

/// A booking with what only staff may see. No guest's route or message is given one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Record {
    /// What the guest may see.
    pub booking: Booking,
    /// What staff tell one another.
    pub staff_notes: String,
    /// Oldest first. It is empty, or starts late, for a booking that was made before histories were kept.
    pub history: Vec<Event>,
}

/// One step of a booking's history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Event {
    /// When it happened.
    pub at: Instant,
    /// Who did it.
    pub by: Actor,
    /// What they did.
    pub action: Action,
    /// The parts that it altered.
    pub changed: Vec<Part>,
    /// The booking just after it, without its diners.
    pub booking: Booking,
    /// The staff's notes just after it.
    pub staff_notes: String,
    /// The code of the guest's link that it was taken from, against which the next link is measured.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
}

impl Versioned for Event {
    const VERSION: u32 = 1;
}

/// Who does something to the book.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Actor {
    /// Whoever has the booking's link.
    Guest,
    /// A member of staff, by name.
    Staff(String),
    /// The book itself.
    House,
}

impl Actor {
    /// Whoever is at the desk, where no one signs in by name.
    pub fn host() -> Self {
        Self::Staff("Host".into())
    }
}

/// What was done to a booking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Action {
    /// It was made.
    Booked,
    /// Some of its parts were altered.
    Changed,
    /// It was called off.
    Cancelled,
    /// It stands again, after being called off.
    Reinstated,
    /// It was a request, and the host said yes.
    Accepted,
    /// It was a request, and the host said no.
    Declined,
    /// Its status is now another.
    Marked,
    /// It exchanged tables with another party.
    Swapped,
    /// The house gave it other tables, to make room.
    Moved,
    /// The host pinned it to its tables, or let it go.
    Pinned,
    /// It was decided whether it sits outside, or the host took that back.
    WeatherDecided,
    /// The party said that it is coming, or the host took that back.
    Answered,
    /// Its guest took back their consent.
    ConsentWithdrawn,
    /// One of its diners was added or removed, or chose anew.
    DinerChose,
    /// Its organiser was told that not everyone has chosen.
    DinersReminded,
    /// It was put on the waitlist.
    Joined,
    /// It was on the waitlist, and was offered a table.
    Offered,
    /// It was taken off the waitlist.
    Withdrawn,
    /// Its offer ran out, the times that it waited for passed, or it was not paid in time.
    Lapsed,
    /// A payment was put on it.
    Paid,
    /// It awaited payment, and the host confirmed it without.
    ConfirmedUnpaid,
    /// Its page at Stripe was asked for, made or given up.
    PaymentPage,
    /// The host sent money back through Stripe.
    RefundAsked,
    /// Stripe told of a refund, a dispute or a bank debit.
    HeardFromStripe,
    /// A change to it was not paid for in time, and was dropped.
    ChangeLapsed,
    /// The host said how its deposit stands.
    DepositMarked,
    /// The payments that were only tests were taken off it.
    TestsDropped,
    /// It was taken from a backup.
    Restored,
    /// It was taken from a spreadsheet.
    Imported,
    /// It was kept at its time on the clocks when the restaurant's zone changed.
    Realigned,
    /// Its personal details were removed, from its history too.
    Erased,
}

impl Action {
    /// What it is to give a booking another status.
    pub(crate) fn marking(from: Status, to: Status) -> Self {
        match (from, to) {
            (_, Status::Cancelled) => Self::Cancelled,
            (_, Status::Declined) => Self::Declined,
            (Status::Requested | Status::Declined, Status::Confirmed) => Self::Accepted,
            (Status::AwaitingPayment, Status::Confirmed) => Self::ConfirmedUnpaid,
            (Status::Cancelled, Status::Confirmed) => Self::Reinstated,
            _ => Self::Marked,
        }
    }
}

impl From<Booking> for Record {
    fn from(booking: Booking) -> Self {
        Self { booking, staff_notes: String::new(), history: Vec::new() }
    }
}

impl Record {
    /// Whether it is a request that was accepted, and now waits for its money. Accepting it again must not confirm it.
    pub(crate) fn awaits_payment_since_accepted(&self) -> bool {
        let marked = self.history.iter().rfind(|event| event.changed.contains(&Part::Status));
        self.booking.status == Status::AwaitingPayment && marked.is_some_and(|event| event.action == Action::Accepted)
    }

    /// Whether it says anything of a person, or ever did.
    pub fn has_personal_details(&self) -> bool {
        let is_personal =
            |booking: &Booking, notes: &str| !notes.is_empty() || Part::erase_personal(&mut booking.clone());
        is_personal(&self.booking, &self.staff_notes)
            || self.history.iter().any(|event| is_personal(&event.booking, &event.staff_notes))
    }

    /// Whether staff brought it into this book, from a link, a spreadsheet or a backup.
    pub fn came_from_elsewhere(&self) -> bool {
        self.history.first().is_some_and(|first| matches!(first.by, Actor::Staff(_)))
            || self.history.iter().any(|event| event.action == Action::Restored)
    }

    /// The event that made a revision.
    pub(crate) fn event_at(&self, revision: u32) -> Option<&Event> {
        self.history.iter().find(|event| event.booking.revision == revision)
    }

    /// The event that followed a revision.
    pub(crate) fn event_after(&self, revision: u32) -> Option<&Event> {
        self.event_at(revision.saturating_add(1))
    }

    /// Whether something that `matters` has happened since a revision, or may have: a restore can alter anything.
    pub(crate) fn has_changed_since(&self, revision: u32, matters: impl Fn(&Event) -> bool) -> bool {
        let mut later = (revision..self.booking.revision).map(|before| self.event_after(before));
        revision > self.booking.revision
            || later.any(|event| event.is_none_or(|event| event.action == Action::Restored || matters(event)))
    }

    /// Whether nothing has happened since a revision that its guest need have seen. The house may have moved its place
    /// inside, and its table too if that is left to the house. Its diners may have chosen.
    pub(crate) fn is_as_seen_since(&self, revision: u32, leaves_table: bool) -> bool {
        let is_aside = |event: &Event| match event.action {
            Action::Moved => leaves_table || !event.changed.contains(&Part::Seating),
            action => matches!(action, Action::DinerChose | Action::DinersReminded),
        };
        !self.has_changed_since(revision, |event| !is_aside(event))
    }

    /// The booking as it was made, if that is still known.
    pub(crate) fn as_made(&self) -> Option<&Booking> {
        let unchanged = Some(&self.booking).filter(|booking| booking.revision == 0);
        self.event_at(0).map(|event| &event.booking).or(unchanged)
    }
}
