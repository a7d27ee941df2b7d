//! What the host should know before a change to the floor: the rules that it bends, who is in its way, and the ways
//! out.

use base::time::Span;
use restaurant::TableNumber;

use super::Board;
use crate::host::{Caution, Placing};
use crate::model::any_table::AnyTable;
use crate::model::occupancy::Occupancy;
use crate::write::timing;
use crate::{Booking, Refusal, Source, Status};

/// A placing, looked over.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict<'a> {
    /// The parties that have its tables for some of its time.
    pub in_the_way: Vec<&'a Booking>,
    /// What can be done, best first. Each would be taken by the book as it is listed.
    pub ways: Vec<Way>,
    /// Why it cannot be done just as it is, if it cannot.
    pub refusal: Option<Refusal>,
}

/// One way of doing what the host wants, or something near it.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    /// What kind it is.
    pub kind: WayOut,
    /// The party's own placing, then any others'.
    pub placings: Vec<Placing>,
    /// The rules that it bends, and the chairs that it needs.
    pub cautions: Vec<Caution>,
}

/// The kinds of [`Way`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    /// Just what was asked. The house moves any party that is its to move.
    AsAsked,
    /// The party in the way takes this one's tables. Any placings after theirs make room for both.
    Swap,
    /// The parties in the way have left.
    Clear,
    /// They are given other tables.
    MoveThem,
    /// This party is.
    SitElsewhere,
}

impl Verdict<'_> {
    /// Whether its first way can be taken with no question.
    pub fn is_plain(&self) -> bool {
        self.ways.first().is_some_and(|way| way.kind == WayOut::AsAsked && way.cautions.is_empty())
    }
}

