//! A seeded summer at the inn, with forecasts that err, under three ways of taking bookings for its garden.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a bench fails by panicking")]

#[path = "terrace/summer.rs"]
mod summer;
#[path = "../tests/support/mod.rs"]
mod support;

use base::time::Instant;
use booking::host::HostCommand;
use booking::store::MemoryStore;
use booking::{Booking, BookingId, Command, Context, Decide, DecideByForecast, Request, Status};
use pollster::block_on;
use restaurant::Venue;
use weather::Weather;

use summer::{Evening, Wish};
use support::id;
use support::inn::{inn, inn_with, party};

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    ByForecast,
    Hope,
    PlaceInside,
}

#[derive(Default)]
struct Tally {
    covers: u32,
    covers_outside: u32,
    refused: u32,
    /// Parties that had no table once the forecast on the day was bad.
    sent_away: u32,
    /// Those of them that had been promised a place inside.
    promised: u32,
    /// Parties that were rained on after a good forecast on the day, and found no room inside.
    caught_out: u32,
}

/// One evening's book.
struct House<'a> {
    rule: Rule,
    venue: &'a Venue,
    evening: &'a Evening,
    store: MemoryStore,
    tally: &'a mut Tally,
}

impl House<'_> {
    fn apply(&self, id: &BookingId, command: &impl Decide, now: Instant, weather: &Weather) -> Option<Booking> {
        block_on(self.store.apply(id, command, Context { venue: self.venue, now, weather })).ok()
    }

    /// Says whether the party got a table.
    fn ask(&self, number: u128, wish: &Wish, now: Instant) -> bool {
        let weather = if self.rule == Rule::Hope { self.evening.weather(false) } else { self.evening.forecast(now) };
        // On the day, even the hopeful host believes a bad forecast.
        let is_rained_off = now >= self.evening.decided() && self.evening.is_forecast_wet(now);
        wish.areas.iter().filter(|&&area| area != "garten" || !is_rained_off).any(|area| {
            let request = Request { date: self.evening.date, ..party(number, wish.guests, wish.time, area) };
            self.apply(&id(number), &Command::Book(request), now, &weather).is_some()
        })
    }

    fn outside(&self) -> Vec<Booking> {
        self.store
            .bookings()
            .into_iter()
            .filter(|party| party.area == "garten" && party.status.holds_tables())
            .collect()
    }

    /// The host brings in whom they can, and cancels the rest, who are returned.
    fn clear_the_garden(&self, now: Instant) -> Vec<Booking> {
        let mut left = self.outside();
        left.retain(|party| self.apply(&party.id, &HostCommand::MoveIndoors, now, Weather::UNKNOWN).is_none());
        for party in &left {
            self.apply(&party.id, &HostCommand::Mark(Status::Cancelled), now, Weather::UNKNOWN).unwrap();
        }
        left
    }

    fn decide(&mut self, now: Instant) {
        let promised: Vec<_> =
            self.outside().into_iter().filter(|party| party.fallback.is_some()).map(|party| party.id).collect();
        if let Some(first) = promised.first() {
            self.apply(first, &DecideByForecast(promised.clone()), now, &self.evening.forecast(now)).unwrap();
        }
        if self.evening.is_forecast_wet(now) {
            let sent_away = self.clear_the_garden(now);
            self.tally.sent_away += sent_away.len() as u32;
            self.tally.promised += sent_away.iter().filter(|party| promised.contains(&party.id)).count() as u32;
        }
    }

    fn play(mut self) {
        let evening = self.evening;
        let decided = evening.decided();
        let (mut refused, late): (Vec<_>, Vec<_>) =
            (0..).zip(&evening.wishes).partition(|(_, wish)| wish.asked < decided);
        refused.retain(|&(number, wish)| !self.ask(number, wish, wish.asked));
        self.decide(decided);
        refused.retain(|&(number, wish)| !(wish.waits && self.ask(number, wish, decided)));
        refused.extend(late.into_iter().filter(|&(number, wish)| !self.ask(number, wish, wish.asked)));
        self.tally.refused += refused.len() as u32;
        if evening.is_wet {
            self.tally.caught_out += self.clear_the_garden(evening.first_start).len() as u32;
        }
        let guests = |parties: Vec<Booking>| {
            parties.iter().filter(|party| party.status.holds_tables()).map(|party| party.guests).sum::<u32>()
        };
        self.tally.covers += guests(self.store.bookings());
        self.tally.covers_outside += guests(self.outside());
    }
}

fn main() {
    let (with_places, without) = (inn(), inn_with(&[(r#" fallback="stube""#, "")]));
    for parties in [12, 18, 24] {
        let summer = summer::draw(&without, parties);
        let wet = summer.iter().filter(|evening| evening.is_wet).count();
        println!("\n{parties} parties ask on each of {} evenings, {wet} of them wet", summer.len());
        println!("Rule                Covers  Outside  Refused  Sent away  Promised  Caught out");
        for (rule, name, venue) in [
            (Rule::ByForecast, "By the forecast", &without),
            (Rule::Hope, "Book it and hope", &without),
            (Rule::PlaceInside, "A place inside", &with_places),
        ] {
            let mut tally = Tally::default();
            for evening in &summer {
                House { rule, venue, evening, store: MemoryStore::default(), tally: &mut tally }.play();
            }
            let Tally { covers, covers_outside, refused, sent_away, promised, caught_out } = tally;
            println!(
                "{name:<18} {covers:>7} {covers_outside:>8} {refused:>8} {sent_away:>10} {promised:>9} {caught_out:>11}"
            );
            assert_eq!(promised, 0, "a party that was promised a table had none");
        }
    }
}
