//! Sending money back through Stripe: by the terms, or because the host says so.

use base::money::Cents;
use base::time::{Instant, Span};
use serde::{Deserialize, Serialize};

use super::{Deposit, Till};
use crate::write::invocation::Invocation;
use crate::{Action, Booking, Event, Part, Record, Refusal, Status, Write};

/// The host sends back some or all of what a booking has paid through Stripe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct AskRefund {
    /// How much.
    pub amount: Cents,
    /// The revision that they saw. It is refused if the deposit has changed since, so sending it twice refunds once.
    pub revision: u32,
}

impl AskRefund {
    pub(crate) fn write(self, record: &Record, invocation: &Invocation<'_>) -> Result<Option<Write>, Refusal> {
        let refunding = |event: &Event| event.booking.deposit.as_ref().map(|own| own.refunding()).unwrap_or_default();
        let is_this_one = |pair: &[Event]| {
            (pair[1].action, refunding(&pair[1]).less(refunding(&pair[0]))) == (Action::RefundAsked, self.amount)
                && pair[1].booking.revision > self.revision
        };
        if record.history.windows(2).any(is_this_one) {
            return Ok(None);
        }
        if record.has_changed_since(self.revision, |event| event.changed.contains(&Part::Deposit)) {
            return Err(Refusal::ChangedMeanwhile);
        }
        let mut booking = record.booking.clone();
        let is_possible = |deposit: &&mut Box<Deposit>| {
            (1..=deposit.refundable().0).contains(&self.amount.0) && deposit.pricing.is_payable(self.amount)
        };
        let deposit = booking.deposit.as_mut().filter(is_possible).filter(|_| invocation.till == Till::Stripe);
        deposit.ok_or(Refusal::CannotRefund)?.forgiving(booking.status, |deposit| {
            deposit.ask_refunds(self.amount, invocation.context.now);
        });
        Ok(invocation.update(Action::RefundAsked, record, booking))
    }
}

impl Deposit {
    /// A guest who has paid, and is past the terms of the booking that they had, does not get within them again by
    /// moving to a later start.
    pub fn carry_deadline(&mut self, before: &Booking, start: Instant, now: Instant) {
        let Some(earlier) = before.deposit.as_ref().filter(|earlier| earlier.in_hand().0 > 0) else { return };
        let deadline = earlier.refund_deadline(before.sitting.span.start);
        if deadline < Some(now) && self.refund_deadline(start) >= Some(now) {
            self.refund_minutes =
                deadline.and_then(|deadline| Span { start: deadline, end: start }.minutes().try_into().ok());
        }
    }

    /// Asks Stripe to send back as much of an amount as it can, from the latest payments.
    pub(super) fn ask_refunds(&mut self, mut amount: Cents, now: Instant) {
        for payment in self.payments.iter_mut().rev().filter(|payment| payment.is_in(&self.pricing)) {
            amount = amount.less(payment.ask_refund(amount, now));
        }
        self.refund_failure = None;
    }

    /// Gives money back on purpose, so that a booking which still needs it is not asked for it again.
    pub(super) fn forgiving(&mut self, status: Status, give_back: impl FnOnce(&mut Self)) {
        let owed = self.owed(status);
        give_back(self);
        let more = Some(self.owed(status).less(owed)).filter(|more| more.0 > 0);
        self.forgiven = more.map(|more| self.forgiven.into_iter().chain([more]).sum()).or(self.forgiven);
    }
}

/// A booking with all of its money on its way back, or promised where Stripe cannot send it.
pub(crate) fn refunded_in_full(mut booking: Booking, invocation: &Invocation<'_>) -> Booking {
    if let Some(deposit) = &mut booking.deposit {
        if invocation.till == Till::Stripe {
            deposit.ask_refunds(deposit.refundable(), invocation.context.now);
        }
        deposit.payments.iter_mut().for_each(|payment| payment.kept = Cents(0));
        deposit.returnable |= deposit.in_hand().0 > 0;
    }
    booking
}
