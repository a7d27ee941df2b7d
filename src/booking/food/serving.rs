//! Which dishes can be had at a time, and with which options.

use base::time::{ClockTime, Date};
use restaurant::{Dish, Shift, Venue};

use crate::{Booking, Item, Refusal};

/// The menu at one time of a day's service, as it is for a booking that is being made or changed.
pub struct Serving<'a> {
    venue: &'a Venue,
    date: Date,
    time: ClockTime,
    shift: Option<&'a Shift>,
    /// The booking, if it stays in its shift. It keeps its dishes, whatever the menu now says.
    staying: Option<&'a Booking>,
}

impl<'a> Serving<'a> {
    /// What is served at a sitting. `changing` keeps the food that it has.
    pub fn at(venue: &'a Venue, date: Date, time: ClockTime, changing: Option<&'a Booking>) -> Self {
        let hours = &venue.restaurant.hours;
        let shift = hours.shift_at(date, time);
        let staying = changing.filter(|own| hours.shift_at(own.sitting.date, own.sitting.time) == shift);
        Self { venue, date, time, shift, staying }
    }

    /// Whether a dish can be ordered. Out of hours, where only the host can book, any can.
    pub fn offers(&self, dish: &Dish) -> bool {
        self.shift.is_none_or(|shift| dish.is_served_in(shift))
    }

    /// Whether an item may be on the order.
    pub fn allows(&self, item: &Item) -> bool {
        let kept = self.staying.and_then(|own| own.order.line(&item.dish));
        kept.is_some_and(|line| item.quantity <= line.quantity)
            || self.venue.menu.dish(item.dish_id()).is_none_or(|dish| self.offers(dish))
    }

    /// Names every dish that may not.
    pub fn check(&self, items: &[Item]) -> Result<(), Refusal> {
        let is_refused = |dish: &&Dish| items.iter().any(|item| item.dish_id() == dish.id && !self.allows(item));
        let dishes: Vec<_> = self.venue.menu.dishes().filter(is_refused).map(|dish| dish.name.clone()).collect();
        if dishes.is_empty() { Ok(()) } else { Err(Refusal::NotServed { dishes, date: self.date, time: self.time }) }
    }
}
