//! The console view, the same in the browser and in a terminal: text to commands, and events to text.

mod chart;
mod describe;
mod dialogue;
mod narrate;
mod parse;

pub use chart::look_towards;
pub use describe::{epitaph, situation, stats};
pub use dialogue::Dialogue;
pub use narrate::{blow, event, outcome};
pub use parse::{Input, Shell, completions, spelling, suggestions};

use kit::transcript::{Line, Voice};

use super::controller::{Command, Controller};
use super::store::Store;

impl Input {
    /// Reads a line, as an answer to whatever the game is asking.
    pub fn read(controller: &Controller, line: &str) -> Self {
        parse::read(controller, line)
    }
}

/// The first thing that the console says.
pub fn welcome(controller: &Controller) -> Vec<Line> {
    let mut lines = vec![
        Voice::Heading.says("Swingy"),
        Voice::Plain.says("Lead your hero from the middle of the island to the beach. Type help at any time."),
    ];
    lines.extend(controller.hero().into_iter().flat_map(stats));
    lines.extend(situation(controller));
    lines
}

/// Gives a command to the controller, and tells what came of it.
pub fn perform(controller: &mut Controller, store: &mut Store, command: Command) -> Vec<Line> {
    let result = controller.execute(store, command.clone());
    outcome(controller, &command, &result)
}
