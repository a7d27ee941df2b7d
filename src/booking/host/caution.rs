//! The rules for booking online that the host's form would bend. The host is told, and may go on.

use base::time::ClockTime;
use restaurant::Restaurant;

use super::HostForm;
use crate::availability::events::kept_for;
use crate::model::occupancy::Occupancy;
use crate::write::context::Context;
use crate::{Booking, Refusal, Request, Seating, Serving};

/// A reason why a guest could not book what the host's form asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Caution {
    /// The party is larger than its tables.
    NeedsChairs {
        /// What the tables are called.
        tables: Vec<String>,
        /// How many chairs they lack.
        chairs: u32,
        /// The party's size.
        guests: u32,
    },
    /// Some of its dishes are not served then, as this refusal says.
    NotServed(Refusal),
    /// It goes over the cap on arrivals at this time.
    OverCap(ClockTime),
    /// Guests must book this many minutes ahead.
    ShortNotice(u32),
    /// The largest party online is of this many.
    OverLargestParty(u32),
    /// A table is kept for larger parties.
    UnderMinimum {
        /// What it is called.
        table: String,
        /// The smallest party that it is for.
        least: u32,
    },
    /// An event has the area then, or has too few seats left, as this refusal says.
    Event(Refusal),
    /// The tables are not listed as a join.
    NotAJoin,
    /// The join is for parties of another size.
    JoinDoesNotSuit {
        /// The smallest.
        least: u32,
        /// The largest.
        most: u32,
    },
}

impl Caution {
    /// The rule behind a refusal, if the host may bend it.
    fn of(refusal: Refusal, restaurant: &Restaurant) -> Option<Self> {
        Some(match refusal {
            Refusal::NotServed { .. } => Self::NotServed(refusal),
            Refusal::KeptForEvent { .. }
            | Refusal::EventFull { .. }
            | Refusal::EventCancelled(_)
            | Refusal::EventMoved(_) => Self::Event(refusal),
            Refusal::SlotFull(time) => Self::OverCap(time),
            Refusal::ShortNotice { minutes, .. } => Self::ShortNotice(minutes),
            Refusal::OverLargestParty { most, .. } => Self::OverLargestParty(most),
            Refusal::UnderMinimum { table, least } => Self::UnderMinimum { table: restaurant.table_name(table), least },
            Refusal::NotAJoin => Self::NotAJoin,
            Refusal::JoinDoesNotSuit { least, most } => Self::JoinDoesNotSuit { least, most },
            _ => return None,
        })
    }
}

impl HostForm {
    /// The [chairs to add](Self::chairs_to_add), unless the party that it changes has them already.
    pub fn chairs_lacking(&self, changing: Option<&Booking>, restaurant: &Restaurant) -> Option<u32> {
        let has_them = changing.is_some_and(|own| own.is_at(&self.request.tables) && self.request.guests <= own.guests);
        self.chairs_to_add(restaurant).filter(|_| !has_them)
    }

    /// Each reason why a guest could not book this, given what the book holds.
    pub fn cautions(
        &self,
        changing: Option<&Booking>,
        occupancies: &[Occupancy],
        context: Context<'_>,
    ) -> Vec<Caution> {
        let Request { date, time, guests, ref tables, ref items, .. } = self.request;
        let situation = context.situation(occupancies, changing);
        let restaurant = situation.restaurant;
        let mut checks = vec![Serving::at(context.venue, date, time, changing).check(items)];
        if changing.is_none_or(|own| !self.request.keeps_seats_of(own)) {
            if let Ok(sitting) = self.sitting_for(changing, &restaurant.hours) {
                let area = self.request.area(restaurant).ok();
                checks.push(
                    match area.and_then(|area| Some((area, restaurant.event_during(&area.id, sitting.span)?))) {
                        None => situation.check_arrivals(sitting, guests),
                        Some((_, event))
                            if event.sitting.time == time || changing.is_some_and(|own| own.event.is_some()) =>
                        {
                            situation.check_event_seats(event, guests)
                        }
                        Some((area, event)) => Err(kept_for(event, area)),
                    },
                );
                let is_new_time = changing.is_none_or(|own| !self.request.is_for(own));
                checks
                    .extend((is_new_time && sitting.span.start > context.now).then(|| situation.check_notice(sitting)));
            }
            if let Ok(area) = self.request.area(restaurant) {
                checks.push(situation.check_largest_party(area, guests));
                checks.push(Seating::new(area, guests, Vec::new(), None).check(tables));
            }
        }
        let chairs = self.chairs_lacking(changing, restaurant).map(|chairs| Caution::NeedsChairs {
            tables: restaurant.table_names(tables),
            chairs,
            guests,
        });
        chairs.into_iter().chain(checks.into_iter().filter_map(|check| Caution::of(check.err()?, restaurant))).collect()
    }
}
