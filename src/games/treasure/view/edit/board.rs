//! The canvas that is edited, by pointer or by keyboard.

use std::rc::Rc;

use kit::geometry::{Direction, Point};
use kit::platform::input::{arrow_key, is_shortcut, share_with_scrolling};
use kit::ui::use_undo_key;
use wasm_bindgen::JsCast;
use web::ui::Shared;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::rules::{Edit, Editor, Recording, Tomb};
use crate::view::kit::Kit;
use crate::view::painter::{Painter, SPRITE, canvas_at, use_painter};

/// How near the middle of a picture counts as on it.
const REACH: f64 = SPRITE * 0.4;
/// The same for a finger, in CSS pixels, which is further on a small screen.
const FINGER_REACH: f64 = 22.0;
const KEY_STEP: f64 = 20.0;
const HELP_ID: &str = "treasure-keys";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kit: Shared<Kit>,
    pub editor: UseReducerHandle<Editor>,
    /// The run whose route is drawn, if any.
    #[prop_or_default]
    pub forecast: Option<Shared<Recording>>,
    /// Laid over the canvas.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Board(Props { kit, editor, forecast, children }: &Props) -> Html {
    let canvas = use_painter(kit, {
        let editor = editor.clone();
        let forecast = forecast.clone();
        move |painter| paint(painter, &editor, forecast.as_deref())
    });
    let is_on_piece = use_mut_ref(|| false);
    use_effect_with(canvas.clone(), {
        let is_on_piece = Rc::clone(&is_on_piece);
        move |canvas| {
            let is_drawing = move || is_on_piece.borrow().then_some(true);
            let listener = canvas.cast::<Element>().map(|canvas| share_with_scrolling(&canvas, is_drawing));
            move || drop(listener)
        }
    });
    let dispatcher = editor.dispatcher();
    use_undo_key(Callback::from(move |()| dispatcher.dispatch(Edit::Undo)));
    let pointer = |to_edit: fn(&PointerEvent, Point) -> Option<Edit>| {
        let canvas = canvas.clone();
        let editor = editor.clone();
        let is_on_piece = Rc::clone(&is_on_piece);
        move |event: PointerEvent| {
            let place = canvas_at(&canvas).filter(|_| event.is_primary()).map(|canvas| canvas.point_of(&event));
            let Some(edit) = place.and_then(|(x, y)| to_edit(&event, Point::new(x, y))) else { return };
            if let Edit::Press { at, reach } = edit {
                is_on_piece.replace(editor.would_touch(at, reach));
            }
            editor.dispatch(edit);
        }
    };
    let onkeydown = {
        let editor = editor.clone();
        move |event: KeyboardEvent| {
            if let Some(edit) = key_edit(&event, &editor) {
                event.prevent_default();
                editor.dispatch(edit);
            }
        }
    };
    let Point { x, y } = editor.cursor();
    let style = format!("left:{}%;top:{}%", x / Tomb::WIDTH * 100.0, y / Tomb::HEIGHT * 100.0);
    html! {
        <div class="stage board">
            <canvas ref={&canvas} tabindex="0" role="application" aria-label="Tomb floor" aria-describedby={HELP_ID}
                onpointerdown={pointer(press)} onpointerup={pointer(|_, _| Some(Edit::Release))}
                onpointercancel={pointer(|_, _| Some(Edit::Cancel))} {onkeydown}
                onpointermove={pointer(|event, to| (event.buttons() == 1).then_some(Edit::MoveTo(to)))} />
            <span class="cursor" {style} />
            { children.clone() }
            <span class="visually-hidden" aria-live="polite">{ whereabouts(editor) }</span>
        </div>
    }
}

/// How the board is used without a pointer. A page with a [`Board`] shows this too.
pub fn keyboard_help() -> Html {
    html! {
        <p id={HELP_ID} class="quiet key-help">
            { "On the floor, the arrow keys move the cursor, finely with Shift. " }
            <kbd>{ "Enter" }</kbd>{ " picks up or adds, then puts down. " }<kbd>{ "Delete" }</kbd>{ " removes." }
        </p>
    }
}

fn paint(painter: &Painter, editor: &Editor, forecast: Option<&Recording>) {
    if let Some(forecast) = forecast {
        painter.faded(0.6, || painter.trail(forecast.ticks()));
    }
    if let Some((_, at)) = editor.selected() {
        painter.faded(if editor.is_holding() { 1.0 } else { 0.45 }, || painter.ring(at, SPRITE * 0.55));
    }
    painter.tomb(editor.tomb());
    painter.energy(editor.tomb().energy);
}

fn press(event: &PointerEvent, at: Point) -> Option<Edit> {
    let canvas = event.target_dyn_into::<Element>().filter(|_| event.button() == 0)?;
    // A number that is being typed belongs to the piece that was selected, so its field must finish first.
    let _ = gloo::utils::document().active_element().map(|field| field.unchecked_into::<HtmlElement>().blur());
    // The drag then goes on when the pointer leaves the canvas.
    let _ = canvas.set_pointer_capture(event.pointer_id());
    let reach = REACH.max(FINGER_REACH * Tomb::WIDTH / f64::from(canvas.client_width().max(1)));
    Some(Edit::Press { at, reach })
}

fn key_edit(event: &KeyboardEvent, editor: &Editor) -> Option<Edit> {
    let at = editor.cursor();
    let step = if event.shift_key() { 1.0 } else { KEY_STEP };
    if is_shortcut(event) {
        return None;
    }
    if let Some((down, across)) = arrow_key(event).map(Direction::step) {
        return Some(Edit::MoveTo(at + Point::new(across.into(), down.into()) * step));
    }
    Some(match event.key().as_str() {
        "Enter" | " " | "Escape" if editor.is_holding() => Edit::Release,
        "Enter" | " " => Edit::Press { at, reach: REACH },
        "Delete" | "Backspace" => Edit::RemoveWithin(REACH),
        _ => return None,
    })
}

/// What a screen reader says after each key.
fn whereabouts(editor: &Editor) -> String {
    let cursor @ Point { x, y } = editor.cursor();
    let held = editor.selected().filter(|_| editor.is_holding()).map(|(piece, _)| ("holding", piece));
    let under = || editor.tomb().pieces().find(|(_, at)| at.distance(cursor) <= REACH).map(|(piece, _)| ("on", piece));
    match held.or_else(under) {
        Some((how, piece)) => format!("{x}, {y}, {how} {}", piece.kind.name()),
        None => format!("{x}, {y}"),
    }
}
