//! What a typed game has said and been told, for the browser's console and for a terminal.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

/// How a line is shown. Its words must make sense without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voice {
    /// The story.
    Plain,
    /// A place or a topic.
    Heading,
    /// A hint or an aside.
    Quiet,
    /// Something went well.
    Good,
    /// A refusal or a setback.
    Trouble,
    /// Something that waits for an answer.
    Question,
    /// A map or a table: its columns line up, so it is never wrapped.
    Drawing,
    /// A command that the player gave. These lines are the console's history.
    Typed,
}

impl Voice {
    /// A line in this voice.
    pub fn says(self, text: impl Into<String>) -> Line {
        Line { voice: self, text: text.into() }
    }
}

/// One entry of a transcript. Its text may hold line breaks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// How it is shown.
    pub voice: Voice,
    /// What it says.
    pub text: String,
}

/// The latest [`LIMIT`](Self::LIMIT) lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    lines: VecDeque<Line>,
    forgotten: usize,
}

impl Transcript {
    /// How many lines are kept.
    pub const LIMIT: usize = 400;

    /// Adds a line, and forgets the oldest if need be.
    pub fn push(&mut self, line: Line) {
        if self.lines.len() == Self::LIMIT {
            self.lines.pop_front();
            self.forgotten += 1;
        }
        self.lines.push_back(line);
    }

    /// How many lines there have ever been.
    pub fn count(&self) -> usize {
        self.forgotten + self.lines.len()
    }

    /// The lines, oldest first, each with a number that never changes.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Line)> {
        (self.forgotten..).zip(&self.lines)
    }

    /// The player's commands, newest first, without immediate repeats.
    pub fn history(&self) -> Vec<&str> {
        let typed = self.lines.iter().rev().filter(|line| line.voice == Voice::Typed && !line.text.is_empty());
        let mut commands: Vec<_> = typed.map(|line| line.text.as_str()).collect();
        commands.dedup();
        commands
    }
}

impl Extend<Line> for Transcript {
    fn extend<Lines: IntoIterator<Item = Line>>(&mut self, lines: Lines) {
        lines.into_iter().for_each(|line| self.push(line));
    }
}

/// The longest start that all the candidates share, whatever the letter case, as the first spells it.
pub fn shared_start(candidates: &[String]) -> &str {
    let Some((first, others)) = candidates.split_first() else { return "" };
    let shared_with = |other: &String| -> usize {
        let same = first.chars().zip(other.chars()).take_while(|(ours, theirs)| ours.eq_ignore_ascii_case(theirs));
        same.map(|(letter, _)| letter.len_utf8()).sum()
    };
    &first[..others.iter().map(shared_with).min().unwrap_or(first.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_their_numbers_when_older_ones_are_forgotten() {
        let mut transcript = Transcript::default();
        transcript.extend((0..Transcript::LIMIT + 2).map(|number| Voice::Plain.says(number.to_string())));
        assert_eq!(transcript.numbered().next(), Some((2, &Voice::Plain.says("2"))));
        assert_eq!(transcript.count(), Transcript::LIMIT + 2);
    }

    #[test]
    fn history_is_what_was_typed_newest_first_without_repeats() {
        let mut transcript = Transcript::default();
        transcript.extend(["look", "north", "north"].map(|command| Voice::Typed.says(command)));
        transcript.push(Voice::Plain.says("A meadow."));
        assert_eq!(transcript.history(), ["north", "look"]);
    }

    #[test]
    fn completion_stops_where_the_candidates_differ() {
        assert_eq!(shared_start(&["drop Kūmara".into(), "drop kūtai".into()]), "drop Kū");
        assert_eq!(shared_start(&["look".into()]), "look");
        assert_eq!(shared_start(&[]), "");
    }
}
