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

/// What a booking's money is called: `Deposit`, or for the price of a meal or an event `Payment`.
pub fn name(booking: &Booking) -> &'static str {
    if is_price(booking) { t!(context = "money for a meal", "Payment") } else { t!("Deposit") }
}

/// The words on the button that leads to paying.
pub fn pay(booking: &Booking) -> &'static str {
    if is_price(booking) { t!("Pay now") } else { t!("Pay the deposit") }
}

fn is_price(booking: &Booking) -> bool {
    booking.deposit.as_ref().is_some_and(|deposit| deposit.is_price)
}

/// For the host: `£60.00 due`, or `£10.00 due, £60.00 paid`.
pub fn in_words(booking: &Booking) -> Option<String> {
    let deposit = booking.deposit.as_ref()?;
    let show = |amount| deposit.pricing.show(amount);
    let held = deposit.in_hand();
    let words = match booking.deposit_state()? {
        DepositState::Pending(amount) if held.0 > 0 => {
            t!("{amount} due once confirmed, {paid} paid", amount = show(amount), paid = show(held))
        }
        DepositState::Pending(amount) => t!("{amount} due once confirmed", amount = show(amount)),
        DepositState::Due(amount) if held.0 > 0 => {
            t!("{amount} due, {paid} paid", amount = show(amount), paid = show(held))
        }
        DepositState::Due(amount) => t!("{amount} due", amount = show(amount)),
        DepositState::UnderWay(amount) => t!("{amount} on its way from the bank", amount = show(amount)),
        DepositState::Refunding(amount) => t!("{amount} being refunded", amount = show(amount)),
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
        Flag::Disputed(payment) => {
            let amount = payment.dispute.map_or(payment.amount, |dispute| dispute.amount);
            t!("{amount} disputed at Stripe", amount = payment.show(amount, &deposit.pricing))
        }
        Flag::RefundFailed(code) => t!("a refund failed ({code})", code),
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
    let held = deposit.in_hand();
    let words = match booking.deposit_state()? {
        DepositState::UnderWay(amount) => {
            t!("Your payment of {amount} is on its way from your bank. Please do not pay again.", amount = show(amount))
        }
        DepositState::Refunding(amount) => refunding(show(amount)),
        DepositState::Due(amount) | DepositState::Pending(amount) if deposit.is_price && held.0 > 0 => {
            t!("You have paid {paid}, and {amount} more is due.", paid = show(held), amount = show(amount))
        }
        DepositState::Due(amount) if deposit.is_price => {
            t!("The price is {amount}, which is due now.", amount = show(amount))
        }
        DepositState::Pending(amount) if deposit.is_price => {
            t!("The price is {amount}, which is due once we accept your booking.", amount = show(amount))
        }
        DepositState::Paid(amount) if deposit.is_price => t!("You have paid {amount}.", amount = show(amount)),
        DepositState::Waived(_) if deposit.is_price => t!("You need not pay ahead.").into(),
        DepositState::ToRefund(amount) if deposit.is_price && deposit.returnable => {
            t!("We will refund {amount}.", amount = show(amount))
        }
        DepositState::Refunded(amount) if deposit.is_price => t!("We have refunded {amount}.", amount = show(amount)),
        DepositState::Kept(amount) if deposit.is_price => t!("We have kept {amount}.", amount = show(amount)),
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
    let is_unsaid = deposit.refunding().0 > 0 && !matches!(booking.deposit_state(), Some(DepositState::Refunding(_)));
    let words = if is_unsaid { words + " " + &refunding(show(deposit.refunding())) } else { words };
    let missed = t!("Your change could no longer be made when your payment came, so your booking is as it was.");
    let words = if deposit.missed_change { format!("{missed} {words}") } else { words };
    Some(if deposit.counts_a_test() {
        words + " " + t!("That payment was a test, and no money was taken.")
    } else {
        words
    })
}

fn refunding(amount: String) -> String {
    t!("We are refunding {amount}. It can take ten days to reach you.", amount)
}

/// How the deposit stands and how to pay it, as plain text that may end in a link. `page` is the address of the
/// booking's own page, where that is known.
pub fn for_message(booking: &Booking, restaurant: &Restaurant, page: Option<String>) -> Option<String> {
    let words = for_guest(booking)?;
    Some(match (way_to_pay(booking, restaurant, page), booking.deposit_state()?) {
        (Some(link), _) => words + " " + &t!("Pay it at {link}", link),
        (None, DepositState::Due(_)) => words + " " + t!("Please phone us to pay it."),
        (None, _) => words,
    })
}

/// Where a message sends its guest to pay: the owner's link or, with Stripe, the booking's own page.
pub fn way_to_pay(booking: &Booking, restaurant: &Restaurant, page: Option<String>) -> Option<String> {
    let is_through_stripe = booking.due().is_some() && booking.deposit.as_ref()?.through_stripe;
    if is_through_stripe { page } else { link_for_message(booking, restaurant) }
}
