//! A large party whose diners each choose their own food, until a deadline.

use base::money::{Cents, Pricing};
use base::time::{ClockTime, Instant};
use restaurant::{Allergen, Restaurant};

use super::allergy::known_allergens;
use crate::model::daytime::{by_day, next_daytime};
use crate::write::invocation::Invocation;
use crate::{
    Action, Actor, Booking, BookingId, Change, Contact, DayBook, Decide, Diner, Field, Item, Line, Order, Record,
    Refusal, Serving, Status, Write, search_form,
};

const USUAL_DEADLINE_MINUTES: u32 = ClockTime::DAY;
/// The organiser is reminded so long before the deadline.
const REMINDER_MINUTES: i64 = 24 * 60;
/// Each choice is a step of the booking's history, which must stay small enough to read at every write.
const MOST_CHOICES_FOR_A_GUEST: usize = 10;
const MOST_CHOICES: usize = 1000;

impl Booking {
    /// Until when its diners can choose, if it is a party whose diners do.
    pub fn diners_deadline(&self, restaurant: &Restaurant) -> Option<Instant> {
        let online = &restaurant.online;
        let is_large = online.group_order_from.is_some_and(|least| least <= self.guests) && self.event.is_none();
        let minutes = online.group_order_until_minutes.unwrap_or(USUAL_DEADLINE_MINUTES);
        let deadline = self.sitting.span.start.plus_minutes(-i64::from(minutes));
        let was_in_time = is_large && self.made < deadline && self.status == Status::Confirmed;
        (was_in_time || !self.diners.is_empty()).then_some(deadline)
    }

    /// Whether its diners can choose now.
    pub fn takes_diners(&self, restaurant: &Restaurant, now: Instant) -> bool {
        self.status == Status::Confirmed
            && !self.is_erased()
            && self.diners_deadline(restaurant).is_some_and(|deadline| now <= deadline)
    }

    /// Every dish that is ordered for it: the party's own, and then each diner's.
    pub fn all_lines(&self) -> impl Iterator<Item = &Line> {
        self.order.lines.iter().chain(self.diners.iter().flat_map(|diner| &diner.order.lines))
    }

    /// What all of those cost, in the units of some pricing.
    pub fn food_total(&self, pricing: &Pricing) -> Cents {
        let orders = self.diners.iter().map(|diner| &diner.order).chain([&self.order]);
        orders.map(|order| pricing.rescale(order.total(), &order.pricing)).sum()
    }

    /// Refuses a party that would be smaller than the number who have chosen.
    pub(crate) fn check_diners(&self) -> Result<(), Refusal> {
        let diners = self.diners.len() as u32;
        if diners > self.guests { Err(Refusal::MoreDinersThanGuests(diners)) } else { Ok(()) }
    }
}

impl Record {
    /// Whether its organiser should now be told that not everyone has chosen. They are told once for a day.
    pub fn is_due_a_diners_reminder(&self, restaurant: &Restaurant, now: Instant) -> bool {
        let Self { booking, history, .. } = self;
        let Some(deadline) = booking.diners_deadline(restaurant) else { return false };
        let zone = &restaurant.hours.zone;
        let planned = by_day(deadline.plus_minutes(-REMINDER_MINUTES), deadline, zone);
        let mut reminders = history.iter().filter(|event| event.action == Action::DinersReminded);
        booking.takes_diners(restaurant, now)
            && (booking.diners.len() as u32) < booking.guests
            && (booking.made..=now).contains(&planned)
            && next_daytime(now, zone) == now
            && reminders.all(|event| event.booking.sitting.date != booking.sitting.date)
    }
}

/// No party that starts after this can be due that reminder now. `None` where diners do not choose.
pub fn diners_reminder_horizon(restaurant: &Restaurant, now: Instant) -> Option<Instant> {
    let minutes = restaurant.online.group_order_until_minutes.unwrap_or(USUAL_DEADLINE_MINUTES);
    restaurant.online.group_order_from.map(|_| now.plus_minutes(i64::from(minutes) + 2 * REMINDER_MINUTES))
}

/// What one diner wants.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DinerRequest {
    /// A random id for a new diner, or their own.
    pub id: String,
    /// Their name.
    pub name: String,
    /// Their food.
    pub items: Vec<Item>,
    /// The allergens that they avoid.
    pub avoids: Vec<Allergen>,
}

