//! Having each place inside follow whatever a command does to its party. No command has to think of it.

use restaurant::TableNumber;

use crate::write::invocation::Invocation;
use crate::{
    Action, Actor, Allocation, Booking, Change, DayBook, Fallback, Floor, Refusal, Seeker, Situation, Source, Status,
};

impl DayBook {
    /// Gives each booking that a change writes the place inside that it should now have, or none.
    ///
    /// A party that was not promised one goes without if there is none. Nor does a guest's own change need one, since
    /// that has been held against the forecast. Any other promise is kept, or the change is refused.
    pub(crate) fn keep_places_inside(&self, change: &mut Change, invocation: &Invocation<'_>) -> Result<(), Refusal> {
        let situation = invocation.context.situation(&[], None);
        let mut unplaced = Vec::new();
        for (index, write) in change.writes.iter_mut().enumerate() {
            let id = &write.record.booking.id;
            let before = self.record(id).or(self.movable_record(id)).map(|record| &record.booking);
            let action = write.record.history.last().map(|event| event.action);
            let is_as_stored = matches!(action, Some(Action::Restored | Action::Erased));
            let booking = &write.record.booking;
            if booking.fallback.is_none() && booking.weather_decided.is_none() && !situation.restaurant.has_fallbacks()
            {
                continue;
            }
            let had = booking.fallback.as_deref().map(|own| own.tables.clone());
            let is_new_to_its_place = !is_as_stored && before.is_none_or(|before| needs(before) != needs(booking));
            let before = before.filter(|_| !is_as_stored);
            // A decision is about one sitting, and a guest who picks another area has made their own.
            let outdates_decision = before.is_some_and(|before| {
                !before.sitting.span.overlaps(booking.sitting.span)
                    || (invocation.by == Actor::Guest && before.area != booking.area)
            });
            write.amend(|booking| {
                booking.weather_decided.take_if(|_| outdates_decision);
                follow(booking, before, is_new_to_its_place, &situation);
            });
            if write.record.booking.fallback.is_some() {
                let is_own_change = is_new_to_its_place && !matches!(invocation.by, Actor::Staff(_));
                unplaced.push((index, had.is_some() && !is_own_change, had.unwrap_or_default()));
            }
        }
        // Promises come first, and then those who booked first.
        let made = |index: usize| change.writes[index].record.booking.made;
        tiny_sort::unstable::sort_by_key(&mut unplaced, |&(index, is_promised, _)| (!is_promised, made(index), index));
        for (index, is_promised, had) in unplaced {
            if self.place_inside(change, index, &had, invocation).is_none() {
                let write = &mut change.writes[index];
                if let Some(fallback) = write.record.booking.fallback.as_ref().filter(|_| is_promised) {
                    return Err(Refusal::NoPlaceInside(fallback.area_name.clone()));
                }
                write.amend(|booking| booking.fallback = None);
            }
        }
        Ok(())
    }

    /// Finds the tables for one write's place inside, with the moves that free them. It would rather have those that it had.
    fn place_inside(
        &self,
        change: &mut Change,
        index: usize,
        had: &[TableNumber],
        invocation: &Invocation<'_>,
    ) -> Option<()> {
        let booking = change.writes[index].record.booking.clone();
        let mut others = self.allocations_after(change);
        others.retain(|other| other.id != booking.id);
        let written = others.iter().filter(|other| change.booking(&other.id).is_some()).map(|other| &other.occupancy);
        if booking.occupancy_inside().is_some_and(|inside| inside.obstacle(written, None).is_none()) {
            return Some(());
        }
        // What the command itself has placed stays there.
        let may_move = |other: &Allocation| match change.booking(&other.id) {
            Some(_) => other.occupancy.is_fallback,
            None => self.movable_record(&other.id).is_some(),
        };
        let occupancy = |other: &Allocation| {
            let mut occupancy = other.occupancy.clone();
            occupancy.movable = occupancy.movable.filter(|_| may_move(other));
            occupancy
        };
        let occupancies: Vec<_> = others.iter().map(occupancy).collect();
        let situation = invocation.context.situation(&occupancies, None);
        let room = situation.restaurant.area(&booking.fallback.as_ref()?.area)?;
        let own = if booking.guests <= room.seats_at(had) { had } else { &[] };
        let seeker = Seeker { own, ..Seeker::anywhere(vec![room], booking.occupies(), booking.guests) };
        let mut arrangement = Floor::new(situation).arrange(invocation.engine, &[seeker])?;
        let tables = arrangement.seats.pop()?;
        change.writes[index]
            .amend(|booking| booking.fallback.iter_mut().for_each(|own| own.tables.clone_from(&tables)));
        for (moved, tables) in &arrangement.moves {
            self.add_move(change, others.get(*moved)?, tables, invocation);
        }
        Some(())
    }
}

/// All that decides whether a party has a place inside, and which will do.
fn needs(booking: &Booking) -> impl PartialEq {
    (booking.area.clone(), booking.occupies(), booking.guests, is_expected(booking), booking.weather_decided.is_some())
}

fn is_expected(booking: &Booking) -> bool {
    booking.status.holds_tables() && booking.status != Status::Arrived && booking.source != Source::Block
}

/// Leaves a booking with the promise that it should have. One whose tables may no longer do is left with none.
fn follow(booking: &mut Booking, before: Option<&Booking>, is_new_to_its_place: bool, situation: &Situation<'_>) {
    let area = situation.restaurant.area(&booking.area);
    if !is_expected(booking) || booking.weather_decided.is_some() || area.is_some_and(|area| !area.outside) {
        booking.fallback = None;
    } else if let Some(area) = area.filter(|_| is_new_to_its_place) {
        let decide_at = situation.decide_at(area, booking.sitting);
        let is_then = before.is_some_and(|before| before.sitting.span.start == booking.sitting.span.start);
        booking.fallback = match (booking.fallback.take(), situation.room_to_fall_back_on(area, booking.sitting)) {
            (Some(own), _) if is_then => Some(Fallback { tables: Vec::new(), ..*own }),
            (_, Some(room)) => Some(Fallback::promised(room, decide_at)),
            (own, None) => own.map(|own| Fallback { tables: Vec::new(), decide_at, ..*own }),
        }
        .map(Box::new);
    }
}
