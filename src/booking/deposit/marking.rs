//! Setting a deposit by hand. No money moves: the host says what has happened elsewhere.

use base::money::Cents;
use serde::{Deserialize, Serialize};

use super::payment::bought;
use super::{Deposit, DepositState, Payment};
use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::{Action, Booking, Change, DayBook, Event, Part, Record, Refusal, Status};

/// What the host can say of a deposit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum DepositMark {
    /// What was owed has come.
    Paid,
    /// What was to refund, and any payment in another currency, has been given back.
    Refunded,
    /// The house keeps those instead.
    Kept,
    /// No more is asked for.
    Waived,
    /// All of it should go back.
    ToRefund,
    /// It is asked for, even of a small party. A payment that was noted by hand is taken to be a mistake.
    Due,
    /// The latest mark was a mistake.
    Undo,
}

/// A mark on a booking's deposit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MarkDeposit {
    /// What the host says.
    pub mark: DepositMark,
    /// The revision that they saw. It is refused if the deposit or the status has changed since.
    pub revision: u32,
}

impl DepositMark {
    const ALL: [Self; 7] =
        [Self::Paid, Self::Refunded, Self::Kept, Self::Waived, Self::ToRefund, Self::Due, Self::Undo];

    /// The marks that would alter a record's deposit, the likeliest first.
    pub fn open_to(record: &Record, context: Context<'_>) -> Vec<Self> {
        let alters =
            |&mark: &Self| MarkDeposit { mark, revision: record.booking.revision }.outcome(record, context).is_some();
        Self::ALL.into_iter().filter(alters).collect()
    }

    /// The deposit that it leaves, if it applies.
    fn applied(self, booking: &Booking, context: Context<'_>) -> Option<Deposit> {
        use super::DepositState::{Due, Pending, UnderWay, Unpaid, Waived};
        let status = booking.status;
        if self == Self::Due {
            return asked_by_hand(booking, context);
        }
        let mut deposit = booking.deposit.as_deref()?.clone();
        let for_its_change = booking.paid_change().and(booking.due()).filter(|_| self == Self::Paid).map(Due);
        match (self, for_its_change.or(deposit.state(status))) {
            (Self::Paid, Some(Pending(owed) | Due(owed) | Unpaid(owed) | Waived(owed))) => {
                let payment = Payment::new("", &deposit.pricing.currency, owed);
                deposit.payments.push(Payment { received: Some(context.now), ..payment });
                deposit.waived = false;
                deposit.underpaid = false;
            }
            (Self::Waived, Some(Pending(_) | Due(_) | UnderWay(_))) => deposit.waived = true,
            (Self::ToRefund, _) if deposit.in_hand() > deposit.surplus(status) => {
                deposit.returnable = true;
                deposit.payments.iter_mut().for_each(|payment| payment.kept = Cents(0));
            }
            (Self::Refunded, _) => deposit.settle(deposit.surplus(status), |payment| &mut payment.refunded),
            (Self::Kept, _) => deposit.settle(deposit.surplus(status), |payment| &mut payment.kept),
            _ => return None,
        }
        deposit.refund_failure = None;
        Some(deposit)
    }
}

/// A provider's payments stay, so a deposit that they cover cannot be made due.
fn asked_by_hand(booking: &Booking, context: Context<'_>) -> Option<Deposit> {
    let own = booking.deposit.as_deref();
    let is_owed = |state| matches!(state, Some(DepositState::Due(_) | DepositState::Pending(_)));
    if !booking.source.takes_deposits() || is_owed(booking.deposit_state()) {
        return None;
    }
    let mut deposit = match own.filter(|own| own.per_guest.0 > 0) {
        Some(own) => Deposit { waived: false, returnable: false, forgiven: None, asked: context.now, ..own.clone() },
        None => {
            let restaurant = &context.venue.restaurant;
            Deposit::on_terms(own, booking.todays_deposit(restaurant)?, &restaurant.pricing, context.now)
        }
    };
    deposit.from_guests = deposit.from_guests.min(booking.guests);
    deposit.payments.retain(|payment| !payment.is_by_hand() || payment.refunded.0 > 0);
    Some(deposit.for_party(booking.guests, context.now)).filter(|deposit| is_owed(deposit.state(booking.status)))
}

impl Deposit {
    /// Adds a surplus to one part of the latest payments, and all that is left of any in another currency.
    fn settle(&mut self, mut surplus: Cents, part: impl Fn(&mut Payment) -> &mut Cents) {
        for payment in self.payments.iter_mut().rev() {
            let mut share = payment.unsettled();
            if payment.is_in(&self.pricing) {
                share = share.min(surplus);
                surplus = surplus.less(share);
            }
            part(payment).0 += share.0;
        }
    }
}

impl MarkDeposit {
    /// A mark that is true already alters nothing, so it is safe to send again.
    pub(crate) fn change(
        self,
        record: &Record,
        book: &DayBook,
        invocation: &Invocation<'_>,
    ) -> Result<Change, Refusal> {
        let Some(marked) = self.outcome(record, invocation.context) else { return Ok(Change::default()) };
        let bears_on_it =
            |event: &Event| event.changed.contains(&Part::Deposit) || event.changed.contains(&Part::Status);
        if record.has_changed_since(self.revision, bears_on_it) {
            return Err(Refusal::ChangedMeanwhile);
        }
        if self.mark == DepositMark::Paid && marked.paid_change().is_some() {
            let (booking, moves) = bought(marked, book, invocation);
            return Ok(Change::with_moves(invocation.update(Action::Paid, record, booking), moves));
        }
        Ok(invocation.update(Action::DepositMarked, record, marked).into())
    }

    /// The booking that it makes, unless that is the same.
    fn outcome(self, record: &Record, context: Context<'_>) -> Option<Booking> {
        let mut status = record.booking.status;
        let deposit = match self.mark {
            DepositMark::Undo => {
                record.event_at(self.revision).filter(|event| event.action == Action::DepositMarked)?;
                let before = &record.event_at(self.revision.checked_sub(1)?)?.booking;
                if (before.status, status) == (Status::AwaitingPayment, Status::Confirmed) {
                    status = before.status;
                }
                let mut earlier = before.deposit.clone();
                // The mark may have ended its page at Stripe, and the change that waited on that.
                earlier.iter_mut().for_each(|earlier| (earlier.page, earlier.change) = (None, None));
                earlier
            }
            mark => Some(Box::new(mark.applied(&record.booking, context)?)),
        };
        (deposit != record.booking.deposit).then(|| Booking { deposit, status, ..record.booking.clone() })
    }
}
