//! The plan as guests see it, under a button for each piece that can be pressed, dragged and moved by key.

use std::borrow::Cow;

use base::t;
use restaurant::Table;
use restaurant::document::schema::{FEATURES, TABLE};
use restaurant::document::{Document, Path};
use web::ui::plan::{furniture, room};
use web::ui::words;
use web_sys::Element;
use yew::prelude::*;

use super::inspector::{remove, selected_pieces};
use crate::rules::floor::{self, GRID, Offset, Rect};
use crate::view::editor::{Action, Editor, field_id};

/// A press that wanders fewer pixels than this is not a drag.
const SLACK: i32 = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub editor: Editor,
    pub area: Path,
}

pub enum Gesture {
    Down(Path, PointerEvent),
    Move(PointerEvent),
    Up,
    Cancel,
    Press(Path, MouseEvent),
    Key(Path, KeyboardEvent),
    ToggleSeveral,
}

struct Drag {
    lead: Path,
    /// Where the pointer went down, in pixels.
    start: Offset,
    /// How far the pieces have come on the plan, once it is a drag.
    offset: Option<Offset>,
}

#[derive(Default)]
pub struct Canvas {
    plan: NodeRef,
    drag: Option<Drag>,
    /// A drag ends with a click, which is not a press.
    has_dragged: bool,
    /// What Shift does, for those without a keyboard.
    selects_several: bool,
}

impl Component for Canvas {
    type Message = Gesture;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, gesture: Gesture) -> bool {
        let Props { editor, area } = context.props();
        match gesture {
            Gesture::Down(lead, event) => {
                self.has_dragged = false;
                self.drag =
                    (event.button() == 0).then(|| Drag { lead, start: (event.page_x(), event.page_y()), offset: None });
            }
            Gesture::Move(event) => return self.follow(editor, area, &event),
            Gesture::Up => {
                if let Some(Drag { lead, offset: Some(offset), .. }) = self.drag.take() {
                    self.has_dragged = true;
                    shift(editor, moving(editor, &lead), offset, None);
                }
            }
            Gesture::Cancel => self.drag = None,
            Gesture::Press(_, event) if self.has_dragged && event.detail() > 0 => {}
            Gesture::Press(piece, event) => {
                let adds = self.selects_several || event.shift_key() || event.ctrl_key() || event.meta_key();
                let mut pieces = if adds { selected_pieces(editor) } else { Vec::new() };
                match pieces.iter().position(|other| *other == piece) {
                    Some(place) => drop(pieces.remove(place)),
                    None => pieces.push(piece),
                }
                editor.act.emit(Action::Select(if pieces.is_empty() { vec![area.clone()] } else { pieces }));
            }
            Gesture::Key(piece, event) => press_key(editor, &piece, &event),
            Gesture::ToggleSeveral => self.selects_several = !self.selects_several,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { editor, area } = context.props();
        let mut document = Cow::Borrowed(editor.document());
        if let Some(Drag { lead, offset: Some(offset), .. }) = &self.drag {
            floor::move_by(document.to_mut(), &moving(editor, lead), *offset);
        }
        let sketch = floor::sketch(&document, area);
        let handles = floor::pieces(&document, area).into_iter().map(|piece| handle(context, &document, piece));
        let seats: u32 = sketch.tables.iter().map(|table| table.seats).sum();
        let link = context.link();
        html! {
            <>
                <div class="plan-frame" style={format!("--width:{};--height:{}", sketch.width, sketch.height)}>
                    <div
                        id="studio-plan"
                        class="plan"
                        ref={&self.plan}
                        role="group"
                        aria-label={t!("Floor plan")}
                        tabindex="-1"
                        onpointermove={link.callback(Gesture::Move)}
                        onpointerup={link.callback(|_| Gesture::Up)}
                        onpointercancel={link.callback(|_| Gesture::Cancel)}
                    >
                        <svg viewBox={format!("0 0 {} {}", sketch.width, sketch.height)} aria-hidden="true">
                            { room::view(&sketch) }
                            { sketch.tables.iter().map(table).collect::<Html>() }
                        </svg>
                        { handles.collect::<Html>() }
                    </div>
                </div>
                <div class="actions">
                    <button
                        class="button"
                        aria-pressed={self.selects_several.to_string()}
                        onclick={link.callback(|_| Gesture::ToggleSeveral)}
                    >
                        { t!("Select several") }
                    </button>
                    <p class="quiet">
                        { format!(
                            "{}, {}. ",
                            t!("{count} table" | "{count} tables", count = sketch.tables.len()),
                            t!("{count} seat" | "{count} seats", count = seats),
                        ) }
                        { t!("Select two or more tables to let them be joined.") }
                    </p>
                </div>
            </>
        }
    }
}

