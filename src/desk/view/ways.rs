//! The dialogs of a change to the floor: which table, and what to do when the change is not a plain one.

use base::language::and_list;
use base::t;
use base::time::Instant;
use booking::board::{Board, Stage, Way, WayOut};
use booking::host::Placing;
use booking::store::Listing;
use booking::{Booking, Status};
use web::ui::{Dialog, Tone, notice, waiting};
use wording::minutes_in_words;
use wording::prelude::*;
use yew::prelude::*;

use super::live::use_listing;
use super::{Desk, tiles};
use crate::state::{FloorCommand, labels};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub booking: Booking,
}

/// The floor at a party's time, with every table to press: a drag, for the keyboard and for one finger.
#[component]
pub fn ChangeTable(Props { desk, booking }: &Props) -> Html {
    let floor = match use_listing(desk, desk.floor_of(booking)) {
        Ok(Some(listing)) => {
            let board = desk.board_of(&listing);
            let moment =
                if booking.status == Status::Arrived { desk.now } else { booking.sitting.span.start.max(desk.now) };
            let press = |number, _: Option<&Booking>| desk.proposer(booking, board.moved_to(booking, number));
            tiles::rooms(desk, &listing, moment, usize::MAX, &press)
        }
        Ok(None) => waiting(t!("Opening the book…")),
        Err(trouble) => notice(Tone::Trouble, trouble.in_words()),
    };
    html! {
        <Dialog title={t!("A table for {party}", party = labels::party(booking))} on_close={desk.show.reform(|()| None)}>
            <div class="actions spread">
                <p>
                    { t!("Now at {tables}. Press a table that is in use to swap.", tables = booking.tables_in_sentence()) }
                </p>
                <button class="button" onclick={desk.show.reform(|_| None)}>
                    { t!(context = "close with no change", "Leave it") }
                </button>
            </div>
            { floor }
        </Dialog>
    }
}

/// Who is in the way, which rules are bent, and a button for each way on.
pub fn dialog(desk: &Desk, wanted: &Placing, listing: &Listing) -> Html {
    let board = desk.board_of(listing);
    let verdict = board.review(wanted);
    let title = board.booking(&wanted.id).map_or(t!("This booking").into(), labels::party);
    let in_the_way = verdict.in_the_way.iter().map(|other| html! { <p>{ has_table(desk, other) }</p> });
    let refusal = verdict.refusal.as_ref().filter(|_| verdict.in_the_way.is_empty());
    let ways = verdict.ways.iter().enumerate().map(|(index, way)| {
        let onclick =
            desk.sender::<MouseEvent>(FloorCommand::placing(way.placings.clone(), &verdict.in_the_way, listing));
        html! {
            <li>
                <button class={if index == 0 { "button primary" } else { "button" }} {onclick}>
                    { offer(board, way) }
                </button>
                <p class="quiet">{ result(board, way) }</p>
                if !way.cautions.is_empty() { { notice(Tone::Info, way.cautions.in_words()) } }
            </li>
        }
    });
    let decline = FloorCommand::declining(wanted, listing).map(|command| desk.sender::<MouseEvent>(Some(command)));
    html! {
        <Dialog {title} on_close={desk.show.reform(|()| None)}>
            if !verdict.in_the_way.is_empty() { { notice(Tone::Trouble, in_the_way.collect::<Html>()) } }
            if let Some(refusal) = refusal { { notice(Tone::Trouble, refusal.in_words_at(&desk.venue.restaurant)) } }
            if verdict.ways.is_empty() {
                <p>{ t!("No other table is free for that time, and nothing was changed.") }</p>
            } else {
                <ul class="ways">{ for ways }</ul>
            }
            <div class="actions">
                <button class="button" onclick={desk.show.reform(|_| None)}>
                    { t!(context = "close with no change", "Leave it") }
                </button>
                if let Some(onclick) = decline { <button class="button" {onclick}>{ t!("Decline") }</button> }
            </div>
        </Dialog>
    }
}

/// `Ann (4) has table 7 from 18:00 until 20:00 (seated).`
pub fn has_table(desk: &Desk, booking: &Booking) -> String {
    let span = booking.occupies();
    t!(
        "{party} has {tables} from {start} until {end} ({state}).",
        party = labels::party(booking),
        tables = booking.tables_in_sentence(),
        start = desk.clock(span.start),
        end = desk.clock(span.end),
        state = stage_in_sentence(booking, desk.now),
    )
}

/// On a day that is past, a count of minutes says nothing, and is left out.
fn stage_in_sentence(booking: &Booking, now: Instant) -> String {
    const HALF_A_DAY: i64 = 12 * 60;
    match Stage::of(booking, now) {
        Stage::Late(minutes @ ..HALF_A_DAY) => t!("late {duration}", duration = minutes_in_words(minutes)),
        Stage::Overstaying(minutes @ ..HALF_A_DAY) => {
            t!("overstaying {duration}", duration = minutes_in_words(minutes))
        }
        Stage::Late(_) => t!(context = "a booking's state, mid-sentence", "late").into(),
        Stage::Overstaying(_) => t!(context = "a booking's state, mid-sentence", "overstaying").into(),
        Stage::Due => t!(context = "a booking's state, mid-sentence", "due").into(),
        Stage::Seated => t!(context = "a booking's state, mid-sentence", "seated").into(),
        _ => labels::state_in_sentence(booking).into(),
    }
}

fn offer(board: Board<'_>, way: &Way) -> String {
    let others = way.placings.iter().skip(1).filter_map(|placing| board.booking(&placing.id));
    let names: Vec<_> = others.map(labels::title).collect();
    let others = and_list(&names);
    match way.kind {
        WayOut::AsAsked if way.cautions.is_empty() => t!("Let the house make room").into(),
        WayOut::AsAsked => t!("Go ahead").into(),
        WayOut::Swap => match &names[..] {
            [partner, next @ ..] if !next.is_empty() => {
                t!("Swap with {name}, and move {others}", name = partner, others = and_list(next))
            }
            _ => t!("Swap with {name}", name = others),
        },
        WayOut::Clear => t!(context = "mark parties as having left", "Clear {names}", names = others),
        WayOut::MoveThem => t!(context = "to other tables", "Move {names}", names = others),
        WayOut::SitElsewhere => {
            t!("Use {tables}", tables = way.placings.first().map(|own| tables(board, own)).unwrap_or_default())
        }
    }
}

/// `Ann: table 7 at 19:00. Bea: left.`
fn result(board: Board<'_>, way: &Way) -> String {
    let sentence = |placing: &Placing| {
        let title = labels::title(board.booking(&placing.id)?);
        Some(match placing.status.holds_tables() {
            true if placing.status == Status::Arrived => labels::labelled(&title, &tables(board, placing)) + ".",
            true => {
                t!("{name}: {tables} at {time}.", name = title, tables = tables(board, placing), time = placing.time)
            }
            false => labels::labelled(&title, labels::status_in_sentence(placing.status)) + ".",
        })
    };
    way.placings.iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
}

fn tables(board: Board<'_>, placing: &Placing) -> String {
    wording::tables_in_sentence(&board.context.venue.restaurant.table_names(&placing.tables))
}
