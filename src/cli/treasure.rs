//! `hoa-hari treasure`: runs a tomb, writing each line as its tick happens.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use base::text::Problems;
use treasure::rules::{Ending, Log, Simulation, Tick, Tomb};

use super::{Failure, read, unwritable};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// An environment CSV
    file: PathBuf,
    /// Write the shot log to this file
    #[arg(long, value_name = "OUT")]
    shots: Option<PathBuf>,
    /// Write the path log to this file
    #[arg(long, value_name = "OUT")]
    path: Option<PathBuf>,
}

/// A log that is being written.
struct LogFile<'a> {
    log: Log,
    path: &'a Path,
    file: BufWriter<File>,
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let tomb = read(&arguments.file, Tomb::read)?;
    let mut logs = create_logs(arguments)?;
    let mut out = BufWriter::new(out);
    let mut ending = None;
    let mut ticks = Simulation::new(&tomb).peekable();
    if let Some(line) = ticks.peek().filter(|_| tomb.treasure.is_none()).and_then(|first| tomb.opening_line(first)) {
        writeln!(out, "{line}")?;
    }
    for tick in ticks {
        if tomb.treasure.is_none() || tick.ending.is_some() {
            write_lines(&mut out, &tick, Log::Trace)?;
        }
        for LogFile { log, path, file } in &mut logs {
            write_lines(file, &tick, *log).map_err(|error| unwritable(path, &error))?;
        }
        ending = tick.ending;
    }
    for LogFile { path, file, .. } in &mut logs {
        file.flush().map_err(|error| unwritable(path, &error))?;
    }
    out.flush()?;
    if let Some(ending @ (Ending::NoZombie | Ending::NoSandwich)) = ending {
        writeln!(io::stderr(), "The chase has ended. {}", ending.reason())?;
    }
    Ok(())
}

/// Opens the logs that were asked for, unless one would overwrite the tomb or the other.
fn create_logs(arguments: &Arguments) -> Result<Vec<LogFile<'_>>, Failure> {
    let asked = [(Log::Shots, &arguments.shots), (Log::Path, &arguments.path)];
    let asked = asked.into_iter().filter_map(|(log, path)| Some((log, path.as_deref()?)));
    let mut taken = vec![identity(&arguments.file)];
    for (_, path) in asked.clone().filter(|(_, path)| path.is_file() || !path.exists()) {
        if taken.contains(&identity(path)) {
            return Err(Failure::in_file(path, &Problems::whole_file("is named twice. Give each log its own file")));
        }
        taken.push(identity(path));
    }
    let create = |(log, path)| match File::create(path) {
        Ok(file) => Ok(LogFile { log, path, file: BufWriter::new(file) }),
        Err(error) => Err(unwritable(path, &error)),
    };
    asked.map(create).collect()
}

/// The same for every spelling of a file's path, as far as can be told before it exists.
fn identity(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}

fn write_lines(out: &mut impl Write, tick: &Tick, log: Log) -> io::Result<()> {
    tick.lines(log).try_for_each(|line| writeln!(out, "{line}"))
}
