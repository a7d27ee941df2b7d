//! An area's floor plan, drawn from the XML, with each table as a button.

pub mod furniture;
pub mod room;
mod spot;
mod table_button;

use base::language::said;
use base::t;
use restaurant::{Area, Table, TableNumber, Venue};
use yew::prelude::*;

use crate::ui::{Icon, Shared};
use table_button::{TableButton, details, headline};

pub use spot::{Gesture, Spot};
pub use table_button::words;

/// A room that is wider or deeper than this is too small to read on a phone when all of it is in view.
const LARGEST_WITHOUT_ZOOM: u32 = 620;

/// The properties of a floor plan.
#[derive(Properties, PartialEq)]
pub struct Props {
    /// The restaurant.
    pub venue: Shared<Venue>,
    /// The area's id.
    pub area: AttrValue,
    /// One for each of the area's tables, in their order.
    pub spots: Vec<Spot>,
    /// Told of each table that is pressed.
    pub on_press: Callback<TableNumber>,
}

/// The plan, and a pop-up for the table that is pointed at, focused or tapped.
pub struct FloorPlan {
    pointed_at: Option<TableNumber>,
    is_zoomed: bool,
    on_gesture: Callback<Gesture>,
}

impl Component for FloorPlan {
    type Message = Gesture;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self { pointed_at: None, is_zoomed: false, on_gesture: context.link().callback(|gesture| gesture) }
    }

    fn update(&mut self, context: &Context<Self>, gesture: Gesture) -> bool {
        let before = self.pointed_at;
        self.pointed_at = match gesture {
            Gesture::Point(number) => Some(number),
            Gesture::Press(number) => {
                context.props().on_press.emit(number);
                Some(number)
            }
            Gesture::Leave => None,
            Gesture::Zoom => {
                self.is_zoomed = !self.is_zoomed;
                return true;
            }
        };
        self.pointed_at != before
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { venue, area, spots, .. } = context.props();
        let Some(area) = venue.restaurant.area(area) else { return Html::default() };
        let tables = || area.tables.iter().zip(spots);
        let button = |(table, spot): (&Table, &Spot)| {
            html! { <TableButton table={table.clone()} spot={spot.clone()} on_gesture={&self.on_gesture} /> }
        };
        let pointed_at = tables().find(|(table, _)| Some(table.number) == self.pointed_at);
        let is_large = area.width.max(area.height) > LARGEST_WITHOUT_ZOOM;
        let (zoom, icon, words) = match (is_large, self.is_zoomed) {
            (false, _) => ("none", Icon::PLUS, ""),
            (true, false) => ("out", Icon::PLUS, t!("Zoom in")),
            (true, true) => ("in", Icon::MINUS, t!("Show whole room")),
        };
        html! {
            <div class="plan-frame" data-zoom={zoom} style={format!("--width:{};--height:{}", area.width, area.height)}>
                <div class="plan-scroller">
                    <div class="plan">
                        <svg viewBox={format!("0 0 {} {}", area.width, area.height)} role="group"
                            aria-label={t!("Floor plan: {area}", area = said(&area.name))}>
                            { room::view(area) }
                            { tables().map(button).collect::<Html>() }
                        </svg>
                        { pointed_at.map(|(table, spot)| pop_up(area, table, spot)).unwrap_or_default() }
                    </div>
                </div>
                if is_large {
                    <button type="button" class="button" onclick={self.on_gesture.reform(|_| Gesture::Zoom)}>
                        { icon.view() }{ words }
                    </button>
                }
            </div>
        }
    }
}

/// It sits on the side of the table that has more room, and is kept inside the plan by the style sheet.
fn pop_up(area: &Area, table: &Table, spot: &Spot) -> Html {
    let reach = table.reach().1.unsigned_abs();
    let (side, edge) =
        if table.y * 2 < area.height { ("top", table.y + reach) } else { ("bottom", area.height - table.y + reach) };
    let style = format!("--x:{}%;{side}:{}%", table.x * 100 / area.width, edge * 100 / area.height);
    html! {
        <div class="pop-up" role="tooltip" {style}>
            <strong>{ headline(table, spot) }</strong>{ details(table, spot) }
        </div>
    }
}
