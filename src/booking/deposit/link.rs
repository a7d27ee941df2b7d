//! The owner's payment link, made out for one booking.
//!
//! It carries the reference and never the id, which would let whoever saw it change or cancel the booking.

use base::text::url_encode;
use restaurant::Restaurant;

use crate::Booking;

/// A link that has no place for the reference gets Stripe's, so that one pasted from there works as it is.
fn with_reference(pattern: &str) -> String {
    if pattern.contains("{reference}") {
        return pattern.into();
    }
    let (page, fragment) = pattern.split_at(pattern.find('#').unwrap_or(pattern.len()));
    let joint = if page.contains('?') { '&' } else { '?' };
    format!("{page}{joint}client_reference_id={{reference}}{fragment}")
}

/// Where to pay, while something is due and the owner has a link: that of the booking's place, or else the house's.
/// With a Stripe key, guests pay from the booking's page instead.
pub fn payment_link(booking: &Booking, restaurant: &Restaurant) -> Option<String> {
    let owed = booking.due().filter(|_| booking.deposit.as_ref().is_some_and(|deposit| !deposit.through_stripe))?;
    let terms = booking.todays_deposit(restaurant).into_iter().chain(&restaurant.terms.deposit);
    let pattern = terms.filter_map(|terms| terms.link.as_deref()).find(|link| !link.is_empty())?;
    let link = with_reference(pattern).replace("{reference}", &url_encode(&booking.reference.0));
    Some(link.replace("{amount}", &booking.deposit.as_ref()?.pricing.figures(owed)))
}

/// The payment link, if it leads anywhere from outside the site.
pub fn link_for_message(booking: &Booking, restaurant: &Restaurant) -> Option<String> {
    payment_link(booking, restaurant).filter(|link| link.starts_with("https://") || link.starts_with("http://"))
}
