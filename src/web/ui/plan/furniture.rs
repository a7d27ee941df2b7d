//! A table and its chairs, around the origin.

use restaurant::{Shape, Table};
use yew::prelude::*;

/// One chair, centred on the origin with its back at the top.
const CHAIR: &str = "M-13 10V-2q0-7 7-7H6q7 0 7 7V10";

/// A table with its chairs, as SVG.
pub fn view(table: &Table) -> Html {
    let (half_width, half_height) = table.half_size();
    let (across, down) = table.reach();
    let corner = if table.shape == Shape::Round { half_width } else { 8 };
    let chair = |seat| {
        let (angle, along) = place(seat, table.seats as i32, table.shape);
        let transform = format!("rotate({angle}) translate({along} -{})", half_height + Table::CHAIR_DEPTH / 2);
        html! { <path class="chair" d={CHAIR} {transform} /> }
    };
    html! {
        <>
            { centred_box("ring", across + 5, down + 5, 16) }
            { for (0..table.seats as i32).map(chair) }
            { centred_box("top", half_width, half_height, corner) }
        </>
    }
}

/// The way that a chair faces, and how far along its side it stands. Chairs are dealt to the sides in turn.
fn place(seat: i32, seats: i32, shape: Shape) -> (i32, i32) {
    let angles: &[i32] = match shape {
        Shape::Round => return (seat * 360 / seats, 0),
        Shape::Square => &[0, 180, 90, 270],
        Shape::Rectangle => &[0, 180],
    };
    let sides = angles.len() as i32;
    let side = seat % sides;
    let in_row = (seats - side + sides - 1) / sides;
    (angles[side as usize], (2 * (seat / sides) - (in_row - 1)) * Table::PLACE / 2)
}

fn centred_box(class: &'static str, half_width: i32, half_height: i32, corner: i32) -> Html {
    let [x, y, width, height, rx] =
        [-half_width, -half_height, 2 * half_width, 2 * half_height, corner].map(|length| length.to_string());
    html! { <rect {class} {x} {y} {width} {height} {rx} /> }
}
