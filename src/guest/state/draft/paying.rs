//! What a draft's choices come to: the event that they name, and what the party would pay ahead.

use booking::deposit::{self, Deposit};
use booking::{Booking, Situation, Status};
use restaurant::SpecialEvent;

use super::Draft;

impl Draft {
    /// The event that starts in the chosen area at the chosen time. A booking that was there before the event was is
    /// not made a place at it, and one that stays where it is keeps its event, even if that has been moved.
    pub fn event<'a>(&self, situation: &Situation<'a>) -> Option<&'a SpecialEvent> {
        let stays = |own: &&Booking| {
            (self.date, self.time) == (Some(own.sitting.date), Some(own.sitting.time))
                && self.named_area().is_none_or(|area| area == own.area)
        };
        if let Some(id) = situation.changing.filter(stays).and_then(|own| own.event.as_ref()) {
            return situation.restaurant.event(id);
        }
        let event = situation.restaurant.event_at(self.named_area()?, self.date?, self.time?)?;
        let was_there_first = situation.changing.is_some_and(|own| {
            own.event.is_none() && own.area == event.area && own.sitting.span.start == event.sitting.span.start
        });
        (!was_there_first).then_some(event)
    }

    /// What the party would be asked for, if anything.
    pub fn deposit(&self, situation: &Situation<'_>) -> Option<Deposit> {
        let restaurant = situation.restaurant;
        let terms = match self.date.zip(self.time) {
            Some((date, time)) => {
                restaurant.deposit_for(self.event(situation).map(|own| &*own.id), &self.area, date, time)
            }
            None => {
                self.area(situation).ok().and_then(|area| area.deposit.as_ref()).or(restaurant.terms.deposit.as_ref())
            }
        };
        deposit::asked_of(self.guests, terms, situation.changing, restaurant, situation.now)
    }

    /// Whether a shared book would wait for its money before it confirms the booking.
    pub fn must_pay_first(&self, situation: &Situation<'_>) -> bool {
        let is_confirmed = situation.changing.is_some_and(|own| own.status == Status::Confirmed);
        !is_confirmed && self.deposit(situation).is_some_and(|own| own.pay_minutes.is_some())
    }

    /// Whether its area is booked by request. An event there books at once.
    pub fn is_by_request(&self, situation: &Situation<'_>) -> bool {
        self.area(situation).is_ok_and(|area| area.by_request) && self.event(situation).is_none()
    }

    /// The id of its area, unless any room will do.
    pub(super) fn named_area(&self) -> Option<&str> {
        (!self.any_room || !self.tables.is_empty()).then_some(&self.area)
    }
}
