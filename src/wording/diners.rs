//! A party whose diners each choose their own food.

use base::money::Cents;
use base::t;
use base::time::{Instant, Zone};
use booking::{Booking, Diner};
use restaurant::Allergen;

use crate::allergy_warning;
use crate::food::LineWords;

/// `3 of 25 have chosen.`
pub fn progress(booking: &Booking) -> String {
    t!(
        "{count} of {guests} has chosen." | "{count} of {guests} have chosen.",
        count = booking.diners.len(),
        guests = booking.guests
    )
}

/// Until when they can.
pub fn deadline(deadline: Instant, zone: &Zone) -> String {
    let (date, time) = zone.local(deadline);
    t!("Each of you can choose until {time} on {date}.", time, date = date.long())
}

/// The names of a diner's dishes.
pub fn dishes(diner: &Diner) -> Vec<String> {
    diner.order.lines.iter().map(LineWords::name_in_words).collect()
}

/// What a diner avoids, if anything.
pub fn avoids(diner: &Diner) -> Option<String> {
    (!diner.avoids.is_empty()).then(|| t!("Avoids {allergens}.", allergens = Allergen::list(&diner.avoids)))
}

/// Each of a diner's dishes that contains what they avoid.
pub fn clashes(diner: &Diner) -> Vec<String> {
    let lines = diner.order.lines.iter();
    lines.filter_map(|line| allergy_warning(&line.name_in_words(), &line.allergens, &diner.avoids)).collect()
}

/// What all the diners' food costs, at the prices at which each chose.
pub fn total(booking: &Booking) -> Option<String> {
    let pricing = booking.diners.iter().map(|diner| &diner.order.pricing).max_by_key(|pricing| pricing.scale)?;
    let each = booking.diners.iter().map(|diner| pricing.rescale(diner.order.total(), &diner.order.pricing));
    Some(pricing.show(each.sum::<Cents>()))
}
