//! What a guest is told of their booking.

use crate::{Action, Actor, Booking, Event, Part, Status};

/// What a message tells of a booking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// It was made, or accepted.
    Confirmed,
    /// It waits for the host's answer.
    Requested,
    /// The host said no.
    Declined,
    /// It stands, with other details.
    Changed,
    /// It has been decided whether the party sits outside.
    Weather,
    /// It was called off.
    Cancelled,
    /// It stands again.
    Reinstated,
    /// It has joined the waitlist, has an offer, or is off the list. Its status says which.
    Waitlist,
    /// It, or a change to it, waits for its payment.
    AwaitingPayment,
    /// It was not paid in time.
    Unpaid,
    /// Money is on its way back.
    Refund,
    /// Its diners' deadline is near, and not all have chosen.
    DinersDue,
}

impl News {
    /// What to tell a guest who knows their booking as `told`, however many steps have led from that to `now`.
    pub fn between(told: &Booking, now: &Booking) -> Option<Self> {
        let has_moved_on = told.status != now.status;
        let differs = !reads_as(told, now);
        let refund = (given_back(now) > given_back(told)).then_some(Self::Refund);
        let news = match (told.status, now.status) {
            (Status::Waiting, _) => None,
            _ if now.is_unpaid() => has_moved_on.then_some(Self::Unpaid),
            (_, Status::AwaitingPayment) => (has_moved_on || differs).then_some(Self::AwaitingPayment),
            (Status::AwaitingPayment, Status::Confirmed) => Some(Self::Confirmed),
            (_, status) if status.is_entry() => (has_moved_on || differs).then_some(Self::Waitlist),
            (_, Status::Cancelled) => has_moved_on.then_some(Self::Cancelled),
            (_, Status::Declined) => has_moved_on.then_some(Self::Declined),
            (_, Status::Requested) => (has_moved_on || differs).then_some(Self::Requested),
            (Status::Cancelled, Status::Confirmed) => Some(Self::Reinstated),
            (Status::Requested | Status::Declined, Status::Confirmed) => Some(Self::Confirmed),
            (before, Status::Confirmed) if before.is_entry() => Some(Self::Confirmed),
            (_, Status::Confirmed) if is_newly_decided(told, now) => Some(Self::Weather),
            (_, Status::Confirmed) => differs.then_some(Self::Changed),
            _ => None,
        };
        news.or(refund)
    }
}

fn is_newly_decided(told: &Booking, now: &Booking) -> bool {
    now.weather_decided.is_some() && (told.weather_decided.is_none() || told.is_brought_in() != now.is_brought_in())
}

fn given_back(booking: &Booking) -> usize {
    let payments = booking.deposit.iter().flat_map(|deposit| &deposit.payments);
    payments.flat_map(|payment| &payment.refunds).filter(|refund| refund.number.is_some()).count()
}

impl Event {
    /// What there is to tell the guest of this one step, if anything.
    pub fn news(&self) -> Option<News> {
        let is_coming = self.booking.status == Status::Confirmed;
        let is_by_staff = matches!(self.by, Actor::Staff(_));
        let shows = self.changed.iter().any(|&part| part != Part::StaffNotes);
        let has = |part| self.changed.contains(&part);
        let is_refunding = self.booking.deposit.as_ref().is_some_and(|deposit| deposit.refunding().0 > 0);
        match self.action {
            _ if self.booking.status == Status::Waiting => None,
            Action::Booked | Action::Accepted | Action::Changed | Action::Marked
                if self.booking.status == Status::AwaitingPayment =>
            {
                (shows || self.action == Action::Booked).then_some(News::AwaitingPayment)
            }
            Action::Changed if self.by == Actor::Guest && self.booking.paid_change().is_some() => {
                Some(News::AwaitingPayment)
            }
            Action::DepositMarked if self.booking.status == Status::AwaitingPayment && has(Part::Status) => {
                Some(News::AwaitingPayment)
            }
            Action::Lapsed if self.booking.is_unpaid() => Some(News::Unpaid),
            Action::ConfirmedUnpaid => Some(News::Confirmed),
            Action::Paid | Action::DepositMarked if is_coming && has(Part::Status) => Some(News::Confirmed),
            Action::Paid if is_coming && has(Part::Seating) => Some(News::Changed),
            Action::Paid | Action::RefundAsked => is_refunding.then_some(News::Refund),
            Action::Booked | Action::Changed if self.booking.status == Status::Requested => {
                (shows || self.action == Action::Booked).then_some(News::Requested)
            }
            Action::Changed if is_coming && self.changed.contains(&Part::Status) && self.by == Actor::Guest => {
                Some(News::Confirmed)
            }
            Action::Booked | Action::Accepted => Some(News::Confirmed),
            Action::Declined => Some(News::Declined),
            Action::Marked if self.booking.status == Status::Requested => Some(News::Requested),
            Action::Joined | Action::Offered | Action::Lapsed => Some(News::Waitlist),
            Action::Withdrawn => is_by_staff.then_some(News::Waitlist),
            Action::Changed if self.booking.status == Status::Offered => Some(News::Waitlist),
            Action::Cancelled => Some(News::Cancelled),
            Action::Reinstated => Some(News::Reinstated),
            Action::Changed | Action::Swapped => (is_coming && shows).then_some(News::Changed),
            Action::WeatherDecided if self.booking.weather_decided.is_some() => is_coming.then_some(News::Weather),
            Action::WeatherDecided => is_coming.then_some(News::Changed),
            Action::Moved => (is_coming && is_by_staff).then_some(News::Changed),
            Action::DinersReminded => Some(News::DinersDue),
            Action::Answered
            | Action::ConsentWithdrawn
            | Action::DinerChose
            | Action::TestsDropped
            | Action::Marked
            | Action::Pinned
            | Action::Restored
            | Action::Realigned
            | Action::Imported
            | Action::PaymentPage
            | Action::HeardFromStripe
            | Action::ChangeLapsed
            | Action::DepositMarked
            | Action::Erased => None,
        }
    }
}

/// Whether a message about one booking, and its calendar file, would say what one about another does.
fn reads_as(booking: &Booking, other: &Booking) -> bool {
    let [own, theirs] = [booking, other].map(|booking| {
        (booking.sitting, booking.guests, &booking.area, booking.offer_ends(), booking.fallback.is_some())
    });
    own == theirs && booking.is_at(&other.tables) && !Part::differing(booking, other).into_iter().any(Part::is_quoted)
}
