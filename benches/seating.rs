//! Seeded evenings: the covers that each way of seating gives, and how long the engine takes.
//!
//! The engine's refusals go to the file that `REFUSALS` names, for `seating/exact.py` to check.

#[path = "seating/book.rs"]
mod book;
#[path = "seating/floors.rs"]
mod floors;

use std::time::{Duration, Instant};
use std::{env, fs, io};

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use seating::{NoRoom, fits, seat};
use serde_json::{Value, json};

use book::{Book, Request};
use floors::{Floor, Shift};

/// Requests, in percent of capacity.
const LOADS: [usize; 3] = [70, 100, 130];

/// The share of guests who pick their table in the mixed evenings.
const PICKERS: f64 = 0.25;

/// What the engine did on one floor.
#[derive(Default)]
struct Record {
    times: Vec<Duration>,
    moves: Vec<usize>,
    refusals: Vec<Value>,
    out_of_budget: usize,
}

fn main() -> io::Result<()> {
    let floors = [
        ("Sample", Floor::sample(), Shift::sample_evening(), 100),
        ("Trattoria", Floor::trattoria(), Shift::dinner(), 40),
        ("100 tables", Floor::large(), Shift::dinner(), 2),
    ];
    let mut lines = String::new();
    for (name, floor, shift, evenings) in floors {
        println!("{name}: mean covers of {evenings} evenings");
        let mut record = Record::default();
        for load in LOADS {
            compare(&floor, &shift, load, evenings, &mut record);
        }
        record.report();
        lines.extend(
            record.refusals.iter().map(|parties| format!("{}\n", json!({ "floor": name, "parties": parties }))),
        );
    }
    full_saturdays();
    env::var_os("REFUSALS").map_or(Ok(()), |file| fs::write(file, lines))
}

/// Capacity is two parties for each table.
fn requests(floor: &Floor, shift: &Shift, load: usize, random: &mut Random) -> Vec<Request> {
    Request::draw(floor.tables() * 2 * load / 100, shift, random)
}

fn compare(floor: &Floor, shift: &Shift, load: usize, evenings: u32, record: &mut Record) {
    let mut covers = [0; 4];
    for seed in 0..evenings {
        let random = &mut Random::seed_from_u64(seed.into());
        let mut books = [(); 4].map(|()| Book::new(floor));
        let [at_random, smallest, engine, mixed] = &mut books;
        for request in requests(floor, shift, load, random) {
            if let Some(place) = at_random.random_free(request, random) {
                at_random.pick(request, place);
            }
            if let Some(place) = smallest.smallest_free(request) {
                smallest.pick(request, place);
            }
            record.decide(engine, request);
            record.pick_or_decide(mixed, request, random);
        }
        for (total, book) in covers.iter_mut().zip(&books) {
            *total += book.covers();
        }
    }
    let [at_random, smallest, engine, mixed] = covers.map(|total| f64::from(total) / f64::from(evenings));
    println!("  {load}%: at random {at_random:.1}, smallest {smallest:.1}, engine {engine:.1}, mixed {mixed:.1}");
}

/// Asks about every time of a heavily booked day at the trattoria, for each size of party.
fn full_saturdays() {
    let floor = Floor::trattoria();
    let shifts = [Shift::lunch(), Shift::dinner()];
    let mut times = Vec::new();
    for seed in 0..40 {
        let random = &mut Random::seed_from_u64(seed);
        let mut book = Book::new(&floor);
        for request in shifts.iter().flat_map(|shift| requests(&floor, shift, 130, random)).collect::<Vec<_>>() {
            if seed % 2 == 0 {
                Record::default().decide(&mut book, request);
            } else {
                Record::default().pick_or_decide(&mut book, request, random);
            }
        }
        for guests in 1..=8 {
            let start = Instant::now();
            let spans = shifts.iter().flat_map(|shift| shift.starts.iter().map(|&start| shift.sitting(start, guests)));
            std::hint::black_box(
                spans.filter(|&span| fits(&floor.places, &book.parties(Request { guests, span }))).count(),
            );
            times.push(start.elapsed());
        }
    }
    println!("The 26 times of a full Saturday at the trattoria: {}", spread(&mut times));
}

impl Record {
    fn pick_or_decide(&mut self, book: &mut Book, request: Request, random: &mut Random) {
        match book.random_free(request, random).filter(|_| random.random_bool(PICKERS)) {
            Some(place) => book.pick(request, place),
            None => self.decide(book, request),
        }
    }

    fn decide(&mut self, book: &mut Book, request: Request) {
        let parties = book.parties(request);
        let start = Instant::now();
        let answer = seat(&book.floor.places, &parties);
        self.times.push(start.elapsed());
        match answer {
            Ok(plan) => {
                self.moves.extend(Some(plan.moves.len()).filter(|&moves| moves > 0));
                book.follow(request, &plan);
            }
            Err(reason) => {
                self.out_of_budget += usize::from(reason == NoRoom::OutOfBudget);
                self.refusals.push(book.question(request));
            }
        }
    }

    fn report(&mut self) {
        println!("  {} decisions: {}", self.times.len(), spread(&mut self.times));
        println!("  {} seated by moving others, who numbered: {}", self.moves.len(), spread(&mut self.moves));
        println!("  {} refused, {} of them out of budget", self.refusals.len(), self.out_of_budget);
    }
}

fn spread<T: Ord + std::fmt::Debug>(values: &mut [T]) -> String {
    values.sort();
    let [median, high, worst] = [50, 99, 100].map(|percent| &values[(values.len() - 1) * percent / 100]);
    format!("median {median:.2?}, 99% {high:.2?}, worst {worst:.2?}")
}
