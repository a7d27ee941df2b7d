//! The pad, the buttons beside it, and the keys that do the same.

use kit::geometry::Direction;
use kit::platform::input::Key;
use kit::ui::{arrow, use_keys, use_undo_key};
use web::ui::{Icon, tool_button};
use yew::prelude::*;

use super::session::{Action, Session};

pub const KEYS: &[(&str, &str)] = &[("N", "next box"), ("H", "hint"), ("Z", "undo"), ("R", "restart"), ("P", "design")];

/// Listens to the keyboard for as long as the level is shown.
#[hook]
pub fn use_play_keys(act: Callback<Action>, on_design: Callback<()>) {
    use_undo_key(act.reform(|()| Action::Undo));
    use_keys(move |key, event| {
        match key {
            Key::Move(_) | Key::Character('p' | 'r') if event.repeat() => {}
            Key::Move(towards) => act.emit(Action::Slide(towards)),
            Key::Space | Key::Character('n') => act.emit(Action::SelectNext),
            Key::Character('z' | 'u') => act.emit(Action::Undo),
            Key::Character('r') => act.emit(Action::Restart),
            Key::Character('h') => act.emit(Action::AskForHint),
            Key::Character('p') => on_design.emit(()),
            Key::Escape => act.emit(Action::CancelHint),
            Key::Character(_) => return false,
        }
        true
    });
}

pub fn view(hinted: Option<Direction>, session: &Session, act: &Callback<Action>) -> Html {
    let arrows = Direction::ALL.map(|direction| {
        let class = classes!(direction.name(), (hinted == Some(direction)).then_some("hinted"));
        let onclick = act.reform(move |_| Action::Slide(direction));
        html! { <button {class} aria-label={direction.label()} {onclick}>{ arrow(direction).view() }</button> }
    });
    html! {
        <div class="handset">
            <div class="pad" role="group" aria-label="Slide the selected box">{ for arrows }</div>
            <div class="helpers">
                { tool_button(Icon::HINT, "Hint", true, act.reform(|_| Action::AskForHint)) }
                { tool_button(Icon::UNDO, "Undo", session.can_undo(), act.reform(|_| Action::Undo)) }
                { tool_button(Icon::RESTART, "Restart", session.game.moves() > 0, act.reform(|_| Action::Restart)) }
            </div>
        </div>
    }
}
