//! The grid being designed, painted by pointer or by keyboard.

use kit::platform::input::{Drag, arrow_key, is_shortcut, on_drag, share_with_scrolling};
use web::platform::page;
use web_sys::Element;
use yew::prelude::*;

use super::Message;
use crate::rules::{Cell, Level, Place};
use crate::view::board::{self, Sea};
use crate::view::icons::tile_class;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub level: Level,
    pub send: Callback<Message>,
}

#[component]
pub fn Grid(Props { level, send }: &Props) -> Html {
    let node = use_node_ref();
    let wanted = use_state_eq(Place::default);
    let cursor = Place { row: wanted.row.min(level.rows() - 1), column: wanted.column.min(level.columns() - 1) };
    use_effect_with((level.rows(), level.columns()), {
        let node = node.clone();
        let send = send.clone();
        let cursor = wanted.setter();
        move |&size| {
            let listeners = node.cast::<Element>().map(|grid| {
                let framed = grid.clone();
                let is_zoomed = move || matches!(framed.closest(".zoomed"), Ok(Some(_)));
                let scrolling = share_with_scrolling(&grid, move || is_zoomed().then_some(false));
                let painting = on_drag(&grid.clone(), move |drag, event| match drag {
                    Drag::Ended if event.type_() == "pointercancel" => send.emit(Message::DropStroke),
                    Drag::Ended => send.emit(Message::Lift),
                    Drag::Began | Drag::Moved(..) => {
                        let place = place_under(event, &grid, size);
                        cursor.set(place);
                        send.emit(Message::Paint(place));
                    }
                });
                (scrolling, painting)
            });
            move || drop(listeners)
        }
    });
    let onkeydown = {
        let level = level.clone();
        let send = send.clone();
        move |event: KeyboardEvent| {
            let Some((to, stroke)) = keystroke(&event, &level, cursor) else { return };
            event.prevent_default();
            wanted.set(to);
            // A cell takes no focus, but this brings it into view.
            page::focus(&format!("#{}", cell_id(to)));
            stroke.into_iter().chain([Message::Lift]).for_each(|message| send.emit(message));
        }
    };
    let lines = (0..).zip(level.lines()).map(|(row, cells)| {
        html! { <Line {row} cells={cells.to_vec()} cursor={(row == cursor.row).then_some(cursor.column)} /> }
    });
    html! {
        <Sea cells_across={level.rows().max(level.columns())}>
            <div ref={node} class="board live" role="grid" aria-label="Level" tabindex="0"
                aria-activedescendant={cell_id(cursor)} style={board::size_style(level)} {onkeydown}>
                { for lines }
            </div>
        </Sea>
    }
}

/// Where a key puts the cursor, and what it paints. With Shift, the arrows draw a line.
fn keystroke(event: &KeyboardEvent, level: &Level, cursor: Place) -> Option<(Place, Vec<Message>)> {
    let direction = match event.key().as_str() {
        _ if is_shortcut(event) => return None,
        " " | "Enter" => return Some((cursor, vec![Message::Paint(cursor)])),
        "Delete" | "Backspace" => return Some((cursor, vec![Message::Erase(cursor)])),
        "Home" => return Some((Place { column: 0, ..cursor }, Vec::new())),
        "End" => return Some((Place { column: level.columns() - 1, ..cursor }, Vec::new())),
        _ => arrow_key(event)?,
    };
    let to = level.beside(cursor, direction).unwrap_or(cursor);
    Some((to, if event.shift_key() { vec![Message::Paint(cursor), Message::Paint(to)] } else { Vec::new() }))
}

/// The cell nearest to the pointer.
fn place_under(event: &PointerEvent, grid: &Element, (rows, columns): (u8, u8)) -> Place {
    let area = grid.get_bounding_client_rect();
    let cell = |offset: f64, length: f64, cells: u8| ((offset / length * f64::from(cells)) as u8).min(cells - 1);
    Place {
        row: cell(f64::from(event.client_y()) - area.top(), area.height(), rows),
        column: cell(f64::from(event.client_x()) - area.left(), area.width(), columns),
    }
}

fn cell_id(Place { row, column }: Place) -> String {
    format!("cell-{row}-{column}")
}

#[derive(Properties, PartialEq)]
struct LineProps {
    row: u8,
    cells: Vec<Cell>,
    cursor: Option<u8>,
}

/// A component of its own, so that a stroke redraws only the rows that it touches.
#[component]
fn Line(&LineProps { row, ref cells, cursor }: &LineProps) -> Html {
    let cells = (0..).zip(cells).map(|(column, &cell)| {
        let place = Place { row, column };
        let class = classes!(tile_class(cell), (cursor == Some(column)).then_some("cursor"));
        html! { <span id={cell_id(place)} {class} role="gridcell" aria-label={format!("{}, {place}", cell.label())} /> }
    });
    html! { <div class="line" role="row">{ for cells }</div> }
}
