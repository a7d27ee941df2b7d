//! The house's part: ending the offers and entries whose time is up, and offering a table to the first party that fits.

use base::time::{ClockTime, Instant};
use restaurant::{Sitting, TableChoice};

use crate::availability::stranded::check_tables;
use crate::model::any_table::AnyTable;
use crate::model::wait::Wait;
use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::{Action, Actor, Booking, BookingId, Change, DayBook, Decide, Record, Refusal, Status, Visitor, Write};

/// A sitting that starts sooner leaves no time to answer.
const SHORTEST_OFFER_MINUTES: i64 = 5;
/// An offer's time does not run between these hours, or a table that came free at midnight would pass the whole list.
const NIGHT_HOUR: u32 = 22;
const MORNING_HOUR: u32 = 8;
/// How often in all an offer is made while its email cannot be sent.
const MOST_UNTOLD_OFFERS: usize = 3;
/// How many of a day's offers the networks that are past their limit may let go, before they are left to the host.
const MOST_MISSED_BY_CROWDS: usize = 3;

/// Serves one day's waitlist. It makes at most one offer, so it is repeated until it alters nothing.
///
/// An offer lapses and its table is offered again in one change, so that no one else can come between.
#[derive(Default)]
pub struct AdvanceWaitlist {
    /// The day's entries. Of two that joined in the same second, the one that is named first is ahead.
    pub entries: Vec<BookingId>,
    /// Those whose email is still to be sent. An offer that its guest has not been told of is given its time again.
    pub unnotified: Vec<BookingId>,
    /// The entries of other days that have an offer. A visitor has one at a time, and is passed over meanwhile.
    pub offered_elsewhere: Vec<Booking>,
    /// The day's entries that have left the list with no table.
    pub ended: Vec<Booking>,
}

impl AdvanceWaitlist {
    /// Those that are still on the list, in its order.
    fn in_order<'a>(&self, book: &'a DayBook) -> Vec<(&'a Record, &'a Wait)> {
        let records = self.entries.iter().filter_map(|id| book.record(id));
        let listed = records.filter(|record| record.booking.status.is_on_waitlist());
        let mut entries: Vec<_> = listed.filter_map(|record| Some((record, record.booking.entry()?))).collect();
        entries.sort_by_key(|(_, wait)| wait.joined);
        entries
    }

    /// What the clock has done to an entry, if anything. One whose table the owner has removed waits again.
    fn expire(&self, record: &Record, wait: &Wait, invocation: &Invocation<'_>) -> Option<Write> {
        let context = invocation.context;
        let entry = &record.booking;
        let is_over = match entry.offer_ends() {
            Some(ends) => ends <= context.now,
            None => {
                let last = context.venue.restaurant.hours.sitting_at(entry.sitting.date, wait.until);
                last.unwrap_or(entry.sitting).span.start < earliest_start(context)
            }
        };
        let offers = record.history.iter().filter(|event| event.action == Action::Offered).count();
        let is_owed_again = entry.status == Status::Offered
            && self.unnotified.contains(&entry.id)
            && offers < MOST_UNTOLD_OFFERS
            && entry.sitting.span.start >= context.now.plus_minutes(SHORTEST_OFFER_MINUTES);
        match is_over {
            false if check_tables(entry, &context.venue.restaurant).is_err() => {
                invocation.update(Action::Joined, record, entry.marked(Status::Waitlisted))
            }
            false => None,
            true if is_owed_again => invocation.update(Action::Offered, record, offered(entry.clone(), context)),
            true => invocation.update(Action::Lapsed, record, entry.marked(Status::Lapsed)),
        }
    }
}

impl Decide for AdvanceWaitlist {
    fn actor(&self) -> Actor {
        Actor::House
    }

    fn others(&self) -> Vec<BookingId> {
        self.entries.clone()
    }

    fn destinations(&self, _: &BookingId, book: &DayBook, context: Context<'_>) -> Vec<Sitting> {
        let mut sittings = Vec::new();
        for (Record { booking, .. }, wait) in self.in_order(book) {
            let range = wait.sittings(&context.venue.restaurant, booking.sitting.date, booking.guests);
            sittings.extend(range.first());
            sittings.extend(range.last());
        }
        sittings
    }

