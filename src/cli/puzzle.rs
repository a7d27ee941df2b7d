//! `hoa-hari puzzle`: the Q-Puzzle solver.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Subcommand;
use puzzle::rules::file::{self, NotRead};
use puzzle::rules::{Effort, Game, SECONDS_ALLOWED, Verdict, solve};

use super::{Failure, read};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print a shortest solution, or `unsolvable`, or `undecided`
    Solve {
        /// A level file
        file: PathBuf,
        /// How long to search before saying `undecided`
        #[arg(long, default_value_t = SECONDS_ALLOWED)]
        seconds: u32,
    },
}

pub(super) fn run(Command::Solve { file, seconds }: Command, out: &mut impl Write) -> Result<(), Failure> {
    let level = read(&file, |bytes| file::read(bytes).map_err(NotRead::problems))?;
    let start = Instant::now();
    let mut effort = Effort::default();
    let verdict = solve(&level, |so_far| {
        effort = so_far;
        start.elapsed() < Duration::from_secs(seconds.into())
    });
    writeln!(out, "{verdict}")?;
    match (verdict, level.check_doors()) {
        (Verdict::Solved(moves), _) => {
            let mut game = Game::new(level);
            moves.into_iter().flat_map(|step| game.play(step)).try_for_each(|slide| writeln!(out, "{slide}"))?;
        }
        (Verdict::Unsolvable, Ok(())) => {}
        (Verdict::Unsolvable, Err(doorless)) => writeln!(io::stderr(), "{}: {doorless}", file.display())?,
        (Verdict::Undecided, _) => {
            let Effort { positions, at_least, .. } = effort;
            writeln!(io::stderr(), "Stopped after {positions} positions. A solution needs at least {at_least} moves.")?;
        }
    }
    Ok(())
}
