//! How a deposit stands, and what about it needs the host.

use base::money::Cents;
use base::time::Instant;

use super::{Deposit, Payment};
use crate::{Booking, Status};

/// A deposit is overdue this long after it was asked for, or at the sitting's start if that is sooner.
const MINUTES_TO_PAY: i64 = 24 * 60;

/// How a deposit stands, with the amount that this is true of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepositState {
    /// It will be due if the booking is confirmed.
    Pending(Cents),
    /// The guest should pay it.
    Due(Cents),
    /// The house has it.
    Paid(Cents),
    /// The host does not ask for it.
    Waived(Cents),
    /// The party came, or failed to, without paying.
    Unpaid(Cents),
    /// The house has more than the booking needs.
    ToRefund(Cents),
    /// It was given back.
    Refunded(Cents),
    /// The booking does not need it, and the house keeps it.
    Kept(Cents),
}

impl Deposit {
    /// What the house has, in the currency that it asked for.
    pub fn held(&self) -> Cents {
        self.total(Payment::held)
    }

    /// The payments in another currency that the host has not dealt with.
    pub fn in_other_currencies(&self) -> impl Iterator<Item = &Payment> {
        self.payments.iter().filter(|payment| !payment.is_in(&self.pricing) && payment.unsettled().0 > 0)
    }

    /// Whether any of what the house has is only a test.
    fn counts_a_test(&self) -> bool {
        self.payments.iter().any(|payment| payment.is_test() && payment.held().0 > 0)
    }

    /// What follows an amount that counts one.
    pub fn test_mark(&self) -> &'static str {
        if self.counts_a_test() { " (test)" } else { "" }
    }

    /// What the house has beyond what a booking in this status needs, and has not decided to keep.
    pub(super) fn surplus(&self, status: Status) -> Cents {
        self.total(Payment::unsettled).less(self.needed(status))
    }

    fn needed(&self, status: Status) -> Cents {
        let is_no_booking = status.is_entry() || matches!(status, Status::Cancelled | Status::Declined);
        if self.returnable || is_no_booking { Cents(0) } else { self.amount }
    }

    fn total(&self, part: impl Fn(&Payment) -> Cents) -> Cents {
        self.payments.iter().filter(|payment| payment.is_in(&self.pricing)).map(part).sum()
    }

    pub(super) fn state(&self, status: Status) -> Option<DepositState> {
        let held = self.held();
        let needed = self.needed(status);
        let surplus = self.surplus(status);
        let owed = if self.waived { Cents(0) } else { needed.less(held) };
        let refunded = self.total(|payment| payment.refunded);
        let is_too_late = matches!(status, Status::Arrived | Status::Left | Status::NoShow);
        Some(match status {
            _ if surplus.0 > 0 => DepositState::ToRefund(surplus),
            Status::Confirmed if owed.0 > 0 => DepositState::Due(owed),
            _ if owed.0 > 0 && !is_too_late => DepositState::Pending(owed),
            _ if held.0 > 0 && needed.0 > 0 => DepositState::Paid(held),
            _ if held.0 > 0 => DepositState::Kept(held),
            _ if owed.0 > 0 => DepositState::Unpaid(owed),
            _ if needed.0 > 0 => DepositState::Waived(needed),
            _ if refunded.0 > 0 => DepositState::Refunded(refunded),
            _ => return None,
        })
    }
}

impl Booking {
    /// How its deposit stands, if there is anything to say.
    pub fn deposit_state(&self) -> Option<DepositState> {
        self.deposit.as_ref()?.state(self.status)
    }

