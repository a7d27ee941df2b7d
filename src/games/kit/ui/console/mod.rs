//! The console of the typed games: a scrolling log above a prompt.
//!
//! A game that shows it imports `console.css` in one of its style sheets.

mod log;
mod prompt;

use std::rc::Rc;

use yew::prelude::*;

use crate::transcript::Transcript;
use log::Log;
use prompt::Prompt;

/// The properties of [`Console`].
#[derive(Properties, PartialEq)]
pub struct ConsoleProps {
    /// What has been said. Its [`Typed`](crate::games::shared::transcript::Voice::Typed) lines are the
    /// history that Up and Down recall, so add one for each command.
    pub transcript: Rc<Transcript>,
    /// Called with each line that is sent, trimmed and never empty.
    pub on_command: Callback<String>,
    /// A hint in the empty field.
    #[prop_or(AttrValue::Static("Type a command, or help"))]
    pub placeholder: AttrValue,
    /// Given what is typed so far, the whole commands that it could become. Tab completes with them.
    #[prop_or_default]
    pub complete: Option<Callback<String, Vec<String>>>,
    /// The field takes the focus whenever this becomes true.
    #[prop_or_default]
    pub focused: bool,
    /// Shown between the log and the prompt, such as commands to tap.
    #[prop_or_default]
    pub children: Html,
}

/// A log named `Story`, a field named `Command` and a button named `Send`.
/// Set its height with the CSS property `--console-height`.
#[component]
pub fn Console(props: &ConsoleProps) -> Html {
    let ConsoleProps { transcript, on_command, placeholder, complete, focused, children } = props;
    html! {
        <div class="console">
            <Log {transcript} focused={*focused} />
            <>{ children.clone() }</>
            <Prompt {transcript} {on_command} {placeholder} complete={complete.clone()} focused={*focused} />
        </div>
    }
}
