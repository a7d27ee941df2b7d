//! Every table as a tile that says who has it, until when, and who is next. Rooms keep the rows of their plans.

use base::t;
use base::text::people;
use base::time::{Instant, Span};
use booking::Booking;
use booking::board::{Board, Stage, TableUse};
use booking::store::Listing;
use restaurant::{Area, Table, TableNumber};
use weather::Verdict;
use yew::prelude::*;

use super::first_tables::first_tables;
use super::{Desk, badges};
use crate::state::labels;
use crate::view::badges::stage_style;

/// Tables that are no further apart than this, down the plan, stand in one row.
const ROW_DEPTH: u32 = 90;
/// A room's weather is that of the next so many minutes.
const WEATHER_MINUTES: i64 = 60;

/// The handler for a table, given the party that has it.
pub type Press<'a> = &'a dyn Fn(TableNumber, Option<&Booking>) -> Callback<MouseEvent>;

/// No more than `most` tables.
pub fn rooms(desk: &Desk, listing: &Listing, moment: Instant, most: usize, press: Press<'_>) -> Html {
    let board = desk.board_of(listing);
    let room = |(area, tables): (&Area, &[Table])| {
        let row = |tables: Vec<&Table>| {
            let tiles = tables.into_iter().map(|table| match table.shared {
                true => shared_tile(desk, table, &board, moment, press),
                false => tile(
                    desk,
                    listing,
                    table,
                    board.table(table.number, moment),
                    board.kept_for(table.number, moment),
                    press,
                ),
            });
            html! { <div class="tile-row">{ for tiles }</div> }
        };
        html! {
            <section key={area.id.clone()} class="room" aria-label={area.name.clone()}>
                <h3>{ &area.name }{ weather(desk, area, moment) }</h3>
                { rows(tables).into_iter().map(row).collect::<Html>() }
            </section>
        }
    };
    html! { <div class="rooms">{ for first_tables(&desk.venue.restaurant.areas, most).map(room) }</div> }
}

fn rows(tables: &[Table]) -> Vec<Vec<&Table>> {
    let mut tables: Vec<&Table> = tables.iter().collect();
    tables.sort_by_key(|table| table.y);
    let mut rows: Vec<Vec<&Table>> = Vec::new();
    for table in tables {
        match rows.last_mut() {
            Some(row) if row.first().is_some_and(|first| table.y - first.y <= ROW_DEPTH) => row.push(table),
            _ => rows.push(vec![table]),
        }
    }
    rows.iter_mut().for_each(|row| row.sort_by_key(|table| table.x));
    rows
}

fn weather(desk: &Desk, area: &Area, moment: Instant) -> Html {
    if !area.outside || moment < desk.now {
        return Html::default();
    }
    let span = Span { start: moment, end: moment.plus_minutes(WEATHER_MINUTES) };
    let words = match desk.weather.verdict_in(area, &desk.venue.restaurant.weather, span, desk.now) {
        Verdict::Open { .. } => t!(context = "the weather", "Dry"),
        Verdict::Sheltered { .. } => t!("Under cover"),
        Verdict::WetNow => t!("Raining"),
        Verdict::WetLater => t!("Rain forecast"),
        Verdict::SnowNow => t!("Snowing"),
        Verdict::SnowLater => t!("Snow forecast"),
        Verdict::Thunderstorm => t!("Thunderstorm"),
        Verdict::Cold { .. } => t!("Too cold"),
        Verdict::Unknown(_) => t!("Weather unknown"),
    };
    html! { <small>{ format!(" {words}") }</small> }
}

