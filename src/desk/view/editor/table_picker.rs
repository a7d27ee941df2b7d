//! The tables of every area, to tick. Those that are held at the form's time say so, as do the rules that it bends.

use base::t;
use base::time::{Instant, Span};
use booking::host::HostForm;
use booking::store::{Listing, StoreError};
use booking::{Booking, Occupancy, needs_if_moved};
use restaurant::{Area, Sitting, Table, TableNumber};
use web::ui::{Shared, Tone, notice};
use wording::prelude::*;
use yew::prelude::*;

use crate::state::labels;
use crate::view::Desk;

/// A table with a longer name gets two columns.
const LETTERS_IN_A_COLUMN: usize = 6;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub form: HostForm,
    pub changing: Option<Booking>,
    /// The form's day, once it is here. What a guest holds while filling in their form is not in it, and binds no host.
    pub listing: Result<Option<Shared<Listing>>, StoreError>,
    /// Whether a whole area can be ticked at once.
    pub is_block: bool,
    pub on_change: Callback<Vec<TableNumber>>,
}

/// Who has a table at the form's time.
#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Nobody,
    /// A party that the house moves, if there is room for it elsewhere.
    Movable,
    Fixed,
    /// Other parties share it, and leave this many seats.
    Sharers(u32),
}

#[component]
pub fn TablePicker(props: &Props) -> Html {
    let Props { desk, form, changing, listing, is_block, on_change } = props;
    let own: Vec<_> = changing.iter().map(|own| &own.id).collect();
    let known = listing.as_ref().ok().and_then(Option::as_ref);
    let occupancies = known.map(|listing| desk.board_of(listing).holds_without(&own)).unwrap_or_default();
    let situation = desk.context().situation(&occupancies, changing.as_ref());
    let sitting = form.sitting_for(changing.as_ref(), &desk.venue.restaurant.hours).ok();
    let span = sitting.map(|sitting| needed(sitting, changing.as_ref(), situation.now));
    let held = span.map(|span| situation.held_during(span)).unwrap_or_default();
    let fixed = span.map(|span| situation.fixed_during(span)).unwrap_or_default();
    let holder = |table: &Table| match (held.contains(&table.number), fixed.contains(&table.number)) {
        (false, _) => Holder::Nobody,
        (true, true) if table.shared && !is_block => {
            Holder::Sharers(span.map_or(0, |span| Occupancy::seats_left(table.number, table.seats, span, &occupancies)))
        }
        (true, false) => Holder::Movable,
        (true, true) => Holder::Fixed,
    };
    let areas = desk.venue.restaurant.areas.iter().map(|area| {
        let free: Vec<_> =
            area.tables.iter().map(|table| table.number).filter(|number| !held.contains(number)).collect();
        let words = if free.len() == area.tables.len() {
            t!("All of {area}", area = &area.name)
        } else {
            t!("All free tables of {area}", area = &area.name)
        };
        let elsewhere = form.request.tables.iter().copied().filter(|&number| area.table(number).is_none());
        let with_area: Vec<_> = elsewhere.chain(free).collect();
        html! {
            <fieldset class="table-picker">
                <legend>{ &area.name }</legend>
                <div>{ for area.tables.iter().map(|table| chip(props, area, table, holder(table))) }</div>
                if *is_block {
                    <button type="button" class="button" onclick={on_change.reform(move |_| with_area.clone())}>
                        { words }
                    </button>
                }
            </fieldset>
        }
    });
    let cautions =
        if *is_block { Vec::new() } else { form.cautions(changing.as_ref(), situation.occupancies, desk.context()) };
    let lacks_chairs = form.chairs_lacking(changing.as_ref(), &desk.venue.restaurant).is_some() && !form.adds_chairs;
    let way_on = if lacks_chairs {
        t!("To seat them there, tick the box that adds chairs.")
    } else {
        t!("You may still save it.")
    };
    let caution = (!cautions.is_empty()).then(|| notice(Tone::Info, format!("{} {way_on}", cautions.in_words())));
    let hint = if form.request.tables.is_empty() {
        t!("With no table ticked, the house finds one.")
    } else {
        t!("Untick every table to leave it to the house.")
    };
    html! {
        <>
            if !is_block { <p class="quiet">{ hint }</p> }
            if listing.is_err() {
                { notice(Tone::Trouble, t!("We cannot see which tables are free on that day.")) }
            }
            { areas.collect::<Html>() }
            { caution.unwrap_or_default() }
        </>
    }
}

/// The time for which other tables would be needed, which for a party that has begun is from now on.
pub fn needed(sitting: Sitting, changing: Option<&Booking>, now: Instant) -> Span {
    changing.map_or(sitting.span, |own| needs_if_moved(&Booking { sitting, ..own.clone() }, now))
}

/// A party, unlike a block, sits in one area, so ticking a table unticks any elsewhere. The first table ticked for a
/// booked party takes the place of its old ones, if it is large enough.
fn chip(props: &Props, area: &Area, table: &Table, holder: Holder) -> Html {
    let number = table.number;
    let chosen = &props.form.request.tables;
    let checked = chosen.contains(&number);
    let is_unmoved = props.changing.as_ref().is_some_and(|booking| booking.tables == *chosen);
    let is_move = is_unmoved && !checked && !props.is_block && table.seats >= props.form.request.guests;
    let others = chosen
        .iter()
        .copied()
        .filter(|&other| !is_move && other != number && (props.is_block || area.table(other).is_some()));
    let after: Vec<_> = others.chain((!checked).then_some(number)).collect();
    let state = match holder {
        Holder::Fixed => t!(context = "a table's state", "booked").into(),
        Holder::Movable => t!("{seats}, in use", seats = table.seats_in_words()),
        Holder::Sharers(left) => wording::seats_left(left, table.seats),
        Holder::Nobody => labels::seats(table),
    };
    let is_wide = table.name().chars().count() > LETTERS_IN_A_COLUMN || table.shared;
    html! {
        <label class={classes!("choice", (holder == Holder::Movable).then_some("in-use"), is_wide.then_some("wide"))}>
            <input
                type="checkbox"
                aria-label={format!("{} {state}", t!("Table {table}", table = table.name()))}
                {checked}
                disabled={holder == Holder::Fixed && !checked}
                onchange={props.on_change.reform(move |_| after.clone())}
            />
            <strong>{ table.name() }</strong>
            { " " }
            <small>{ state }</small>
        </label>
    }
}
