//! `hoa-hari swingy console`: the game in a terminal, or on piped input.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use base::text::Problems;
use clap::Subcommand;
use clap::builder::styling::{AnsiColor, Style};
use kit::transcript::{Line, Voice};
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{Config, Editor, Helper, Highlighter, Hinter, Validator};
use swingy::console::{self, Dialogue, Input, Shell};
use swingy::controller::Controller;
use swingy::store::Store;

use super::Failure;

/// The bytes of a piped line that are read. The rest of it is skipped.
const LINE_LIMIT: u64 = 4096;

#[derive(Subcommand)]
pub(super) enum View {
    /// Play by typing commands. Every turn is saved
    Console {
        /// The heroes' SQLite file, such as one exported from the site
        /// [default: hoa-hari/swingy.sqlite in your data folder]
        #[arg(long, value_name = "FILE", env = "SWINGY_DATABASE")]
        database: Option<PathBuf>,
        /// Fix the luck of new heroes, so that a game can be played again
        #[arg(long, value_name = "NUMBER")]
        seed: Option<u64>,
    },
}

pub(super) fn run(View::Console { database, seed }: View, out: &mut impl Write) -> Result<(), Failure> {
    let path = database.map_or_else(default_database, Ok)?;
    let mut controller = Controller::new(seed.unwrap_or_else(|| RandomState::new().hash_one(())));
    let mut store = Store::open(&path)
        .and_then(|mut store| controller.refresh(&mut store).map(|_| store))
        .map_err(|error| Failure::in_file(&path, &Problems::whole_file(error.to_string())))?;
    let mut keyboard = Keyboard::new();
    let mut dialogue = Dialogue::default();
    let in_colour = io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut say = |lines: Vec<Line>| lines.iter().try_for_each(|line| print(out, line, in_colour));

    say(console::welcome(&controller))?;
    'play: while let Some(text) = keyboard.read(&controller).map_err(unreadable_input)? {
        // A paste brings several lines at once.
        for line in text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()) {
            say(match dialogue.read(&controller, line) {
                Input::Command(command) => console::perform(&mut controller, &mut store, command),
                Input::Answered(lines) => lines,
                Input::Shell(Shell::Quit) => break 'play,
                Input::Shell(Shell::Gui | Shell::Export | Shell::Import) => vec![about_the_file(&path)],
            })?;
        }
    }
    Ok(say(vec![Voice::Quiet.says(format!("Goodbye. Your heroes are saved in {}.", path.display()))])?)
}

fn default_database() -> Result<PathBuf, Failure> {
    let advice = "Name a file with --database";
    let folder = dirs::data_dir().ok_or(Failure::Explained(vec![format!("You have no data folder. {advice}")]))?;
    let folder = folder.join("hoa-hari");
    std::fs::create_dir_all(&folder)
        .map_err(|error| Failure::in_file(&folder, &Problems::whole_file(format!("{error}. {advice}"))))?;
    Ok(folder.join("swingy.sqlite"))
}

fn about_the_file(path: &Path) -> Line {
    Voice::Plain.says(format!(
        "Your heroes are in {}. Import that file on the site to play them with pictures. \
         To play a file from the site here, start with --database FILE.",
        path.display()
    ))
}

fn unreadable_input(error: ReadlineError) -> Failure {
    Failure::Explained(vec![format!("cannot read the input: {error}")])
}

fn print(out: &mut impl Write, line: &Line, in_colour: bool) -> io::Result<()> {
    let style = match line.voice {
        Voice::Heading if in_colour => Style::new().bold(),
        Voice::Quiet if in_colour => Style::new().dimmed(),
        Voice::Good if in_colour => AnsiColor::Green.on_default(),
        Voice::Trouble if in_colour => AnsiColor::Red.on_default(),
        Voice::Question if in_colour => AnsiColor::Cyan.on_default(),
        _ => Style::new(),
    };
    writeln!(out, "{style}{}{style:#}", line.text)
}

/// Where lines come from: an editor with history and completion, or a pipe.
struct Keyboard(Option<Editor<Completions, DefaultHistory>>);

impl Keyboard {
    fn new() -> Self {
        let editor = || Editor::with_config(Config::builder().auto_add_history(true).build()).ok();
        Self(io::stdin().is_terminal().then(editor).flatten())
    }

    /// The next line, or `None` at the end of input.
    fn read(&mut self, controller: &Controller) -> Result<Option<String>, ReadlineError> {
        let Some(editor) = &mut self.0 else { return Ok(piped_line(&mut io::stdin().lock())?) };
        editor.set_helper(Some(Completions(controller.clone())));
        match editor.readline("> ") {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => Ok(Some(String::new())),
            Err(error) => Err(error),
        }
    }
}

fn piped_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(LINE_LIMIT).read_until(b'\n', &mut line)? as u64 == LINE_LIMIT && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

#[derive(Helper, Highlighter, Hinter, Validator)]
struct Completions(Controller);

impl Completer for Completions {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &rustyline::Context) -> rustyline::Result<(usize, Vec<String>)> {
        Ok((0, console::completions(&self.0, &line[..cursor])))
    }
}
