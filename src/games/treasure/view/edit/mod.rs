//! The editor's screen.

mod board;
mod fields;

use std::rc::Rc;

use yew::prelude::*;

pub use self::board::{Board, keyboard_help};
use super::address::Address;
use super::kit::{Art, Kit};
use super::saved::LastEdited;
use super::tomb_files::TombFiles;
use crate::games::shared::geometry::Point;
use crate::games::treasure::rules::{Edit, Editor, Ending, Kind, Recording, Tomb};
use crate::platform::location;
use crate::text::count;
use crate::ui::{Icon, Shared, Tone, button, notice, tool_button};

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
    let first = use_memo((), |()| tomb.as_deref().cloned().unwrap_or_else(last_edited));
    let editor = use_reducer(|| Editor::new(Tomb::clone(&first)));
    let kept = use_keeping(&editor);
    let forecast = use_memo(editor.tomb().clone(), |tomb| {
        (tomb.population() <= MOST_FORESEEN).then(|| Shared::new(Recording::of(tomb.clone())))
    });
    let edit = {
        let editor = editor.dispatcher();
        Callback::from(move |edit| editor.dispatch(edit))
    };
    let tomb = Shared::new(editor.tomb().clone());
    let (played, bare) = (tomb.clone(), Tomb::empty(tomb.player, tomb.energy));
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

fn last_edited() -> Tomb {
    let starter = || Tomb { treasure: Some(Point::new(860.0, 200.0)), ..Tomb::empty(Point::new(160.0, 600.0), 3) };
    LastEdited::slot().load().ok().flatten().map_or_else(starter, |LastEdited(tomb)| tomb)
}

/// Keeps each finished change in the address and in storage. Returns a notice if storage fails.
#[hook]
fn use_keeping(editor: &Editor) -> Html {
    let trouble = use_state_eq(|| LastEdited::slot().load().err());
    let (kept, set_trouble) = (use_mut_ref(|| editor.tomb().clone()), trouble.setter());
    use_effect_with((!editor.is_holding()).then(|| editor.tomb().clone()), move |settled| {
        if let Some(tomb) = settled.as_ref().filter(|&tomb| kept.replace(tomb.clone()) != *tomb) {
            location::rewrite(&Address::edit(tomb).href());
            set_trouble.set(LastEdited::slot().save(&LastEdited(tomb.clone())).err());
        }
    });
    let explain =
        |why| notice(Tone::Info, format!("This tomb will not be remembered: {why}. Save its CSV to keep it."));
    trouble.map(explain).unwrap_or_default()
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
