//! Seeded requests, and the book that they fill.

use base::time::Span;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use seating::{Party, Plan};
use serde_json::{Value, json};

use crate::floors::{Floor, Shift};

/// The percentage of parties of each size.
const SIZES: [(u32, usize); 8] = [(1, 3), (2, 47), (3, 12), (4, 22), (5, 5), (6, 6), (7, 2), (8, 3)];

/// The weight of each ninth of a shift's starts: from 16:00 to 20:00, the peak is at 18:30 and 19:00.
const RUSH: [usize; 9] = [1, 1, 2, 3, 4, 5, 5, 3, 2];

/// A party that asks for a table.
#[derive(Clone, Copy)]
pub struct Request {
    pub guests: u32,
    pub span: Span,
}

impl Request {
    /// So many requests, in the order in which they are made.
    pub fn draw(count: usize, shift: &Shift, random: &mut Xoshiro256PlusPlus) -> Vec<Self> {
        let sizes = repeated(SIZES.into_iter());
        let weight = |index: usize| RUSH[index * (RUSH.len() - 1) / (shift.starts.len() - 1)];
        let starts = repeated(shift.starts.iter().enumerate().map(|(index, &start)| (start, weight(index))));
        let request = |_| {
            let guests = sizes[random.random_range(..sizes.len())];
            Self { guests, span: shift.sitting(starts[random.random_range(..starts.len())], guests) }
        };
        (0..count).map(request).collect()
    }
}

fn repeated<T: Clone>(weighted: impl Iterator<Item = (T, usize)>) -> Vec<T> {
    weighted.flat_map(|(item, weight)| vec![item; weight]).collect()
}

struct Booking {
    request: Request,
    place: usize,
    picked: bool,
}

/// One day's bookings.
pub struct Book<'a> {
    pub floor: &'a Floor,
    bookings: Vec<Booking>,
}

impl<'a> Book<'a> {
    pub fn new(floor: &'a Floor) -> Self {
        Self { floor, bookings: Vec::new() }
    }

    /// How many guests have a seat.
    pub fn covers(&self) -> u32 {
        self.bookings.iter().map(|booking| booking.request.guests).sum()
    }

    /// Any place that is free with no one moved.
    pub fn random_free(&self, request: Request, random: &mut Xoshiro256PlusPlus) -> Option<usize> {
        self.free(request).choose(random).copied()
    }

    /// The smallest place that is free with no one moved.
    pub fn smallest_free(&self, request: Request) -> Option<usize> {
        let places = &self.floor.places;
        self.free(request).into_iter().min_by_key(|&place| (places[place].seats, places[place].tables.len()))
    }

    /// Books a place that the party then keeps.
    pub fn pick(&mut self, request: Request, place: usize) {
        self.add(Booking { request, place, picked: true });
    }

    /// The request, after the bookings, as the engine takes them.
    pub fn parties(&self, request: Request) -> Vec<Party> {
        let party = |booking: &Booking| {
            Party::movable(booking.request.span, self.floor.places[booking.place].tables.clone(), self.choices(booking))
        };
        let newcomer = Party::unseated(request.span, Vec::new(), self.floor.choices(request.guests));
        self.bookings.iter().map(party).chain([newcomer]).collect()
    }

    /// Books the request as the engine plans it, and checks that the plan holds.
    pub fn follow(&mut self, request: Request, plan: &Plan) {
        for moved in &plan.moves {
            assert!(self.choices(&self.bookings[moved.party]).contains(&moved.place), "a move that is not allowed");
            self.bookings[moved.party].place = moved.place;
        }
        for moved in &plan.moves {
            assert_eq!(self.holders(moved.place, self.bookings[moved.party].request.span), 1, "an overlap");
        }
        self.add(Booking { request, place: plan.seated[0].place, picked: false });
    }

    /// The same question as `parties`, as `exact.py` takes it.
    pub fn question(&self, request: Request) -> Value {
        let party = |span: Span, places: Vec<usize>| {
            let tables: Vec<_> = places.into_iter().map(|place| &self.floor.places[place].tables).collect();
            json!({ "start": span.start, "end": span.end, "places": tables })
        };
        let booked = self.bookings.iter().map(|booking| {
            party(booking.request.span, if booking.picked { vec![booking.place] } else { self.choices(booking) })
        });
        booked.chain([party(request.span, self.floor.choices(request.guests))]).collect()
    }

    fn add(&mut self, booking: Booking) {
        assert!(self.free(booking.request).contains(&booking.place), "a place that is not free");
        self.bookings.push(booking);
    }

    fn choices(&self, booking: &Booking) -> Vec<usize> {
        if booking.picked { Vec::new() } else { self.floor.choices(booking.request.guests) }
    }

    fn free(&self, request: Request) -> Vec<usize> {
        self.floor.choices(request.guests).into_iter().filter(|&place| self.holders(place, request.span) == 0).collect()
    }

    fn holders(&self, place: usize, span: Span) -> usize {
        let places = &self.floor.places;
        let shares = |other: usize| places[other].tables.iter().any(|table| places[place].tables.contains(table));
        self.bookings.iter().filter(|booking| booking.request.span.overlaps(span) && shares(booking.place)).count()
    }
}