impl Canvas {
    fn follow(&mut self, editor: &Editor, area: &Path, event: &PointerEvent) -> bool {
        let Some((drag, plan)) = self.drag.as_mut().zip(self.plan.cast::<Element>()) else { return false };
        let across = event.page_x() - drag.start.0;
        let down = event.page_y() - drag.start.1;
        if drag.offset.is_none() && across.abs().max(down.abs()) < SLACK {
            return false;
        }
        let (width, _) = floor::room_size(editor.document(), area);
        let on_plan = |pixels: i32| pixels * width / plan.client_width().max(1);
        let offset = floor::snapped(
            editor.document(),
            &drag.lead,
            &moving(editor, &drag.lead),
            (on_plan(across), on_plan(down)),
        );
        drag.offset.replace(offset) != Some(offset)
    }
}

/// A piece takes the rest of the selection with it, if it is part of it.
fn moving(editor: &Editor, lead: &Path) -> Vec<Path> {
    Some(selected_pieces(editor)).filter(|pieces| pieces.contains(lead)).unwrap_or_else(|| vec![lead.clone()])
}

fn shift(editor: &Editor, pieces: Vec<Path>, offset: Offset, subject: Option<String>) {
    let change = move |document: &mut Document| {
        floor::move_by(document, &pieces, offset);
        Some(pieces)
    };
    editor.act.emit(Action::Edit { subject, change: Box::new(change) });
}

fn press_key(editor: &Editor, piece: &Path, event: &KeyboardEvent) {
    let pieces = moving(editor, piece);
    let step = if event.shift_key() { 5 * GRID } else { GRID };
    let offset = match event.key().as_str() {
        "ArrowLeft" => (-step, 0),
        "ArrowRight" => (step, 0),
        "ArrowUp" => (0, -step),
        "ArrowDown" => (0, step),
        "Delete" | "Backspace" => {
            let removal = editor.editing(move |document| Some(remove(document, &pieces)));
            return editor.then_focus("studio-plan".into(), removal).emit(());
        }
        _ => return,
    };
    shift(editor, pieces, offset, Some(handle_id(piece)));
}

fn table(table: &Table) -> Html {
    html! {
        <g
            class="table"
            data-state={if table.taken { "taken" } else { "free" }}
            transform={format!("translate({} {})", table.x, table.y)}
        >
            { furniture::view(table) }
            { words(table, [table.seats_in_words(), String::new()]) }
        </g>
    }
}

fn handle(context: &Context<Canvas>, document: &Document, piece: Path) -> Html {
    let editor = &context.props().editor;
    let (room_width, room_height) = floor::room_size(document, &piece.parent());
    let Rect { left, top, width, height } = floor::bounds(document, &piece);
    let percent = |length: i32, whole: i32| f64::from(length) * 100.0 / f64::from(whole);
    let style = format!(
        "left:{:.2}%;top:{:.2}%;width:{:.2}%;height:{:.2}%",
        percent(2 * left + width, 2 * room_width),
        percent(2 * top + height, 2 * room_height),
        percent(width, room_width),
        percent(height, room_height),
    );
    let name = match piece.part() == &TABLE {
        true => {
            let seats = document.get(&piece, "seats").trim().parse().unwrap_or(0_u32);
            let number = document.get(&piece, "number");
            t!("Table {number}, {count} seat" | "Table {number}, {count} seats", count = seats, number)
        }
        false => {
            let kind = document.get(&piece, "kind");
            let kind = FEATURES.iter().find(|(word, _)| *word == kind).map_or(kind, |(_, name)| name.text());
            [kind, document.get(&piece, "label")].join(", ").trim_end_matches([',', ' ']).into()
        }
    };
    // A door or a window is too thin to press, so its button reaches outside the room.
    let wall = match (width <= 2 * GRID, height <= 2 * GRID) {
        (_, true) => Some(if top < room_height / 2 { "top" } else { "bottom" }),
        (true, _) => Some(if left < room_width / 2 { "left" } else { "right" }),
        _ => None,
    };
    let has_mistake = editor.has_mistake_within(&piece);
    let down = piece.clone();
    let pressed = piece.clone();
    let keyed = piece.clone();
    // Both must be done while the event is still being handled.
    let onpointerdown = context.link().callback(move |event: PointerEvent| {
        let _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
        Gesture::Down(down.clone(), event)
    });
    let onkeydown = context.link().callback(move |event: KeyboardEvent| {
        if event.key().starts_with("Arrow") {
            event.prevent_default();
        }
        Gesture::Key(keyed.clone(), event)
    });
    html! {
        <button
            id={handle_id(&piece)}
            class={classes!("handle", has_mistake.then_some("mistaken"))}
            {style}
            data-wall={wall}
            aria-label={if has_mistake { t!("{name}, to mend", name) } else { name }}
            aria-pressed={editor.selected.contains(&piece).to_string()}
            {onpointerdown}
            {onkeydown}
            onclick={context.link().callback(move |event| Gesture::Press(pressed.clone(), event))}
        />
    }
}

/// The id of a piece's button on the plan.
pub(crate) fn handle_id(path: &Path) -> String {
    field_id(path, "handle")
}
