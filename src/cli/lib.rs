//! The native `hoa-hari` tool.
#![cfg(not(target_arch = "wasm32"))]

mod check;
mod import;
mod publish;
mod puzzle;
mod swingy;
mod treasure;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use base::text::{FILE_LIMIT, Problems};
use base::time::bundled_zones;
use clap::{Parser, Subcommand};
use restaurant::{Menu, Restaurant, Venue};

/// Checks a Hoa Hari site's files, writes its pages, imports bookings, and runs its games in a terminal.
#[derive(Parser)]
#[command(name = "hoa-hari", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Say what each file holds, or list every problem in it
    Check {
        /// Restaurant, menu or world XML files, items CSV files, or backups and spreadsheets of bookings
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print a spreadsheet of bookings as a backup, which the host's desk restores
    Import(import::Arguments),
    /// Write a built site's own pages, manifest and icons again, from the XML in it
    Publish(publish::Arguments),
    /// Run Shadow Treasure: print a chase's trace, or a hunt's result
    Treasure(treasure::Arguments),
    /// Work with Q-Puzzle levels
    #[command(subcommand)]
    Puzzle(puzzle::Command),
    /// Play Swingy, a hero's quest
    Swingy {
        #[command(subcommand)]
        view: swingy::View,
    },
}

/// Why a command ends with exit status 1.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// Lines for standard error.
    #[error("{}", .0.join("\n"))]
    Explained(Vec<String>),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    fn in_file(path: &Path, problems: &Problems) -> Self {
        Self::Explained(problems.messages(&path.display().to_string()))
    }
}

/// Runs the tool with the process's arguments.
pub fn main() -> ExitCode {
    let out = &mut io::stdout();
    let outcome = match Arguments::parse().command {
        Command::Check { files } => check::run(&files, out),
        Command::Import(arguments) => import::run(&arguments, out),
        Command::Publish(arguments) => publish::run(&arguments, out),
        Command::Treasure(arguments) => treasure::run(&arguments, out),
        Command::Puzzle(command) => puzzle::run(command, out),
        Command::Swingy { view } => swingy::run(view, out),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has what it wanted, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            let _ = writeln!(io::stderr(), "{failure}");
            ExitCode::FAILURE
        }
    }
}

/// Reads a hand-edited file and parses it.
fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, Problems>) -> Result<T, Failure> {
    read_within(path, FILE_LIMIT, parse)
}

fn read_within<T>(path: &Path, limit: usize, parse: impl FnOnce(&[u8]) -> Result<T, Problems>) -> Result<T, Failure> {
    File::open(path)
        .map_err(unreadable)
        .and_then(|file| parse(&bytes_within(file, limit)?))
        .map_err(|problems| Failure::in_file(path, &problems))
}

/// Reading stops just past the limit, which the parser enforces.
fn bytes_within(source: impl Read, limit: usize) -> Result<Vec<u8>, Problems> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

/// Reads the two files that describe a restaurant.
fn read_venue(restaurant: &Path, menu: &Path) -> Result<Venue, Failure> {
    let restaurant = read(restaurant, |bytes| Restaurant::read(bytes, bundled_zones))?;
    Ok(Venue { menu: read(menu, |bytes| Menu::read_for(bytes, &restaurant))?, restaurant })
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::in_file(path, &Problems::whole_file(format!("cannot be written: {error}")))
}

fn unreadable(error: io::Error) -> Problems {
    Problems::whole_file(format!("cannot be read: {error}"))
}