fn tile(
    desk: &Desk,
    listing: &Listing,
    table: &Table,
    TableUse { party, next }: TableUse<'_>,
    kept_for: Option<&Booking>,
    press: Press<'_>,
) -> Html {
    let stage = party.map(|party| Stage::of(party, desk.now));
    let seats = table.seats_in_words();
    let holder = match party {
        Some(party) => html! {
            <>
                <strong class="who">{ labels::title(party) }</strong>{ " " }
                <span class="until">{ until(desk, party) }</span>
            </>
        },
        None => {
            html! {
                <span class="who">
                    { if table.taken { t!("Free, kept back") } else { t!(context = "a table's state", "Free") } }
                </span>
            }
        }
    };
    html! {
        <button
            key={table.number.0}
            class="tile"
            data-stage={stage.map(stage_style)}
            data-table={table.number.to_string()}
            data-party={party.map(|party| party.id.0.clone())}
            onclick={press(table.number, party)}
        >
            <span class="tile-top">
                <span class="visually-hidden">{ t!("Table {table}", table = table.name()) }{ ", " }</span>
                <b aria-hidden="true">{ table.name() }</b>
                { party.map(|party| badges::small(party, listing, &desk.venue.restaurant)).unwrap_or_default() }
                <span>
                    { party.filter(|party| party.guests > 0).map_or(seats, |party| format!("{}/{}", party.guests, table.seats)) }
                </span>
            </span>{ " " }
            { holder }{ " " }
            if let Some(next) = next {
                <small>
                    <span class="visually-hidden">
                        { t!(context = "before the next party at a table", "Next:") }
                        { " " }
                    </span>
                    { format!("{} {}", next.sitting.time.shown(), labels::party(next)) }
                </small>
            }
            if let Some(outside) = kept_for {
                <small class="kept-inside">
                    { web::ui::Icon::RAIN.view() }
                    <span class="visually-hidden">{ t!("Kept in case of bad weather:") }</span>
                    { format!(" {} {}", outside.sitting.time.shown(), labels::party(outside)) }
                </small>
            }
        </button>
    }
}

/// Its head is the table, and each party that is there has a button of its own.
fn shared_tile(desk: &Desk, table: &Table, board: &Board<'_>, moment: Instant, press: Press<'_>) -> Html {
    let (there, later) = board.sharing(table.number, moment);
    let party = |party: &&Booking| {
        html! {
            <button key={party.id.0.clone()} data-stage={stage_style(Stage::of(party, desk.now))} data-party={party.id.0.clone()}
                onclick={press(table.number, Some(party))}>
                <strong>{ labels::party(party) }</strong>{ " " }{ until(desk, party) }
            </button>
        }
    };
    let coming: u32 = later.iter().map(|party| party.guests).sum();
    html! {
        <div key={table.number.0} class="tile shared" data-table={table.number.to_string()}>
            <button class="tile-top" onclick={press(table.number, None)}>
                <span class="visually-hidden">{ t!("Table {table}", table = table.name()) }{ ", " }</span>
                <b aria-hidden="true">{ table.name() }</b>
                <span>{ wording::seats_left(board.seats_left(table, moment), table.seats) }</span>
            </button>
            <>{ for there.iter().map(party) }</>
            if let Some(next) = later.first() {
                <small>{ t!("{party} to come, from {time}", party = people(coming), time = next.sitting.time) }</small>
            }
        </div>
    }
}

fn until(desk: &Desk, party: &Booking) -> String {
    let end = desk.clock(party.sitting.span.end);
    if let Some(offer_ends) = party.offer_ends() {
        return t!(context = "on a table's tile, until a time", "Offered to {end}", end = desk.clock(offer_ends));
    }
    match Stage::of(party, desk.now) {
        Stage::Overstaying(_) => t!(context = "on a table's tile: the party overstays", "Over since {end}", end),
        Stage::Seated => t!(context = "on a table's tile, until a time", "Seated to {end}", end),
        Stage::Late(_) => t!(context = "on a table's tile, until a time", "Late, to {end}", end),
        Stage::Due => t!(context = "on a table's tile, until a time", "Due, to {end}", end),
        _ => t!(context = "on a table's tile, until a time", "Until {end}", end),
    }
}
