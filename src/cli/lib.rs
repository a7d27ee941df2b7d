//! The native `hoa-hari` tool.
#![cfg(not(target_arch = "wasm32"))]

mod check;
mod files;
mod import;
mod publish;
mod puzzle;
mod swingy;
mod treasure;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use files::{Failure, bytes_within, read, read_venue, read_within, unreadable, unwritable};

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
