//! One table of the plan. It is a component, so that a tap redraws only the tables that it changes.

use yew::prelude::*;

use super::furniture::Furniture;
use super::{Gesture, Spot};
use crate::booking::rules::TableState;
use crate::restaurant::Table;
use crate::text::count;

pub fn headline(table: &Table, spot: &Spot) -> String {
    let best = if spot.is_best { ", best fit" } else { "" };
    format!("Table {}, {}, {}{best}", table.name(), count(table.seats as usize, "seat", "seats"), spot.state.label())
}

pub fn details(table: &Table, spot: &Spot) -> String {
    let note = if table.note.is_empty() { String::new() } else { format!("{}. ", table.note.trim_end_matches('.')) };
    format!("{note}{}", spot.detail).trim_end().into()
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub spot: Spot,
    pub on_gesture: Callback<Gesture>,
}

#[component]
pub fn TableButton(Props { table, spot, on_gesture }: &Props) -> Html {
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
        <g class="table" data-state={spot.state.label()} role="button" tabindex="0"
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
