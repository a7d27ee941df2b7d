//! The question before a command that cannot be taken back.

use kit::transcript::Voice;

use super::{Input, describe, suggestions};
use crate::controller::{Command, Controller, Refusal};
use crate::rules::Hero;

/// Reads a person's lines as [`Input::read`] does, but retires a hero only after a `yes`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dialogue {
    retiring: Option<Hero>,
}

impl Dialogue {
    /// What a line means. Any line ends the question, and one that is no answer is read as usual.
    pub fn read(&mut self, controller: &Controller, line: &str) -> Input {
        let answered = |line| Input::Answered(vec![line, describe::question(controller)]);
        match (self.retiring.take(), line.trim().to_lowercase().as_str()) {
            (Some(hero), "yes" | "y") if controller.roster().has(&hero) => Input::Command(Command::Retire(hero.id)),
            (Some(_), "yes" | "y") => answered(Voice::Trouble.says(Refusal::Replaced.to_string())),
            (Some(hero), "no" | "n" | "cancel") => answered(Voice::Plain.says(format!("{} stays.", hero.name))),
            _ => match Input::read(controller, line) {
                Input::Command(Command::Retire(id)) => {
                    self.retiring = controller.roster().get(id).cloned();
                    let ask =
                        |hero: &Hero| format!("Retire {}? They cannot be played again. Type yes or no.", hero.name);
                    Input::Answered(self.retiring.iter().map(|hero| Voice::Question.says(ask(hero))).collect())
                }
                other => other,
            },
        }
    }

    /// The answers to what is being asked, to offer as buttons.
    pub fn suggestions(&self, controller: &Controller) -> Vec<String> {
        if self.retiring.is_some() { vec!["no".into(), "yes".into()] } else { suggestions(controller) }
    }
}