    /// `£60.00 due`, or `£10.00 due, £60.00 paid`.
    pub fn deposit_in_words(&self) -> Option<String> {
        let deposit = self.deposit.as_ref()?;
        let state = self.deposit_state()?;
        let (amount, word) = match state {
            DepositState::Pending(amount) => (amount, "due once confirmed"),
            DepositState::Due(amount) => (amount, "due"),
            DepositState::Paid(amount) => (amount, "paid"),
            DepositState::Waived(amount) => (amount, "waived"),
            DepositState::Unpaid(amount) => (amount, "not paid"),
            DepositState::ToRefund(amount) => (amount, "to refund"),
            DepositState::Refunded(amount) => (amount, "refunded"),
            DepositState::Kept(amount) => (amount, "kept"),
        };
        let held = deposit.held();
        let rest = match state {
            DepositState::Pending(_) | DepositState::Due(_) if held.0 > 0 => {
                format!(", {} paid", deposit.pricing.show(held))
            }
            DepositState::ToRefund(_) if held > amount => format!(", of {} paid", deposit.pricing.show(held)),
            DepositState::Paid(_) if deposit.waived && held < deposit.amount => ", the rest waived".into(),
            _ => String::new(),
        };
        Some(format!("{} {word}{rest}{}", deposit.pricing.show(amount), deposit.test_mark()))
    }

    /// Whether its deposit has, or may come to have, a [flag](Self::deposit_flags) without being written again.
    pub fn has_open_deposit(&self) -> bool {
        let Some(deposit) = &self.deposit else { return false };
        let is_owed = match self.deposit_state() {
            Some(DepositState::Due(_)) => true,
            Some(DepositState::Pending(_)) => deposit.underpaid,
            _ => false,
        };
        is_owed || self.holds_spare_money()
    }

    /// Whether the house has money of it that the host has to deal with, however long ago its sitting was.
    pub fn holds_spare_money(&self) -> bool {
        matches!(self.deposit_state(), Some(DepositState::ToRefund(_)))
            || self.deposit.as_ref().is_some_and(|deposit| deposit.in_other_currencies().next().is_some())
    }

    /// What the host should see to, such as `£60.00 overdue`. Money that the house holds stays flagged for good.
    pub fn deposit_flags(&self, now: Instant) -> Vec<String> {
        let Some(deposit) = &self.deposit else { return Vec::new() };
        let span = self.sitting.span;
        let is_overdue = now >= span.start.min(deposit.asked.plus_minutes(MINUTES_TO_PAY));
        let own = match self.deposit_state() {
            Some(DepositState::ToRefund(amount)) => Some((amount, "to refund")),
            _ if now >= span.end => None,
            Some(DepositState::Due(amount) | DepositState::Pending(amount)) if deposit.underpaid => {
                Some((amount, "short"))
            }
            Some(DepositState::Due(amount)) if is_overdue => Some((amount, "overdue")),
            _ => None,
        };
        let own = own.map(|(amount, word)| format!("{} {word}{}", deposit.pricing.show(amount), deposit.test_mark()));
        let foreign = deposit
            .in_other_currencies()
            .map(|payment| format!("{} paid in another currency", payment.show(payment.unsettled(), &deposit.pricing)));
        own.into_iter().chain(foreign).collect()
    }

    /// What its guest is told of the deposit, on the page and in messages.
    pub fn deposit_for_guest(&self) -> Option<String> {
        let deposit = self.deposit.as_ref()?;
        let show = |amount| deposit.pricing.show(amount);
        let held = deposit.held();
        let owing = |amount, when: &str| match held.0 {
            0 => format!("A deposit of {} is due{when}.", show(amount)),
            _ => format!("We have {} of your deposit, and {} more is due{when}.", show(held), show(amount)),
        };
        let words = match self.deposit_state()? {
            DepositState::Pending(amount) => owing(amount, " once we confirm your booking"),
            DepositState::Due(amount) => owing(amount, ""),
            DepositState::Paid(amount) => format!("Your deposit of {} is paid.", show(amount)),
            DepositState::Waived(_) => "You need not pay a deposit.".into(),
            DepositState::Unpaid(_) => return None,
            DepositState::ToRefund(amount) if deposit.returnable => {
                format!("We will refund {} of your deposit.", show(amount))
            }
            // The policy is in the owner's words, so only the host can say whether it goes back.
            DepositState::ToRefund(amount) => {
                format!("We hold {} that this booking does not need. Any refund follows our policy.", show(amount))
            }
            DepositState::Refunded(amount) => format!("We have refunded your deposit of {}.", show(amount)),
            DepositState::Kept(amount) => format!("We have kept your deposit of {}.", show(amount)),
        };
        Some(if deposit.counts_a_test() { words + " That payment was a test, and no money was taken." } else { words })
    }
}
