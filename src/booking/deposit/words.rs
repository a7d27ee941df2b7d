//! How a deposit stands, in words.

use crate::Booking;
use crate::model::deposit::DepositState;

/// `£60.00 due`, or `£10.00 due, £60.00 paid`.
pub fn in_words(booking: &Booking) -> Option<String> {
    let deposit = booking.deposit.as_ref()?;
    let state = booking.deposit_state()?;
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

/// What a booking's guest is told of its deposit, on the page and in messages.
pub fn for_guest(booking: &Booking) -> Option<String> {
    let deposit = booking.deposit.as_ref()?;
    let show = |amount| deposit.pricing.show(amount);
    let held = deposit.held();
    let owing = |amount, when: &str| match held.0 {
        0 => format!("A deposit of {} is due{when}.", show(amount)),
        _ => format!("We have {} of your deposit, and {} more is due{when}.", show(held), show(amount)),
    };
    let words = match booking.deposit_state()? {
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
