//! What is selected on the plan: its settings, and what can be done to it.

use base::t;
use restaurant::document::schema::{FEATURE, TABLE};
use restaurant::document::{Document, Path};
use yew::prelude::*;

use crate::rules::floor;
use crate::view::editor::Editor;
use crate::view::form::{all_fields, card, element_mistake, fields, grid};

pub fn view(editor: &Editor) -> Html {
    let pieces = selected_pieces(editor);
    let (title, form) = match &pieces[..] {
        [] => {
            return card(
                t!("Nothing selected"),
                html! { <p>{ t!("Press a table to change it. Drag it, or use the arrow keys, to move it.") }</p> },
            );
        }
        [one] if one.part() == &TABLE => {
            let names = ["number", "seats", "min-guests", "label", "shape", "taken", "shared", "note", "x", "y"];
            (
                t!("Selected table").into(),
                html! { <>{ grid(fields(editor, one, &names)) }{ element_mistake(editor, one) }</> },
            )
        }
        [one] => (
            t!("Selected feature").into(),
            html! { <>{ grid(all_fields(editor, one)) }{ element_mistake(editor, one) }</> },
        ),
        several => (t!("{count} thing selected" | "{count} things selected", count = several.len()), Html::default()),
    };
    let can_join = pieces.iter().filter(|piece| piece.part() == &TABLE).count() > 1;
    let can_turn = matches!(&pieces[..], [one] if one.part() == &FEATURE);
    let button = |words: &'static str, change: fn(&mut Document, &[Path]) -> Vec<Path>| {
        let pieces = pieces.clone();
        html! {
            <button class="button" onclick={editor.editing(move |document| Some(change(document, &pieces)))}>
                { words }
            </button>
        }
    };
    let content = html! {
        <>
            <div class="actions">
                { can_join.then(|| button(t!("Join these tables"), join)) }
                { can_turn.then(|| button(t!(context = "rotate on the plan", "Turn"), turn)) }
                { button(t!(context = "make a copy", "Duplicate"), duplicate) }
                { button(t!("Remove"), remove) }
            </div>
            { form }
        </>
    };
    card(title, content)
}

pub fn selected_pieces(editor: &Editor) -> Vec<Path> {
    let is_piece = |path: &&Path| [&TABLE, &FEATURE].contains(&path.part()) && editor.document().has(path);
    editor.selected.iter().filter(is_piece).cloned().collect()
}

fn join(document: &mut Document, pieces: &[Path]) -> Vec<Path> {
    floor::join(document, pieces);
    area_of(pieces)
}

fn turn(document: &mut Document, pieces: &[Path]) -> Vec<Path> {
    for piece in pieces {
        let [width, height] = ["width", "height"].map(|side| document.get(piece, side).to_owned());
        document.set(piece, "width", height);
        document.set(piece, "height", width);
    }
    pieces.to_vec()
}

fn duplicate(document: &mut Document, pieces: &[Path]) -> Vec<Path> {
    pieces.iter().map(|piece| floor::duplicate(document, piece)).collect()
}

pub fn remove(document: &mut Document, pieces: &[Path]) -> Vec<Path> {
    floor::remove(document, pieces);
    area_of(pieces)
}

fn area_of(pieces: &[Path]) -> Vec<Path> {
    pieces.iter().take(1).map(Path::parent).collect()
}