    fn change(&self, _: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let entries = self.in_order(book);
        let mut change: Change =
            entries.iter().filter_map(|(record, wait)| self.expire(record, wait, invocation)).collect();
        // One that waits again keeps its place, so the offer is left to the next turn.
        if change.events().any(|event| event.action == Action::Joined) {
            return Ok(change);
        }
        let mut book = book.clone();
        book.allocations
            .retain(|allocation| change.booking(&allocation.id).is_none_or(|entry| entry.status.holds_tables()));
        let latest = entries.iter().map(|(record, _)| change.booking(&record.booking.id).unwrap_or(&record.booking));
        let has_missed_one = |entry: &&Booking| {
            !entry.status.is_on_waitlist()
                && entry.needs_proof
                && entry.entry().is_some_and(|wait| wait.offer_ends.is_some())
        };
        // One of the entries may have ended since they were listed.
        let listed = self.entries.iter().filter_map(|id| change.booking(id).or(book.booking(id)));
        let ended = self.ended.iter().filter(|entry| !self.entries.contains(&entry.id));
        let missed_by_crowds = listed.chain(ended).filter(has_missed_one).count();
        let offers =
            latest.chain(&self.offered_elsewhere).filter(|entry| entry.offer_ends() > Some(invocation.context.now));
        // Networks past their limit may be one visitor under many names, and so have one offer between them.
        let crowds_wait = missed_by_crowds >= MOST_MISSED_BY_CROWDS || offers.clone().any(|entry| entry.needs_proof);
        let offered: Vec<_> = offers.map(|entry| Visitor::of(&entry.contact)).collect();
        let country = invocation.context.venue.restaurant.country();
        let is_waiting = |entry: &Booking| {
            entry.status == Status::Waitlisted
                && change.booking(&entry.id).is_none()
                && !(entry.needs_proof && crowds_wait)
                && !offered.iter().any(|other| other.is_offered_with(&Visitor::of(&entry.contact), country))
        };
        let mut search = Search { book: &book, invocation, full: Vec::new() };
        let mut waiting = entries.iter().filter(|(record, _)| is_waiting(&record.booking));
        let offer = waiting.find_map(|(record, wait)| search.offer(record, wait));
        change.writes.extend(offer.into_iter().flatten());
        Ok(change)
    }
}

/// Looks for room under the rules that bind a guest who books online.
struct Search<'a> {
    book: &'a DayBook,
    invocation: &'a Invocation<'a>,
    /// The questions that the engine has said no to. Many parties wait for the same thing.
    full: Vec<(Sitting, u32, &'a AnyTable)>,
}

impl<'a> Search<'a> {
    /// The offer of the sitting nearest to the one that a party wanted, and the moves that make room for it.
    fn offer(&mut self, record: &Record, wait: &'a Wait) -> Option<Vec<Write>> {
        let context = self.invocation.context;
        let restaurant = &context.venue.restaurant;
        let Booking { id, guests, sitting: wanted, .. } = &record.booking;
        if !wait.within.has_waitlist(restaurant, wanted.date) {
            return None;
        }
        let occupancies = self.book.occupancies_beside(id);
        let situation = context.situation(&occupancies, None);
        for sitting in wait.sittings_nearest(*wanted, restaurant, *guests) {
            let question = (sitting, *guests, &wait.within);
            if sitting.span.start < earliest_start(context) || self.full.contains(&question) {
                continue;
            }
            let shelter = situation.check_shelter(self.invocation.engine, &wait.within, sitting, *guests);
            let seeker = shelter.and_then(|()| situation.seeker(&wait.within, sitting, *guests)).ok();
            let Some((tables, moves)) = seeker.and_then(|seeker| self.book.make_room_for(id, seeker, self.invocation))
            else {
                self.full.push(question);
                continue;
            };
            let movable = Some(wait.within.clone()).filter(|_| restaurant.online.choose_table != TableChoice::Required);
            let mut entry = Booking { sitting, ..record.booking.clone() };
            entry.seat_anywhere(restaurant, &tables, movable);
            let offer = self.invocation.update(Action::Offered, record, offered(entry, context));
            return Some(Change::with_moves(offer, moves).writes);
        }
        None
    }
}

fn earliest_start(context: Context<'_>) -> Instant {
    let notice = i64::from(context.venue.restaurant.online.notice_minutes);
    context.now.plus_minutes(notice.max(SHORTEST_OFFER_MINUTES))
}

/// An entry at its tables, with the owner's time to answer. That ends with the start of the sitting at the latest.
fn offered(mut entry: Booking, context: Context<'_>) -> Booking {
    let start = entry.sitting.span.start;
    let counted_from = morning_after(context).filter(|&morning| morning < start).unwrap_or(context.now);
    let ends = counted_from.plus_minutes(context.venue.restaurant.online.offer_minutes().into());
    if let Some(wait) = &mut entry.waitlist {
        wait.offer_ends = Some(ends.min(start));
    }
    entry.marked(Status::Offered)
}

/// The end of the night, if it is night.
fn morning_after(context: Context<'_>) -> Option<Instant> {
    let (today, time) = context.zone().local(context.now);
    let date = match time.minutes() / 60 {
        ..MORNING_HOUR => today,
        NIGHT_HOUR.. => today.plus_days(1),
        _ => return None,
    };
    context.zone().instant(date, ClockTime::from_minutes(MORNING_HOUR * 60))
}
