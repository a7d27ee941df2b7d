//! The Q-Puzzle solver against plain breadth-first search, and on positions off the shortest path.

#[path = "../src/games/puzzle/tests/plain_search.rs"]
mod plain_search;

use std::time::{Duration, Instant};

use kit::geometry::Direction;
use puzzle::rules::{Game, Level, Move, SECONDS_ALLOWED, Verdict, shipped_levels, solve};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

/// Plain search is stopped here, and its time is then less than it would have needed.
const MOST_POSITIONS: usize = 1_000_000;

const SEED: u64 = 2027;

fn main() {
    let shipped: Vec<_> = shipped_levels().into_iter().map(|shipped| shipped.level).collect();
    off_the_path(&shipped);
    compare("Shipped levels with 5 or more boxes", shipped.into_iter().filter(|level| level.census().boxes >= 5));
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(SEED);
    compare("Random 5 × 6 rooms with 5 boxes, solvable or not", (0..20).filter_map(|_| random_room(random)));
}

fn off_the_path(shipped: &[Level]) {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(SEED);
    let strayed = shipped.iter().flat_map(|level| (1..=10).map(move |moves| (level, moves)));
    let mut times: Vec<_> = strayed.map(|(level, moves)| solve_timed(&stray(level, moves, random)).1).collect();
    times.sort();
    let [median, high, worst] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("Shipped levels after 1 to 10 random moves: median {median:.1?}, 99% {high:.1?}, worst {worst:.1?}");
}

fn compare(title: &str, levels: impl Iterator<Item = Level>) {
    let (mut ours, mut plain, mut stopped, mut ratios) = (Duration::ZERO, Duration::ZERO, 0, Vec::new());
    for level in levels {
        let (verdict, our_time) = solve_timed(&level);
        let start = Instant::now();
        let fewest = plain_search::fewest_moves(&level, MOST_POSITIONS);
        let plain_time = start.elapsed();
        match (fewest, verdict) {
            (_, Verdict::Undecided) => println!("  undecided: {}", level.code()),
            (Err(_), _) => stopped += 1,
            (Ok(fewest), Verdict::Solved(moves)) => assert_eq!(fewest, Some(moves.len())),
            (Ok(fewest), Verdict::Unsolvable) => assert_eq!(fewest, None),
        }
        (ours, plain) = (ours + our_time, plain + plain_time);
        ratios.push(plain_time.div_duration_f64(our_time));
    }
    ratios.sort_by(f64::total_cmp);
    let (overall, median, least) = (plain.div_duration_f64(ours), ratios[ratios.len() / 2], ratios[0]);
    println!("{title} ({}): solver {ours:.1?}, plain {plain:.1?} (stopped early on {stopped})", ratios.len());
    println!("  {overall:.0} times as fast overall, median {median:.0}, least {least:.0}");
}

fn solve_timed(level: &Level) -> (Verdict, Duration) {
    let start = Instant::now();
    (solve(level, |_| start.elapsed().as_secs() < SECONDS_ALLOWED.into()), start.elapsed())
}

fn random_room(random: &mut Xoshiro256PlusPlus) -> Option<Level> {
    let mut cells: Vec<_> = format!("{:.<30}", "rrggbRGB###").chars().collect();
    cells.shuffle(random);
    Level::drawn(&cells.chunks(6).flat_map(|row| row.iter().chain(&[' '])).collect::<String>())
}

fn stray(level: &Level, moves: usize, random: &mut Xoshiro256PlusPlus) -> Level {
    let mut game = Game::new(level.clone());
    while game.moves() < moves && !game.is_won() {
        if let (Some(piece), Some(&direction)) = (game.pieces().choose(random), Direction::ALL.choose(random)) {
            let _ = game.play(Move { from: piece.at, direction });
        }
    }
    game.position().clone()
}
