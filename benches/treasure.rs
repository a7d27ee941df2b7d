//! How the time of a Shadow Treasure tick grows with the number of entities.

use std::hint::black_box;
use std::time::{Duration, Instant};

use kit::geometry::Point;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use treasure::rules::{Kind, Simulation, Tomb};

/// A hunt, half of it zombies and half sandwiches. `place` gets a kind and two numbers from 0 to 1.
fn hunt(entities: usize, place: impl Fn(Kind, f64, f64) -> Point) -> Tomb {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2027);
    let mut tomb = Tomb::empty(Point::new(512.0, 384.0), 0);
    tomb.add(Kind::Treasure, Point::new(900.0, 700.0));
    for kind in [Kind::Zombie, Kind::Sandwich].into_iter().cycle().take(entities - tomb.population()) {
        tomb.add(kind, place(kind, random.random(), random.random()));
    }
    tomb
}

/// The number of ticks, and the fastest of as many whole runs as start within half a second.
fn measure(tomb: &Tomb) -> (usize, Duration) {
    let (began, mut best) = (Instant::now(), (0, Duration::MAX));
    while began.elapsed() < Duration::from_millis(500) {
        let start = Instant::now();
        let ticks = Simulation::new(black_box(tomb)).map(black_box).count();
        best = (ticks, best.1.min(start.elapsed()));
    }
    best
}

fn report(name: &str, place: impl Fn(Kind, f64, f64) -> Point) {
    println!("{name}");
    let mut smaller = None;
    for entities in [100, 1_000, Tomb::MOST_ENTITIES] {
        let (ticks, time) = measure(&hunt(entities, &place));
        let each = time.as_secs_f64() * 1e9 / ticks as f64;
        let growth = smaller.replace(each).map_or(String::new(), |before: f64| format!(" (× {:.1})", each / before));
        println!("  {entities:>6} entities: {ticks:>9} ticks in {time:>8.1?}, {each:>6.0} ns a tick{growth}");
    }
}

fn main() {
    report("Crowded on the canvas", |_, across, down| Point::new(across * Tomb::WIDTH, down * Tomb::HEIGHT));
    report("Zombies and sandwiches in opposite corners of the range", |kind, across, down| {
        let side = if kind == Kind::Zombie { 1.0 } else { -1.0 };
        Point::new(side * (Tomb::FARTHEST - across * 100.0), side * (Tomb::FARTHEST - down * 100.0))
    });
}
