//! The floor, the walls and the fittings of an area.

use base::language::said;
use restaurant::{Area, Feature, FeatureKind};
use yew::prelude::*;

/// The width of a floorboard.
const BOARD: usize = 26;
/// One plant, filling a square of 20 around the origin.
const LEAVES: &str =
    "M0 0Q-5-6 0-10Q5-6 0 0Q3-8 9-5Q8 2 0 0Q8 0 8 6Q1 8 0 0Q4 7-1 10Q-6 6 0 0Q-3 8-9 5Q-8-2 0 0Q-8 1-9-5Q-2-8 0 0";

/// An area's floor and fixtures, as SVG.
pub fn view(area: &Area) -> Html {
    let Area { width, height, .. } = area;
    let outline = format!("M0 0H{width}V{height}H0z");
    let boards: String = (0..*height).step_by(BOARD).map(|y| format!("M0 {y}H{width}")).collect();
    html! {
        <g aria-hidden="true" class={if area.outside { "room outside" } else { "room" }}>
            { path("floor", outline.clone()) }
            { path("boards", boards) }
            { path("wall", outline) }
            { for area.features.iter().map(|feature| fitting(feature, area)) }
        </g>
    }
}

fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

fn fitting(feature: &Feature, area: &Area) -> Html {
    let &Feature { kind, x, y, width, height, ref label } = feature;
    let (middle_x, middle_y) = (x + width / 2, y + height / 2);
    let (class, detail) = match kind {
        FeatureKind::Door => ("door", door_swing(feature, area)),
        FeatureKind::Window if width > height => ("window", format!("M{x} {middle_y}h{width}")),
        FeatureKind::Window => ("window", format!("M{middle_x} {y}v{height}")),
        FeatureKind::Bar => ("bar", String::new()),
        FeatureKind::Fireplace => ("fireplace", format!("M{middle_x} {middle_y}m0-13q14 16 6 24h-12q-7-7-1-15l3 5z")),
        FeatureKind::Water => ("water", ripples(feature)),
        FeatureKind::Plant => {
            let transform = format!("translate({middle_x} {middle_y}) scale({width} {height}) scale(.05)");
            return html! { <path class="plant" d={LEAVES} {transform} /> };
        }
    };
    let turn = if height > width { -90 } else { 0 };
    html! {
        <g {class}>
            { path("body", format!("M{x} {y}h{width}v{height}H{x}z")) }
            { path("detail", detail) }
            <text transform={format!("translate({middle_x} {middle_y}) rotate({turn})")} y="6">{ said(label) }</text>
        </g>
    }
}

/// The open leaf and its arc, which swing towards the middle of the room.
fn door_swing(&Feature { x, y, width, height, .. }: &Feature, area: &Area) -> String {
    let leaf = width.max(height);
    let right = x + width;
    let bottom = y + height;
    match (width > height, y * 2 < area.height, x * 2 < area.width) {
        (true, true, _) => format!("M{x} {bottom}v{leaf}a{leaf} {leaf} 0 0 0 {leaf}-{leaf}"),
        (true, false, _) => format!("M{x} {y}v-{leaf}a{leaf} {leaf} 0 0 1 {leaf} {leaf}"),
        (false, _, true) => format!("M{right} {y}h{leaf}a{leaf} {leaf} 0 0 1-{leaf} {leaf}"),
        (false, _, false) => format!("M{x} {y}h-{leaf}a{leaf} {leaf} 0 0 0 {leaf} {leaf}"),
    }
}

fn ripples(&Feature { x, y, width, height, .. }: &Feature) -> String {
    let starts = (x + 14..(x + width).saturating_sub(30)).step_by(58).zip([1, 4].into_iter().cycle());
    starts.map(|(left, fifths)| format!("M{left} {}q7-6 14 0t14 0", y + height * fifths / 5)).collect()
}
