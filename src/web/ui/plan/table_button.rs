//! One table of the plan. It is a component, so that a tap redraws only the tables that it changes.

use base::language::said;
use base::t;
use booking::TableState;
use restaurant::Table;
use wording::prelude::*;
use yew::prelude::*;

use super::{Gesture, Spot, furniture};

pub fn headline(table: &Table, spot: &Spot) -> String {
    let (seats, state) = (table.seats_in_words(), spot.state.label());
    let table = wording::table_after_word(&table.name());
    if spot.is_best {
        t!("Table {table}, {seats}, {state}, best fit", table, seats, state)
    } else {
        t!("Table {table}, {seats}, {state}", table, seats, state)
    }
}

pub fn details(table: &Table, spot: &Spot) -> String {
    let note = said(&table.note);
    let note = if note.is_empty() { note } else { format!("{}. ", note.trim_end_matches('.')) };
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
    let is_best = spot.is_best && spot.state == TableState::Free;
    let state = match spot.state {
        _ if is_best => t!("best fit"),
        TableState::Undecided => "",
        state => state.label(),
    };
    // The words on the table lie over the button and not in it, since its name says the same as a sentence.
    html! {
        <g class={classes!("table", is_best.then_some("best"), spot.is_own.then_some("own"))} data-state={style_of(spot.state)}
            transform={format!("translate({} {})", table.x, table.y)}>
            <g role="button" tabindex="0" aria-label={format!("{}. {}", headline(table, spot), details(table, spot))}
                aria-disabled={spot.is_disabled.then_some("true")}
                onclick={on_gesture.reform(move |_| Gesture::Press(number))}
                onkeydown={move |event| { onkeydown.emit(event); }}
                onmouseenter={on_gesture.reform(move |_| Gesture::Point(number))}
                onpointerleave={on_gesture.reform(|_| Gesture::Leave)}
                onfocus={on_gesture.reform(move |_| Gesture::Point(number))}
                onblur={on_gesture.reform(|_| Gesture::Leave)}>
                { furniture::view(table) }
            </g>
            { words(table, spot.caption.clone().unwrap_or_else(|| [table.seats_in_words(), state.into()])) }
        </g>
    }
}

/// What the style sheets call a state.
fn style_of(state: TableState) -> &'static str {
    match state {
        TableState::Free => "free",
        TableState::Chosen => "chosen",
        TableState::Booked => "booked",
        TableState::Taken => "taken",
        TableState::TooSmall | TableState::TooLarge | TableState::Closed => "unfit",
        TableState::Undecided => "undecided",
    }
}

/// Two lines of text on a table.
pub fn words(table: &Table, [upper, lower]: [String; 2]) -> Html {
    let line = |class: &'static str, y: &'static str, words: String| html! { <text {class} {y}>{ words }</text> };
    let name = said(&table.name());
    html! {
        <g class="words" aria-hidden="true">
            { line(if name.chars().count() > 4 { "number long" } else { "number" }, "-11", name) }
            { line("seats", "8", upper) }
            { line("state", "26", lower) }
        </g>
    }
}
