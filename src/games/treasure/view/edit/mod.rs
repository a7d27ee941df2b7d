//! The editor's screen.

mod board;
mod fields;
mod keeping;
mod number_field;

use std::cell::Cell;
use std::rc::Rc;

use base::text::count;
use web::platform::location;
use web::ui::{Icon, Shared, button, tool_button};
use yew::prelude::*;

use self::keeping::{last_built, use_keeping};
use super::address::Address;
use super::kit::{Art, Kit};
use super::tomb_files::TombFiles;
use crate::rules::{Edit, Editor, Ending, Kind, Recording, Tomb};

pub use self::board::{Board, keyboard_help};

/// Her route is worked out during a drag only for tombs of up to this many entities.
const MOST_FORESEEN: usize = 200;

impl Reducible for Editor {
    type Action = Edit;

    fn reduce(mut self: Rc<Self>, edit: Edit) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(edit);
        self
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kit: Shared<Kit>,
    /// Without one, the tomb that was last edited.
    #[prop_or_default]
    pub tomb: Option<Shared<Tomb>>,
}

#[component]
pub fn EditScreen(Props { kit, tomb }: &Props) -> Html {
    let first = use_memo((), |()| tomb.as_deref().cloned().unwrap_or_else(last_built));
    let editor = use_reducer(|| Editor::new(Tomb::clone(&first)));
    let is_new_tomb = use_memo((), |()| Cell::new(false));
    let kept = use_keeping(kit, &editor, Rc::clone(&is_new_tomb));
    let forecast = use_memo(editor.tomb().clone(), |tomb| {
        (tomb.population() <= MOST_FORESEEN).then(|| Shared::new(Recording::of(tomb.clone())))
    });
    let edit = {
        let editor = editor.clone();
        Callback::from(move |edit| {
            is_new_tomb.set(matches!(&edit, Edit::Replace(other) if other != editor.tomb()));
            editor.dispatch(edit);
        })
    };
    let tomb = Shared::new(editor.tomb().clone());
    let played = tomb.clone();
    let bare = Tomb::empty(tomb.player, tomb.energy);
    let play = Callback::from(move |_| location::go(&Address::run(&played).href()));
    html! {
        <div class="screen">
            <div class="main">
                <Board kit={kit.clone()} editor={editor.clone()} forecast={(*forecast).clone()} />
                { fields::tools(editor.tool(), &edit) }
                { outlook(&tomb, forecast.as_deref()) }
            </div>
            <div class="stack">
                <div class="actions">
                    { button("button primary", Icon::PLAY, "Play", play) }
                    { tool_button(Icon::UNDO, "Undo", editor.can_undo(), edit.reform(|_| Edit::Undo)) }
                    { button("button", Icon::CLOSE, "Clear", edit.reform(move |_| Edit::Replace(bare.clone()))) }
                </div>
                { fields::details(&editor, &edit) }
                <TombFiles {tomb} on_open={edit.reform(Edit::Replace)} />
                { kept }
                { keyboard_help() }
            </div>
        </div>
    }
}

/// What the tomb holds, and how its run will end.
fn outlook(tomb: &Tomb, forecast: Option<&Recording>) -> Html {
    let (art, ending) = match forecast.and_then(Recording::ending) {
        Some(Ending::Success) => (Art::Treasure, "She will reach the treasure."),
        Some(Ending::MetZombie) => (Art::Zombie, "With no treasure it is a chase, and she will meet a zombie."),
        Some(Ending::NoZombie) => (Art::Zombie, "She will have no zombie to chase."),
        Some(Ending::NoSandwich | Ending::Exhausted) => (Art::Sandwich, "She will run out of sandwiches."),
        None if tomb.population() == Tomb::MOST_ENTITIES => (Art::Player, "The tomb is full."),
        None => (Art::Player, "Play it to see how it ends."),
    };
    let zombies = count(tomb.places(Kind::Zombie).len(), "zombie", "zombies");
    let sandwiches = count(tomb.places(Kind::Sandwich).len(), "sandwich", "sandwiches");
    html! { <p class="story" role="status">{ art.view() }{ format!("{zombies} and {sandwiches}. {ending}") }</p> }
}
