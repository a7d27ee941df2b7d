//! A booking by the clock of this browser, for the views that word it.

use booking::Booking;
use restaurant::Venue;
use web::platform::clock;

use crate::pages::receipt::Standing;

/// A booking as it stands now.
pub fn standing<'a>(booking: &'a Booking, venue: &'a Venue, is_on_device: bool) -> Standing<'a> {
    Standing { booking, restaurant: &venue.restaurant, now: clock::now(), is_on_device }
}
