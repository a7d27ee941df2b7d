//! What a letter to a guest says of their deposit.

use booking::Booking;
use booking::deposit::{self, DepositState};
use restaurant::Restaurant;

use super::letter::Letter;

impl Letter {
    /// How the deposit stands, the way to pay it and the policy, for a booking that has one.
    pub fn deposit(self, booking: &Booking, restaurant: &Restaurant) -> Self {
        let Some(words) = deposit::for_guest(booking) else { return self };
        let link = deposit::link_for_message(booking, restaurant);
        let advice = match (booking.deposit_state(), &link) {
            (_, Some(_)) => " If you have just paid it, there is nothing more to do.".into(),
            (Some(DepositState::Due(_)), None) => format!(" To pay it, phone {}.", restaurant.phone),
            _ => String::new(),
        };
        let paragraph = format!("{words}{advice} {}", restaurant.terms.policy);
        self.paragraph(paragraph.trim_end()).button("Pay the deposit", link)
    }
}
