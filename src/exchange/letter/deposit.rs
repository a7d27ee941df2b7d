//! What a letter to a guest says of their deposit.

use base::t;
use booking::Booking;
use booking::deposit::{self, DepositState, Payment};
use restaurant::Restaurant;

use super::Letter;

impl Letter {
    /// How the deposit stands, the way to pay it and the policy, for a booking that has one.
    pub(super) fn deposit(self, booking: &Booking, restaurant: &Restaurant) -> Self {
        if has_only_tests_to_refund(booking) {
            return self.paragraph(t!("Your payment was a test. No money was taken, so there is nothing to refund."));
        }
        let Some(state) = wording::deposit::for_guest(booking) else { return self };
        let link = deposit::link_for_message(booking, restaurant);
        let advice = match (booking.deposit_state(), &link) {
            (_, Some(_)) => Some(t!("If you have just paid it, there is nothing more to do.").into()),
            (Some(DepositState::Due(_)), None) => Some(t!("To pay it, phone {phone}.", phone = restaurant.phone)),
            _ => None,
        };
        let sentences: Vec<_> = [state].into_iter().chain(advice).collect();
        self.paragraph(sentences.join(" "))
            .owners_paragraph(&restaurant.terms.policy)
            .button(t!("Pay the deposit"), link)
    }
}

fn has_only_tests_to_refund(booking: &Booking) -> bool {
    matches!(booking.deposit_state(), Some(DepositState::ToRefund(_)))
        && booking.deposit.iter().flat_map(|deposit| &deposit.payments).all(Payment::is_test)
}
