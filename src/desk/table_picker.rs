//! The tables of every area, to tick. Those that are held at the entry's time say so, as do the rules that it bends.

use yew::prelude::*;

use super::Desk;
use crate::booking::rules::Booking;
use crate::booking::rules::desk::Entry;
use crate::restaurant::{Area, Table, TableNumber};
use crate::ui::{Tone, notice, use_watched};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub entry: Entry,
    pub changing: Option<Booking>,
    /// Whether a whole area can be ticked at once.
    pub is_block: bool,
    pub on_change: Callback<Vec<TableNumber>>,
}

#[component]
pub fn TablePicker(props: &Props) -> Html {
    let Props { desk, entry, changing, is_block, on_change } = props;
    let asker = desk.clone();
    let holds = use_watched(desk.book.clone(), entry.request.date, move |date| {
        let desk = asker.clone();
        async move { desk.book.holds_in(desk.zone(), date).await }
    });
    let situation = desk.context().situation(holds.value.as_deref().unwrap_or_default(), changing.as_ref());
    let held = entry
        .sitting_for(changing.as_ref(), &desk.venue.restaurant.hours)
        .map(|sitting| situation.held_during(sitting.span))
        .unwrap_or_default();
    let areas = desk.venue.restaurant.areas.iter().map(|area| {
        let free: Vec<_> = area.tables.iter().map(|table| table.number).filter(|number| !held.contains(number)).collect();
        let words = if free.len() == area.tables.len() { "All of" } else { "All free tables of" };
        html! {
            <fieldset class="table-picker">
                <legend>{ &area.name }</legend>
                <div>{ for area.tables.iter().map(|table| chip(props, area, table, held.contains(&table.number))) }</div>
                if *is_block {
                    <button type="button" class="button" onclick={on_change.reform(move |_| free.clone())}>{ format!("{words} {}", area.name) }</button>
                }
            </fieldset>
        }
    });
    let cautions =
        if *is_block { Vec::new() } else { entry.cautions(changing.as_ref(), situation.holds, desk.context()) };
    let caution =
        (!cautions.is_empty()).then(|| notice(Tone::Info, format!("{} You may still save it.", cautions.join(" "))));
    html! { <>{ areas.collect::<Html>() }{ caution.unwrap_or_default() }</> }
}

/// A party sits in one area, so ticking a table unticks any elsewhere. The first table ticked for a booked party takes
/// the place of its old ones, if it is large enough.
fn chip(props: &Props, area: &Area, table: &Table, is_held: bool) -> Html {
    let (number, chosen) = (table.number, &props.entry.request.tables);
    let checked = chosen.contains(&number);
    let is_unmoved = props.changing.as_ref().is_some_and(|booking| booking.tables == *chosen);
    let is_move = is_unmoved && !checked && !props.is_block && table.seats >= props.entry.request.guests;
    let others = chosen.iter().copied().filter(|&other| !is_move && other != number && area.table(other).is_some());
    let after: Vec<_> = others.chain((!checked).then_some(number)).collect();
    let state = if is_held {
        "booked".into()
    } else {
        format!("{} seats{}", table.seats, if table.taken { ", taken" } else { "" })
    };
    html! {
        <label class="choice">
            <input type="checkbox" {checked} disabled={is_held && !checked} onchange={props.on_change.reform(move |_| after.clone())} />
            <strong><span class="visually-hidden">{ "Table " }</span>{ table.name() }</strong>{ " " }<small>{ state }</small>
        </label>
    }
}
