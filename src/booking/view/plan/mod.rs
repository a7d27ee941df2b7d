//! An area's floor plan, drawn from the XML, with each table as a button.

mod furniture;
mod room;

use yew::prelude::*;

use crate::booking::rules::TableState;
use crate::restaurant::{Area, Table, TableNumber, Venue};
use crate::text::count;
use crate::ui::Shared;
use furniture::Furniture;

/// What the plan says about one table.
#[derive(Clone, PartialEq)]
pub struct Spot {
    pub state: TableState,
    /// Whether it is marked as the best fit.
    pub is_best: bool,
    /// Whether pressing it does nothing.
    pub is_disabled: bool,
    /// A sentence more, such as why it cannot be chosen. It may be empty.
    pub detail: String,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub venue: Shared<Venue>,
    /// The area's id.
    pub area: AttrValue,
    /// One for each of the area's tables, in their order.
    pub spots: Vec<Spot>,
    pub on_press: Callback<TableNumber>,
}

/// What a visitor does to a table.
pub enum Gesture {
    Point(TableNumber),
    Press(TableNumber),
    Leave,
}

/// The plan, and a pop-up for the table that is pointed at, focused or tapped.
pub struct FloorPlan {
    pointed_at: Option<TableNumber>,
}

impl Component for FloorPlan {
    type Message = Gesture;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { pointed_at: None }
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
        };
        self.pointed_at != before
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { venue, area, spots, .. } = context.props();
        let Some(area) = venue.restaurant.area(area) else { return Html::default() };
        let tables = || area.tables.iter().zip(spots);
        let on_gesture = context.link().callback(|gesture| gesture);
        let pointed_at = tables().find(|(table, _)| Some(table.number) == self.pointed_at);
        html! {
            <div class="plan-scroller">
                <div class="plan" style={format!("--width:{}", area.width)}>
                    <svg viewBox={format!("0 0 {} {}", area.width, area.height)} role="group"
                        aria-label={format!("Floor plan: {}", area.name)}>
                        { room::view(area) }
                        { tables().map(|(table, spot)| button(table, spot, &on_gesture)).collect::<Html>() }
                    </svg>
                    { pointed_at.map(|(table, spot)| pop_up(area, table, spot)).unwrap_or_default() }
                </div>
            </div>
        }
    }
}

fn headline(table: &Table, spot: &Spot) -> String {
    let best = if spot.is_best { ", best fit" } else { "" };
    format!("Table {}, {}, {}{best}", table.number, count(table.seats as usize, "seat", "seats"), spot.state.label())
}

fn details(table: &Table, spot: &Spot) -> String {
    let note = if table.note.is_empty() { String::new() } else { format!("{}. ", table.note.trim_end_matches('.')) };
    format!("{note}{}", spot.detail).trim_end().into()
}

fn button(table: &Table, spot: &Spot, on_gesture: &Callback<Gesture>) -> Html {
    let number = table.number;
    let onkeydown = on_gesture.filter_reform(move |event: KeyboardEvent| match event.key().as_str() {
        "Enter" | " " => {
            event.prevent_default();
            Some(Gesture::Press(number))
        }
        "Escape" => Some(Gesture::Leave),
        _ => None,
    });
    html! {
        <g key={number.0} class="table" data-state={spot.state.label()} role="button" tabindex="0"
            transform={format!("translate({} {})", table.x, table.y)}
            aria-label={format!("{}. {}", headline(table, spot), details(table, spot))}
            aria-disabled={spot.is_disabled.then_some("true")}
            onclick={on_gesture.reform(move |_| Gesture::Press(number))}
            onkeydown={move |event| { onkeydown.emit(event); }}
            onmouseenter={on_gesture.reform(move |_| Gesture::Point(number))}
            onmouseleave={on_gesture.reform(|_| Gesture::Leave)}
            onfocus={on_gesture.reform(move |_| Gesture::Point(number))}
            onblur={on_gesture.reform(|_| Gesture::Leave)}>
            { Furniture::of(table).view(table, if spot.is_best && spot.state == TableState::Free { "best fit" } else { spot.state.label() }) }
        </g>
    }
}

/// It sits on the side of the table that has more room, and is kept inside the plan by the style sheet.
fn pop_up(area: &Area, table: &Table, spot: &Spot) -> Html {
    let reach = Furniture::of(table).reach().1.unsigned_abs();
    let (side, edge) =
        if table.y * 2 < area.height { ("top", table.y + reach) } else { ("bottom", area.height - table.y + reach) };
    let style = format!("--x:{}%;{side}:{}%", table.x * 100 / area.width, edge * 100 / area.height);
    html! { <div class="pop-up" role="tooltip" {style}><strong>{ headline(table, spot) }</strong>{ details(table, spot) }</div> }
}
