//! The console's field, with history on Up and Down and completion on Tab.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::transcript::{Transcript, shared_start};

/// How many of the possible completions are listed.
const CANDIDATES_SHOWN: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub transcript: Rc<Transcript>,
    pub on_command: Callback<String>,
    pub placeholder: AttrValue,
    pub complete: Option<Callback<String, Vec<String>>>,
    pub focused: bool,
}

/// Where the player is in the history and the completions.
#[derive(Default)]
struct Editing {
    /// How many commands back the field has gone; 0 is the draft.
    recalled: usize,
    /// What was being typed before going back.
    draft: String,
    /// What the last Tab found, if there was a choice.
    candidates: Vec<String>,
}

impl Editing {
    fn recall(&mut self, field: &HtmlInputElement, history: &[&str], step: isize) {
        if self.recalled == 0 {
            self.draft = field.value();
        }
        self.recalled = self.recalled.saturating_add_signed(step).min(history.len());
        field.set_value(self.recalled.checked_sub(1).map_or(&self.draft, |back| history[back]));
    }

    /// Says whether there was anything new to offer. If not, Tab moves on as it always does.
    fn complete(&mut self, field: &HtmlInputElement, complete: &Callback<String, Vec<String>>) -> bool {
        let typed = field.value().trim_start().to_owned();
        let candidates = if typed.is_empty() { Vec::new() } else { complete.emit(typed.clone()) };
        let start = shared_start(&candidates);
        let is_longer = start.len() > typed.len();
        if is_longer {
            field.set_value(start);
        }
        let choice = if candidates.len() > 1 { candidates } else { Vec::new() };
        let is_new_choice = !choice.is_empty() && choice != self.candidates;
        self.candidates = choice;
        is_longer || is_new_choice
    }
}

#[component]
pub fn Prompt(props: &Props) -> Html {
    let node = use_node_ref();
    let editing = use_mut_ref(Editing::default);
    let redraw = use_force_update();
    use_effect_with((node.clone(), props.focused), |(node, focused)| {
        let _ = node.cast::<HtmlInputElement>().filter(|_| *focused).map(|field| field.focus());
    });
    let onkeydown = {
        let editing = Rc::clone(&editing);
        let redraw = redraw.clone();
        let transcript = Rc::clone(&props.transcript);
        let complete = props.complete.clone();
        move |event: KeyboardEvent| {
            let field = event.target_unchecked_into();
            let mut editing = editing.borrow_mut();
            match (event.key().as_str(), &complete) {
                ("ArrowUp", _) => editing.recall(&field, &transcript.history(), 1),
                ("ArrowDown", _) => editing.recall(&field, &transcript.history(), -1),
                ("Tab", Some(complete)) if !event.shift_key() && editing.complete(&field, complete) => {}
                _ => return,
            }
            event.prevent_default();
            redraw.force_update();
        }
    };
    let candidates = listed(&editing.borrow().candidates);
    let start_afresh = Callback::from(move |()| {
        editing.take();
        redraw.force_update();
    });
    let onsubmit = {
        let node = node.clone();
        let on_command = props.on_command.clone();
        let start_afresh = start_afresh.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(field) = node.cast::<HtmlInputElement>() else { return };
            let command = field.value().trim().to_owned();
            field.set_value("");
            let _ = field.focus();
            start_afresh.emit(());
            if !command.is_empty() {
                on_command.emit(command);
            }
        }
    };
    html! {
        <form class="console-prompt" {onsubmit}>
            <p role="status">{ candidates }</p>
            <input
                ref={node} aria-label="Command" placeholder={&props.placeholder}
                autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" enterkeyhint="send"
                {onkeydown} oninput={start_afresh.reform(drop)}
            />
            <button class="button primary">{ "Send" }</button>
        </form>
    }
}

fn listed(candidates: &[String]) -> String {
    let (shown, rest) = candidates.split_at(candidates.len().min(CANDIDATES_SHOWN));
    shown.join(" · ") + if rest.is_empty() { "" } else { " · …" }
}
