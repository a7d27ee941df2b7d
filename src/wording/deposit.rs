//! How a deposit stands, for the host and for its guest.

use base::money::{Cents, Pricing};
use base::t;
use base::time::Instant;
use booking::Booking;
use booking::deposit::{DepositState, Flag, Payment, link_for_message};
use restaurant::Restaurant;

/// What is said of a payment.
pub trait PaymentWords {
    /// An amount in its currency, written as the house writes its own if that is the same. A test says so.
    fn show(&self, amount: Cents, house: &Pricing) -> String;
}

impl PaymentWords for Payment {
    fn show(&self, amount: Cents, house: &Pricing) -> String {
        marked_as_test(self.pricing(house).show(amount), self.is_test())
    }
}

/// An amount, or a few words about one, with `(test)` after it if no money came.
pub fn marked_as_test(amount: String, is_test: bool) -> String {
    if is_test { t!("{amount} (test)", amount) } else { amount }
}

/// For the host: `£60.00 due`, or `£10.00 due, £60.00 paid`.
pub fn in_words(booking: &Booking) -> Option<String> {
    let deposit = booking.deposit.as_ref()?;
    let show = |amount| deposit.pricing.show(amount);
    let held = deposit.held();
    let words = match booking.deposit_state()? {
        DepositState::Pending(amount) if held.0 > 0 => {
            t!("{amount} due once confirmed, {paid} paid", amount = show(amount), paid = show(held))
        }
        DepositState::Pending(amount) => t!("{amount} due once confirmed", amount = show(amount)),
        DepositState::Due(amount) if held.0 > 0 => {
            t!("{amount} due, {paid} paid", amount = show(amount), paid = show(held))
        }
        DepositState::Due(amount) => t!("{amount} due", amount = show(amount)),
        DepositState::Paid(amount) if deposit.waived && held < deposit.amount => {
            t!("{amount} paid, the rest waived", amount = show(amount))
        }
        DepositState::Paid(amount) => t!("{amount} paid", amount = show(amount)),
        DepositState::Waived(amount) => t!("{amount} waived", amount = show(amount)),
        DepositState::Unpaid(amount) => t!("{amount} not paid", amount = show(amount)),
        DepositState::ToRefund(amount) if held > amount => {
            t!("{amount} to refund, of {paid} paid", amount = show(amount), paid = show(held))
        }
        DepositState::ToRefund(amount) => t!("{amount} to refund", amount = show(amount)),
        DepositState::Refunded(amount) => t!("{amount} refunded", amount = show(amount)),
        DepositState::Kept(amount) => t!("{amount} kept", amount = show(amount)),
    };
    Some(marked_as_test(words, deposit.counts_a_test()))
}

/// Each of a booking's [flags](booking::deposit::flags), such as `£60.00 overdue`.
pub fn flags(booking: &Booking, now: Instant) -> Vec<String> {
    let Some(deposit) = &booking.deposit else { return Vec::new() };
    let show = |amount| deposit.pricing.show(amount);
    let marked = |words| marked_as_test(words, deposit.counts_a_test());
    let words = |flag| match flag {
        Flag::ToRefund(amount) => marked(t!("{amount} to refund", amount = show(amount))),
        Flag::Short(amount) => marked(t!("{amount} short", amount = show(amount))),
        Flag::Overdue(amount) => marked(t!("{amount} overdue", amount = show(amount))),
        Flag::OtherCurrency(payment) => {
            t!("{amount} paid in another currency", amount = payment.show(payment.unsettled(), &deposit.pricing))
        }
    };
    booking::deposit::flags(booking, now).into_iter().map(words).collect()
}

/// What a booking's guest is told of its deposit, on the page and in messages.
pub fn for_guest(booking: &Booking) -> Option<String> {
    let deposit = booking.deposit.as_ref()?;
    let show = |amount| deposit.pricing.show(amount);
    let held = deposit.held();
    let words = match booking.deposit_state()? {
        DepositState::Pending(amount) if held.0 > 0 => t!(
            "We have {paid} of your deposit, and {amount} more is due once we confirm your booking.",
            paid = show(held),
            amount = show(amount)
        ),
        DepositState::Pending(amount) => {
            t!("A deposit of {amount} is due once we confirm your booking.", amount = show(amount))
        }
        DepositState::Due(amount) if held.0 > 0 => {
            t!("We have {paid} of your deposit, and {amount} more is due.", paid = show(held), amount = show(amount))
        }
        DepositState::Due(amount) => t!("A deposit of {amount} is due.", amount = show(amount)),
        DepositState::Paid(amount) => t!("Your deposit of {amount} is paid.", amount = show(amount)),
        DepositState::Waived(_) => t!("You need not pay a deposit.").into(),
        DepositState::Unpaid(_) => return None,
        DepositState::ToRefund(amount) if deposit.returnable => {
            t!("We will refund {amount} of your deposit.", amount = show(amount))
        }
        // The policy is in the owner's words, so only the host can say whether it goes back.
        DepositState::ToRefund(amount) => t!(
            "We hold {amount} that this booking does not need. Any refund follows our policy.",
            amount = show(amount)
        ),
        DepositState::Refunded(amount) => t!("We have refunded your deposit of {amount}.", amount = show(amount)),
        DepositState::Kept(amount) => t!("We have kept your deposit of {amount}.", amount = show(amount)),
    };
    Some(if deposit.counts_a_test() {
        words + " " + t!("That payment was a test, and no money was taken.")
    } else {
        words
    })
}

/// How the deposit stands and how to pay it, as plain text that may end in a link.
pub fn for_message(booking: &Booking, restaurant: &Restaurant) -> Option<String> {
    let words = for_guest(booking)?;
    Some(match (link_for_message(booking, restaurant), booking.deposit_state()?) {
        (Some(link), _) => words + " " + &t!("Pay it at {link}", link),
        (None, DepositState::Due(_)) => words + " " + t!("Please phone us to pay it."),
        (None, _) => words,
    })
}