/// What a diner or their organiser does. Each touches one diner alone, so none undoes another's, and is safe to send again.
#[derive(Clone, Debug, PartialEq)]
pub enum DinerCommand {
    /// Adds a diner, or replaces their choice.
    Choose(DinerRequest),
    /// Takes off the diner with this id.
    Remove(String),
}

impl Decide for DinerCommand {
    fn actor(&self) -> Actor {
        Actor::Guest
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        let write = match self {
            Self::Choose(request) => choose(request, record, invocation),
            Self::Remove(diner) => Ok(remove(diner, record, invocation)),
        };
        if write == Ok(None) {
            return Ok(Change::default());
        }
        let restaurant = &invocation.context.venue.restaurant;
        let choices = record.history.iter().filter(|event| event.action == Action::DinerChose).count();
        let most = (record.booking.guests as usize * MOST_CHOICES_FOR_A_GUEST).min(MOST_CHOICES);
        if !record.booking.takes_diners(restaurant, invocation.context.now) || choices >= most {
            return Err(Refusal::DinersClosed { phone: restaurant.phone.clone() });
        }
        Ok(write?.into())
    }
}

fn choose(request: &DinerRequest, record: &Record, invocation: &Invocation<'_>) -> Result<Option<Write>, Refusal> {
    let venue = invocation.context.venue;
    let mut booking = record.booking.clone();
    let place = booking.diners.iter().position(|diner| diner.id == request.id);
    let earlier = place.map(|place| &booking.diners[place]);
    let name = request.name.trim().to_owned();
    if let Some(problem) = (Contact { name: name.clone(), ..Contact::default() }).problem(Field::Name) {
        return Err(Refusal::Contact(Field::Name, problem));
    }
    let is_alike = |other: &str| {
        other == name || Some(search_form(other)).is_some_and(|form| !form.is_empty() && form == search_form(&name))
    };
    if booking.diners.iter().any(|other| other.id != request.id && is_alike(&other.name)) {
        return Err(Refusal::DinerHasChosen(name));
    }
    if earlier.is_none() && booking.diners.len() as u32 >= booking.guests {
        return Err(Refusal::AllHaveChosen(booking.guests));
    }
    let is_new = |item: &&Item| earlier.is_none_or(|earlier| earlier.order.line(&item.dish).is_none());
    let new_items: Vec<_> = request.items.iter().filter(is_new).cloned().collect();
    Serving::at(venue, booking.sitting.date, booking.sitting.time, None).check(&new_items)?;
    let (order, refusals) = Order::price(&request.items, venue, earlier.map(|earlier| &earlier.order));
    refusals.into_iter().next().map_or(Ok(()), Err)?;
    let avoided = earlier.map_or(&[][..], |earlier| &earlier.avoids);
    let avoids = known_allergens(&request.avoids, avoided, &venue.menu).map_err(Refusal::UnknownAllergen)?;
    let diner = Diner { id: request.id.clone(), name, order, avoids };
    match place {
        Some(place) => booking.diners[place] = diner,
        None => booking.diners.push(diner),
    }
    Ok(written(record, booking, invocation))
}

/// The host may do this at any time.
pub(crate) fn remove(id: &str, record: &Record, invocation: &Invocation<'_>) -> Option<Write> {
    let mut booking = record.booking.clone();
    booking.diners.retain(|diner| diner.id != id);
    written(record, booking, invocation)
}

fn written(record: &Record, booking: Booking, invocation: &Invocation<'_>) -> Option<Write> {
    let is_new = booking.diners != record.booking.diners;
    is_new.then(|| invocation.revise(Action::DinerChose, record, booking, record.staff_notes.clone()))
}

/// Reminds an organiser, if that is due.
pub struct RemindOfDiners;

impl Decide for RemindOfDiners {
    fn actor(&self) -> Actor {
        Actor::House
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        let is_due = record.is_due_a_diners_reminder(&invocation.context.venue.restaurant, invocation.context.now);
        let remind =
            || invocation.revise(Action::DinersReminded, record, record.booking.clone(), record.staff_notes.clone());
        Ok(is_due.then(remind).into())
    }
}
