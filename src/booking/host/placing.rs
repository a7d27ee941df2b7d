//! Changing the floor: moving, resizing, seating and clearing parties, several at once if need be.

use base::time::ClockTime;
use restaurant::{Hours, Sitting, TableNumber};
use serde::{Deserialize, Serialize};

use super::HostForm;
use crate::model::any_table::AnyTable;
use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::{Action, Booking, BookingId, Change, DayBook, Event, Part, Record, Refusal, Request, Status};

/// Where and when a party is to sit on its day, and how it is to stand. That of a booking as it was undoes a change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Placing {
    /// The booking.
    pub id: BookingId,
    /// The revision that it was made from. It is refused if the booking's place or status has changed since.
    #[serde(default)]
    pub revision: Option<u32>,
    /// When it starts.
    pub time: ClockTime,
    /// How long it lasts.
    pub minutes: u32,
    /// Its tables.
    pub tables: Vec<TableNumber>,
    /// Its status.
    pub status: Status,
    /// Where the house may move it from now on, if it may.
    #[serde(default)]
    pub movable: Option<AnyTable>,
    /// Whether the host keeps it where it is all the same.
    #[serde(default)]
    pub pinned: bool,
    /// Whether up to two chairs may be added at each table.
    #[serde(default)]
    pub adds_chairs: bool,
    /// Whether it is to have a place inside until the weather is decided, even if that has been decided since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undecided: bool,
}

impl Placing {
    /// The placing that would leave a booking as it is.
    pub fn of(booking: &Booking) -> Self {
        Self {
            id: booking.id.clone(),
            revision: Some(booking.revision),
            time: booking.sitting.time,
            minutes: booking.sitting.span.minutes() as u32,
            tables: booking.tables.clone(),
            status: booking.status,
            movable: booking.movable.clone(),
            pinned: booking.pinned,
            adds_chairs: booking.extra_chairs.is_some(),
            undecided: booking.fallback.is_some(),
        }
    }

    /// At tables that the host has picked, from which the house does not move it.
    pub fn at(self, tables: Vec<TableNumber>) -> Self {
        Self { tables, movable: None, pinned: false, adds_chairs: false, ..self }
    }

    /// With another status.
    pub fn marked(self, status: Status) -> Self {
        Self { status, ..self }
    }

    pub(crate) fn form(&self, booking: &Booking) -> HostForm {
        let request = Request { time: self.time, tables: self.tables.clone(), ..Request::of(booking) };
        HostForm::new(request, self.minutes)
    }

    pub(super) fn sitting(&self, booking: &Booking, hours: &Hours) -> Option<Sitting> {
        self.form(booking).sitting_for(Some(booking), hours).ok()
    }

    /// The booking that it makes. One that only changes its status need not suit today's floor plan.
    pub(crate) fn applied(&self, before: &Booking, context: Context<'_>) -> Result<Booking, Refusal> {
        let form = self.form(before);
        let booking = match (self.keeps_place_of(before), self.adds_chairs) {
            (true, _) => before.clone(),
            // An entry that goes back to the waitlist has no tables to check.
            _ if self.status.is_entry() && self.tables.is_empty() => {
                let sitting = form.sitting_for(Some(before), &context.venue.restaurant.hours)?;
                Booking { sitting, tables: Vec::new(), table_labels: Vec::new(), ..before.clone() }
            }
            (false, true) => form.booking_with_chairs(&before.id, context, before.source, Some(before))?,
            (false, false) => form.booking(&before.id, context, before.source, Some(before))?,
        };
        let mut booking = Booking { movable: self.movable.clone(), pinned: self.pinned, ..booking.marked(self.status) };
        if self.undecided {
            booking.undecide(context);
        }
        Ok(booking)
    }

    fn keeps_place_of(&self, booking: &Booking) -> bool {
        booking.is_at(&self.tables)
            && self.time == booking.sitting.time
            && i64::from(self.minutes) == booking.sitting.span.minutes()
    }

    /// The party as it stood before its last move, if that gave it more time because it had overstayed, and this takes
    /// the move back. Any other move of such a party gives it more time again.
    fn overstaying_again(&self, record: &Record) -> Option<Booking> {
        let now = &record.booking;
        let earlier = &record.event_at(now.revision.checked_sub(1)?)?.booking;
        let is_seated = [self.status, now.status, earlier.status] == [Status::Arrived; 3];
        let was_given_time = !now.is_at(&earlier.tables) && earlier.sitting.span.end < now.sitting.span.end;
        (is_seated && was_given_time && self.keeps_place_of(earlier)).then(|| earlier.clone())
    }

    /// Whether it has been done already. Seating a party after its end gives it longer than was asked.
    fn is_done(&self, record: &Record) -> bool {
        let next = self.revision.and_then(|seen| record.event_after(seen));
        next.is_some_and(|event| {
            let made = &event.booking;
            let is_long_enough =
                made.sitting.span.minutes() == i64::from(self.minutes) || made.tables_from == Some(event.at);
            // A request that is accepted may go on to wait for its payment.
            let status = if event.action == Action::Accepted { Status::Confirmed } else { made.status };
            (status, made.sitting.time, made.pinned) == (self.status, self.time, self.pinned)
                && made.is_at(&self.tables)
                && is_long_enough
                && is_on_the_floor(event)
        })
    }

    fn is_outdated(&self, record: &Record) -> bool {
        self.revision.is_some_and(|seen| record.has_changed_since(seen, is_on_the_floor))
    }
}

fn is_on_the_floor(Event { action, changed, .. }: &Event) -> bool {
    *action == Action::WeatherDecided || changed.contains(&Part::Seating) || changed.contains(&Part::Status)
}

pub(super) fn place(placings: &[Placing], book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
    let records = placings.iter().map(|placing| book.record(&placing.id).ok_or(Refusal::UnknownBooking));
    let parties: Vec<_> = placings.iter().zip(records.collect::<Result<Vec<_>, _>>()?).collect();
    if parties.iter().all(|(placing, record)| placing.is_done(record)) {
        return Ok(Change::default());
    }
    let mut change = Change::default();
    for &(placing, record) in &parties {
        if placing.is_outdated(record) || change.booking(&placing.id).is_some() {
            return Err(Refusal::ChangedMeanwhile);
        }
        let before = &record.booking;
        let is_swapped_with = |(theirs, other): &(&Placing, &Record)| {
            theirs.id != placing.id && before.is_at(&theirs.tables) && other.booking.is_at(&placing.tables)
        };
        let only_tables = Placing { tables: before.tables.clone(), ..placing.clone() }.keeps_place_of(before);
        let action = match placing.keeps_place_of(before) {
            _ if placing.undecided && before.weather_decided.is_some() => Action::WeatherDecided,
            true if placing.status == before.status => Action::Pinned,
            true => Action::marking(before.status, placing.status),
            false
                if placing.status == Status::Confirmed
                    && matches!(before.status, Status::Requested | Status::Declined | Status::Cancelled) =>
            {
                Action::marking(before.status, placing.status)
            }
            false if parties.iter().any(is_swapped_with) => Action::Swapped,
            false if only_tables && placing.movable.is_some() && placing.status == before.status => Action::Moved,
            false => Action::Changed,
        };
        let placed = placing.applied(before, invocation.context)?;
        change.writes.extend(match placing.overstaying_again(record) {
            Some(Booking { tables_from, shut_minutes, .. }) => {
                let back = Booking { tables_from, shut_minutes, ..placed };
                Some(invocation.revise(action, record, back, record.staff_notes.clone()))
            }
            None => invocation.update(action, record, placed),
        });
    }
    Ok(change)
}
