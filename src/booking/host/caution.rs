//! The rules for booking online that the host's form would bend. The host is told, and may go on.

use base::text::count;
use restaurant::Restaurant;

use super::HostForm;
use crate::model::booking::named_tables;
use crate::model::occupancy::Occupancy;
use crate::write::context::Context;
use crate::{Booking, Refusal, Request, Seating, Serving};

impl HostForm {
    /// The [chairs to add](Self::chairs_to_add), unless the party that it changes has them already.
    pub fn chairs_lacking(&self, changing: Option<&Booking>, restaurant: &Restaurant) -> Option<u32> {
        let has_them = changing.is_some_and(|own| own.is_at(&self.request.tables) && self.request.guests <= own.guests);
        self.chairs_to_add(restaurant).filter(|_| !has_them)
    }

    /// One sentence for each reason why a guest could not book this, given what the book holds.
    pub fn cautions(&self, changing: Option<&Booking>, occupancies: &[Occupancy], context: Context<'_>) -> Vec<String> {
        let Request { date, time, guests, ref tables, ref items, .. } = self.request;
        let situation = context.situation(occupancies, changing);
        let restaurant = situation.restaurant;
        let mut checks = vec![Serving::at(context.venue, date, time, changing).check(items)];
        if changing.is_none_or(|own| !self.request.keeps_seats_of(own)) {
            if let Ok(sitting) = self.sitting_for(changing, &restaurant.hours) {
                checks.push(situation.check_arrivals(sitting, guests));
                let is_new_time = changing.is_none_or(|own| !self.request.is_for(own));
                checks
                    .extend((is_new_time && sitting.span.start > context.now).then(|| situation.check_notice(sitting)));
            }
            if let Ok(area) = self.request.area(restaurant) {
                checks.push(situation.check_largest_party(area, guests));
                checks.push(Seating::new(area, guests, Vec::new(), None).check(tables));
            }
        }
        let chairs = self.chairs_lacking(changing, restaurant).map(|chairs| {
            let tables = named_tables(&restaurant.table_names(tables));
            format!("{tables} would need {} for {guests} people.", count(chairs as usize, "more chair", "more chairs"))
        });
        chairs
            .into_iter()
            .chain(checks.into_iter().filter_map(|check| for_the_host(&check.err()?, restaurant)))
            .collect()
    }
}

/// A guest is told what to do instead. The host is told only the rule.
fn for_the_host(refusal: &Refusal, restaurant: &Restaurant) -> Option<String> {
    Some(match *refusal {
        Refusal::NotServed { .. } => refusal.to_string(),
        Refusal::SlotFull(time) => format!("This goes over the cap on arrivals at {time}."),
        Refusal::ShortNotice { minutes, .. } => format!("Guests must book {minutes} minutes ahead."),
        Refusal::OverLargestParty { most, .. } => format!("The largest party online is {most}."),
        Refusal::UnderMinimum { table, least } => {
            format!("Table {} is kept for parties of {least} or more.", restaurant.table_name(table))
        }
        Refusal::NotAJoin => "These tables are not listed as a join.".into(),
        Refusal::JoinDoesNotSuit { least, most } => format!("This join is for parties of {least} to {most}."),
        _ => return None,
    })
}
