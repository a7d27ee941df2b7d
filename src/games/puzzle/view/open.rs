//! Opening a level's file: its mistakes, or the question of what its codes mean.

use base::text::Problems;
use kit::platform::input::Cover;
use kit::ui::use_fresh_press;
use web::platform::files::Opened;
use web::platform::location;
use web::ui::{Dialog, OpenFile, file_problems, typed};
use yew::prelude::*;

use super::board;
use super::route::Route;
use crate::rules::file::{self, NotRead, Unmapped};
use crate::rules::{Cell, Level};

/// Takes the level from a file of this name, or says why it will not do.
pub type Accept = Callback<(String, Level), Result<(), Problems>>;

/// What to give [`OpenFile`], and the dialog that a file may need. Only a good file reaches `accept`.
#[hook]
pub fn use_opener(accept: Accept) -> (Callback<Opened>, Html) {
    let trouble = use_state(|| None);
    use_fresh_press(trouble.is_some(), Cover::Spot);
    let settle = {
        let trouble = trouble.setter();
        Callback::from(move |(name, reading): (String, Result<Level, NotRead>)| {
            let outcome = reading.and_then(|level| Ok(accept.emit((name.clone(), level))?));
            trouble.set(outcome.err().map(|why| (name, why)));
        })
    };
    let on_open = settle
        .reform(|Opened { name, bytes }| (name, bytes.map_err(NotRead::Bad).and_then(|bytes| file::read(&bytes))));
    let shown = (*trouble).clone();
    let on_close = Callback::from(move |()| trouble.set(None));
    let dialog = match shown {
        None => Html::default(),
        Some((name, NotRead::Bad(problems))) => html! {
            <Dialog title="That file was not opened" on_close={&on_close}>
                <div class="mistakes" tabindex="0">{ file_problems(&name, &problems) }</div>
                <div class="actions"><button class="button" onclick={on_close.reform(|_| ())}>{ "Close" }</button></div>
            </Dialog>
        },
        Some((name, NotRead::Ambiguous(grid))) => {
            let on_level = settle.reform(move |level| (name.clone(), Ok(level)));
            html! { <Mapping {grid} {on_level} {on_close} /> }
        }
    };
    (on_open, dialog)
}

/// Why a level cannot be played, if it cannot.
pub fn obstacle(level: &Level) -> Option<String> {
    let is_empty = level.boxes().next().is_none();
    level.check_doors().err().map(|why| why.to_string()).or(is_empty.then(|| "there is no box to slide".into()))
}

/// A button that opens a file to play it.
#[component]
pub fn OpenToPlay() -> Html {
    let (on_open, dialog) = use_opener(Callback::from(|(_, level)| match obstacle(&level) {
        Some(why) => Err(Problems::whole_file(format!("{why}. Open it in Design to mend it"))),
        None => {
            location::go(&Route::Shared(level).hash());
            Ok(())
        }
    }));
    html! { <><OpenFile label="Open a file" {on_open} />{ dialog }</> }
}

#[derive(Properties, PartialEq)]
struct MappingProps {
    grid: Unmapped,
    on_level: Callback<Level>,
    on_close: Callback<()>,
}

#[component]
fn Mapping(MappingProps { grid, on_level, on_close }: &MappingProps) -> Html {
    let key = use_state(|| grid.certain_key());
    let level = grid.level(&key);
    let field = |code: u32| {
        let (key, meaning) = (key.clone(), key.get(&code).copied());
        let onchange = move |event: Event| {
            let mut changed = (*key).clone();
            changed.extend(Cell::all().find(|cell| cell.label() == typed(&event)).map(|cell| (code, cell)));
            key.set(changed);
        };
        // A browser ignores a change of `selected` once the visitor has chosen, so the key makes the option anew.
        let options = Cell::all().map(|cell| {
            let selected = meaning == Some(cell);
            html! { <option key={format!("{} {selected}", cell.label())} {selected}>{ cell.label() }</option> }
        });
        html! {
            <label class="field">
                { format!("Code {code}") }
                <select required=true {onchange}>
                    <option value="" disabled=true selected={meaning.is_none()}>{ "Choose…" }</option>
                    { options.collect::<Html>() }
                </select>
            </label>
        }
    };
    let shortcut = grid.four_colour_key().map(|four_colours| {
        let key = key.setter();
        let onclick = move |_| key.set(four_colours.clone());
        html! { <button class="button" type="button" {onclick}>{ "Doors are 2–5, boxes 6–9" }</button> }
    });
    let picture = board::picture(&level);
    let onsubmit = on_level.reform(move |event: SubmitEvent| {
        event.prevent_default();
        level.clone()
    });
    html! {
        <Dialog title="What do these codes mean?" {on_close}>
            <form class="stack mapping" {onsubmit}>
                <p>{ format!("Another program wrote this level, and {}.", grid.doubt()) }</p>
                <div class="thumbnail">{ picture }</div>
                { shortcut.unwrap_or_default() }
                <div class="codes">{ for grid.codes().into_iter().map(field) }</div>
                <div class="actions">
                    <button class="button primary">{ "Open" }</button>
                    <button class="button" type="button" onclick={on_close.reform(|_| ())}>{ "Cancel" }</button>
                </div>
            </form>
        </Dialog>
    }
}
