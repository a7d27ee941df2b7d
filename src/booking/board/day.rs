//! What the host wants to know about one day's service.

use base::time::{ClockTime, Date, Instant, Span};
use restaurant::{Allergen, Hours};
use weather::Verdict;

use crate::food::order::add_missing;
use crate::write::context::Context;
use crate::{Booking, Source, Status};

/// One day's bookings, earliest first.
#[derive(Clone, Copy)]
pub struct Day<'a> {
    /// The day.
    pub date: Date,
    /// The restaurant's hours.
    pub hours: &'a Hours,
    /// Its bookings, in any state.
    pub bookings: &'a [Booking],
}

/// How many of a dish the kitchen has been asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct KitchenTotal<'a> {
    /// The dish's id in the menu.
    pub dish: &'a str,
    /// The ids of its options.
    pub options: &'a [String],
    /// Its name.
    pub name: &'a str,
    /// The sum over the day.
    pub quantity: u32,
    /// The allergens that any order of it carries, in alphabetical order.
    pub allergens: Vec<Allergen>,
    /// The requirements that any order of it carries.
    pub requirements: Vec<String>,
}

impl<'a> Day<'a> {
    /// The parties that are coming, are here or have been.
    pub fn parties(self) -> impl Iterator<Item = &'a Booking> {
        let counts = |status: Status| matches!(status, Status::Confirmed | Status::Arrived | Status::Left);
        self.bookings.iter().filter(move |booking| booking.source != Source::Block && counts(booking.status))
    }

    /// The blocks that have not been lifted.
    pub fn blocks(self) -> impl Iterator<Item = &'a Booking> {
        self.bookings.iter().filter(|booking| booking.source == Source::Block && booking.status.holds_tables())
    }

    /// The guests of all the parties.
    pub fn covers(self) -> u32 {
        self.parties().map(|booking| booking.guests).sum()
    }

    /// The day in the steps between start times, from opening to closing and around every booking.
    pub fn slots(self) -> Vec<Span> {
        let openings = self.hours.timetable(self.date);
        let moment = |minutes| self.hours.sitting_after_midnight(self.date, minutes).map(|sitting| sitting.span.start);
        let spans = || self.bookings.iter().map(|booking| booking.sitting.span);
        let opens = openings.first().and_then(|opening| moment(opening.from));
        let closes = openings.last().and_then(|opening| moment(opening.to));
        let first = spans().map(|span| span.start).chain(opens).min();
        let last = spans().map(|span| span.end).chain(closes).max();
        let (Some(first), Some(last)) = (first, last) else { return Vec::new() };
        let steps = openings.iter().map(|opening| self.hours.shifts[opening.shift].every_minutes);
        let step = i64::from(steps.min().unwrap_or(self.hours.every_minutes)) * 60;
        let start = first.0 - (first.0 - opens.map_or(0, |opens| opens.0)).rem_euclid(step);
        (start..last.0)
            .step_by(step as usize)
            .map(|start| Span { start: Instant(start), end: Instant(start + step) })
            .collect()
    }

    /// How many guests arrive during a slot.
    pub fn arriving(self, slot: Span) -> u32 {
        self.parties().filter(|booking| slot.contains(booking.sitting.span.start)).map(|booking| booking.guests).sum()
    }

    /// Whether more guests arrive during a slot than its shift's cap.
    pub fn is_over_cap(self, slot: Span) -> bool {
        self.hours.max_arrivals_at(self.date, self.clock(slot.start)).is_some_and(|cap| self.arriving(slot) > cap)
    }

    /// What the restaurant's clocks show at a moment.
    pub fn clock(self, moment: Instant) -> ClockTime {
        self.hours.zone.local(moment).1
    }

    /// Each dish that has been ordered ahead, most wanted first.
    pub fn kitchen_totals(self) -> Vec<KitchenTotal<'a>> {
        let mut totals: Vec<KitchenTotal<'a>> = Vec::new();
        for line in self.parties().flat_map(Booking::all_lines) {
            match totals.iter_mut().find(|total| total.dish == line.dish && total.options == line.options) {
                Some(total) => {
                    total.quantity = total.quantity.saturating_add(line.quantity);
                    line.allergens.iter().for_each(|allergen| allergen.add_to(&mut total.allergens));
                    add_missing(&mut total.requirements, &line.requirements);
                }
                None => totals.push(KitchenTotal {
                    dish: &line.dish,
                    options: &line.options,
                    name: &line.name,
                    quantity: line.quantity,
                    allergens: line.allergens.clone(),
                    requirements: line.requirements.clone(),
                }),
            }
        }
        totals.sort_by_key(|total| std::cmp::Reverse(total.quantity));
        totals
    }
}

/// Why a party should not sit outside for what is left of its sitting, if the weather is known to be bad. One that has a
/// place inside is left to the decision.
pub fn weather_turned(booking: &Booking, context: Context<'_>) -> Option<Verdict> {
    let restaurant = &context.venue.restaurant;
    let Span { start, end } = booking.occupancy()?.as_of(context.now).span;
    let rest = Span { start: start.max(context.now), end };
    let area = restaurant.area(&booking.area).filter(|area| area.outside)?;
    let matters = booking.source != Source::Block && booking.fallback.is_none() && rest.start < rest.end;
    let verdict = matters.then(|| context.weather.verdict_in(area, &restaurant.weather, rest, context.now));
    verdict.filter(|verdict| !verdict.is_open() && !matches!(verdict, Verdict::Unknown(_)))
}