impl<'a> Board<'a> {
    /// Looks a placing over.
    pub fn review(&self, wanted: &Placing) -> Verdict<'a> {
        let mut review = Verdict { in_the_way: Vec::new(), ways: Vec::new(), refusal: None };
        let Some(before) = self.booking(&wanted.id) else {
            return Verdict { refusal: Some(Refusal::UnknownBooking), ..review };
        };
        let as_asked = self.way(WayOut::AsAsked, vec![wanted.clone()]);
        let occupancy = self.hold_after(wanted);
        review.in_the_way =
            occupancy.as_ref().map(|occupancy| self.in_the_way(occupancy, Some(&before.id))).unwrap_or_default();
        review.ways.extend(self.swap(before, wanted, &review.in_the_way));
        match (as_asked, occupancy) {
            (Ok(way), _) => review.ways.push(way),
            (Err(refusal), occupancy) => {
                review.refusal = Some(refusal);
                let others = occupancy.map(|occupancy| self.ways_round(before, wanted, &occupancy, &review.in_the_way));
                review.ways.extend(others.unwrap_or_default());
            }
        }
        review
    }

    /// What a booking would hold once it is placed so.
    fn hold_after(&self, placing: &Placing) -> Option<Occupancy> {
        let before = self.booking(&placing.id)?;
        let after = Placing { adds_chairs: true, ..placing.clone() }.applied(before, self.context).ok()?;
        timing::timed(after, Some(before), self.context.now).occupancy()
    }

    /// If either party would run into the next one at its new table, that one is given another.
    fn swap(&self, before: &Booking, wanted: &Placing, in_the_way: &[&Booking]) -> Option<Way> {
        let nearest =
            in_the_way.iter().min_by_key(|other| other.occupies().start.0.abs_diff(before.occupies().start.0))?;
        let is_party = |booking: &Booking| booking.source != Source::Block && booking.status.holds_tables();
        let is_apart = !before.tables.iter().any(|table| nearest.tables.contains(table));
        if !(is_party(before) && is_party(nearest) && is_apart) {
            return None;
        }
        let pair = vec![wanted.clone().at(nearest.tables.clone()), Placing::of(nearest).at(before.tables.clone())];
        self.way(WayOut::Swap, pair.clone()).ok().or_else(|| {
            let occupancies: Vec<_> = pair.iter().map(|placing| self.hold_after(placing)).collect::<Option<_>>()?;
            let is_next = |other: &&Booking| {
                let meets =
                    |held: Occupancy| occupancies.iter().any(|occupancy| occupancy.clash(&held, None).is_some());
                other.id != before.id
                    && other.id != nearest.id
                    && is_to_come(other)
                    && other.occupancy().is_some_and(meets)
            };
            let next: Vec<_> = self.bookings.iter().filter(is_next).collect();
            let moved = self.reseat(&[before, nearest], &occupancies, &next)?;
            self.way(WayOut::Swap, [pair, moved].concat()).ok()
        })
    }

    fn ways_round(
        &self,
        before: &Booking,
        wanted: &Placing,
        occupancy: &Occupancy,
        in_the_way: &[&Booking],
    ) -> Vec<Way> {
        let with_own = |others: Vec<Placing>| [vec![wanted.clone()], others].concat();
        let is_all =
            |test: &dyn Fn(&Booking) -> bool| !in_the_way.is_empty() && in_the_way.iter().all(|other| test(other));
        let may_have_left = |other: &Booking| {
            other.status == Status::Arrived
                && (before.status != Status::Arrived || other.sitting.span.end <= self.context.now)
        };
        let clear = (is_all(&may_have_left) && occupancy.seated)
            .then(|| in_the_way.iter().map(|other| Placing::of(other).marked(Status::Left)).collect());
        let move_them =
            is_all(&is_to_come).then(|| self.reseat(&[before], std::slice::from_ref(occupancy), in_the_way)).flatten();
        let elsewhere = (before.source != Source::Block).then(|| {
            let moved = wanted.applied(before, self.context).ok().filter(|_| occupancy.seated);
            let moved = moved
                .map(|after| timing::timed(Booking { tables: Vec::new(), ..after }, Some(before), self.context.now));
            let span = moved.map_or(occupancy.span, |moved| moved.occupies());
            self.other_tables(before, span, &[before], &[])
                .or_else(|| self.tables_outside(before.guests, span).filter(|_| occupancy.seated))
                .filter(|tables| !before.is_at(tables) || before.is_at(&wanted.tables))
        });
        let mut ways = [
            (WayOut::Clear, clear.map(with_own)),
            (WayOut::MoveThem, move_them.map(with_own)),
            (WayOut::SitElsewhere, elsewhere.flatten().map(|tables| vec![wanted.clone().at(tables)])),
        ];
        // A party whose time is not up has probably not left.
        if in_the_way.iter().any(|other| other.status == Status::Arrived && other.sitting.span.end > self.context.now) {
            ways.rotate_left(1);
        } else if before.status == Status::Requested && before.movable.is_some() && before.is_at(&wanted.tables) {
            // A request for any table has no claim to the one that it was shown.
            ways.rotate_right(1);
        }
        ways.into_iter().filter_map(|(kind, placings)| self.way(kind, placings?).ok()).collect()
    }

    /// Other tables for each of some parties, while others have these holds.
    fn reseat(&self, holders: &[&Booking], occupancies: &[Occupancy], parties: &[&Booking]) -> Option<Vec<Placing>> {
        let leaving = [parties, holders].concat();
        let mut given: Vec<_> =
            occupancies.iter().map(|occupancy| Occupancy { movable: None, ..occupancy.clone() }).collect();
        let place = |party: &&Booking| {
            let span = timing::needs_if_moved(party, self.context.now);
            let tables = self.other_tables(party, span, &leaving, &given)?;
            given.push(Occupancy::new(tables.clone(), span, party.guests));
            Some(Placing::of(party).at(tables))
        };
        parties.iter().map(place).collect()
    }

    /// In the party's own area if it can be, and otherwise in any room.
    fn other_tables(
        &self,
        party: &Booking,
        span: Span,
        leaving: &[&Booking],
        besides: &[Occupancy],
    ) -> Option<Vec<TableNumber>> {
        let leaving: Vec<_> = leaving.iter().map(|booking| &booking.id).collect();
        let areas = [AnyTable { area: Some(party.area.clone()) }, AnyTable::default()];
        areas.iter().find_map(|within| self.best_tables(party.guests, span, within, &leaving, besides))
    }

    /// Adds the chairs that the placings need, and tries them out.
    fn way(&self, kind: WayOut, mut placings: Vec<Placing>) -> Result<Way, Refusal> {
        let occupancies = self.holds_without(&[]);
        let mut cautions = Vec::new();
        for placing in &mut placings {
            let before = self.booking(&placing.id).ok_or(Refusal::UnknownBooking)?;
            let form = placing.form(before);
            placing.adds_chairs |=
                !before.is_at(&placing.tables) && form.chairs_to_add(&self.context.venue.restaurant).is_some();
            if before.source != Source::Block && before.status != Status::Waiting && !placing.status.is_entry() {
                cautions.extend(form.cautions(Some(before), &occupancies, self.context));
            }
        }
        self.try_out(&placings)?;
        Ok(Way { kind, placings, cautions })
    }
}

fn is_to_come(booking: &Booking) -> bool {
    booking.status == Status::Confirmed && booking.source != Source::Block
}
