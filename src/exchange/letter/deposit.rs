//! What a letter to a guest says of their deposit.

use base::t;
use base::time::Instant;
use booking::Booking;
use booking::deposit::{DepositState, Payment};

use super::{Letter, Writer};

impl Letter {
    /// How the deposit stands, the way to pay it and the policy, for a booking that has one. With the moment of
    /// writing, the terms of a refund too.
    pub(super) fn deposit(self, booking: &Booking, writer: Writer<'_>, now: Option<Instant>) -> Self {
        let (restaurant, zone) = (writer.restaurant, &writer.restaurant.hours.zone);
        if has_only_tests_to_refund(booking) {
            return self.paragraph(t!("Your payment was a test. No money was taken, so there is nothing to refund."));
        }
        let state = wording::deposit::for_guest(booking);
        let deadline = wording::payment::deadline(booking, zone);
        if state.is_none() && deadline.is_none() {
            return self;
        }
        let link = wording::deposit::way_to_pay(booking, restaurant, writer.link_to(booking, ""));
        let terms = now.and_then(|now| wording::payment::refund_terms_of(booking, zone, now));
        let advice = match (booking.deposit_state(), &link) {
            (_, Some(_)) => Some(t!("If you have just paid it, there is nothing more to do.").into()),
            (Some(DepositState::Due(_)), None) => Some(t!("To pay it, phone {phone}.", phone = restaurant.phone)),
            _ => None,
        };
        let sentences: Vec<_> = [state, deadline, advice, terms].into_iter().flatten().collect();
        self.paragraph(sentences.join(" "))
            .owners_paragraph(&restaurant.terms.policy)
            .button(wording::deposit::pay(booking), link)
    }
}

fn has_only_tests_to_refund(booking: &Booking) -> bool {
    matches!(booking.deposit_state(), Some(DepositState::ToRefund(_)))
        && booking.deposit.iter().flat_map(|deposit| &deposit.payments).all(Payment::is_test)
}
