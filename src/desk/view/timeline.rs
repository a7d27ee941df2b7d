//! The day as tables against time, under the covers that arrive in each slot. It opens at now.

use base::t;
use std::collections::{BTreeMap, BTreeSet};

use base::time::{ClockTime, Instant, Span};
use booking::board::Stage;
use booking::{Booking, Occupancy, Source, Status};
use restaurant::{Table, TableNumber};
use web::ui::{Icon, Shared, use_rows};
use web_sys::{Element, HtmlElement};
use wording::prelude::*;
use yew::prelude::*;

use super::first_tables::first_tables;
use super::{Desk, DeskProps, badges, covers};
use crate::state::{Modal, labels};
use crate::view::badges::stage_style;

/// How much of the past is in view when it opens.
const PAST_MINUTES: i64 = 60;
const FIRST_TABLES: usize = 17;

/// What each row draws on.
struct Grid<'a> {
    desk: &'a Desk,
    whole: Span,
    /// The start of each column.
    times: Shared<Vec<ClockTime>>,
    on_table: BTreeMap<TableNumber, Vec<&'a Booking>>,
    /// Each party outside that has a place inside, with that.
    undecided: Vec<(&'a Booking, Occupancy)>,
}

#[component]
pub fn Timeline(DeskProps { desk }: &DeskProps) -> Html {
    let day = desk.day();
    let slots = day.slots();
    let whole = slots.first().zip(slots.last()).map(|(first, last)| Span { start: first.start, end: last.end });
    let frame = use_node_ref();
    let shown = use_rows(FIRST_TABLES);
    let opens_at =
        if desk.is_today() { Some(desk.now) } else { day.parties().next().map(|first| first.sitting.span.start) };
    let share =
        whole.zip(opens_at).map_or(0.0, |(whole, moment)| percent(moment.plus_minutes(-PAST_MINUTES), whole) / 100.0);
    use_effect_with((desk.date, frame.clone()), move |(_, frame)| scroll_to(frame, share));
    let Some(whole) = whole else {
        return html! { <div class="sheet"><p class="empty">{ t!("The restaurant is closed on this day.") }</p></div> };
    };
    let times = Shared::new(slots.iter().map(|slot| day.clock(slot.start)).collect());
    let undecided = day.bookings.iter().filter_map(|party| Some((party, party.occupancy_inside()?))).collect();
    let grid = Grid { desk, whole, times, on_table: by_table(desk), undecided };
    let areas = first_tables(&desk.venue.restaurant.areas, shown).map(|(area, tables)| {
        html! {
            <section key={area.id.clone()}>
                <h3><span>{ &area.name }</span></h3>{ tables.iter().map(|table| grid.row(table)).collect::<Html>() }
            </section>
        }
    });
    let now_line = if whole.contains(desk.now) { percent(desk.now, whole) } else { -100.0 };
    html! {
        <div ref={frame} class="timeline" role="region" aria-label={t!("Timeline")} tabindex="0">
            <div
                style={format!("--slots:{};--now:{now_line:.2}%", slots.len())}
                data-minutes={whole.minutes().to_string()}
            >
                <div class="lane times"><span>{ t!("Covers") }</span>{ covers::view(day, &slots) }</div>
                { grid.removed_tables() }
                { areas.collect::<Html>() }
            </div>
        </div>
    }
}

fn scroll_to(frame: &NodeRef, share: f64) {
    let Some(frame) = frame.cast::<Element>() else { return };
    if let Ok(Some(track)) = frame.query_selector(".covers") {
        frame.set_scroll_left((f64::from(track.client_width()) * share) as i32);
    }
}

/// Parties that have left come first, so that whoever followed them is drawn on top.
fn by_table(desk: &Desk) -> BTreeMap<TableNumber, Vec<&Booking>> {
    let bookings = desk.day().bookings.iter();
    let gone = bookings.clone().filter(|booking| booking.status == Status::Left);
    let mut on_table = BTreeMap::<TableNumber, Vec<&Booking>>::new();
    for booking in gone.chain(bookings.filter(|booking| booking.status.holds_tables())) {
        booking.tables.iter().for_each(|&table| on_table.entry(table).or_default().push(booking));
    }
    on_table
}

fn percent(moment: Instant, whole: Span) -> f64 {
    (moment.0 - whole.start.0) as f64 * 100.0 / (whole.end.0 - whole.start.0) as f64
}

impl Grid<'_> {
    /// A party stays in view though the owner has taken its table off the floor plan.
    fn removed_tables(&self) -> Html {
        let is_removed = |number: &&TableNumber| self.desk.venue.restaurant.table(**number).is_none();
        let removed: BTreeSet<&TableNumber> = self.on_table.keys().filter(is_removed).collect();
        let lanes = removed.iter().map(|&&number| {
            html! {
                <div class="lane">
                    <span>
                        <strong>{ t!("Table {table}", table = number.0) }</strong>
                        <small>{ " " }{ t!(context = "a table that is off the floor plan", "removed") }</small>
                    </span>
                    <div class="track">{ self.bars(number) }</div>
                </div>
            }
        });
        html! {
            if !removed.is_empty() { <h3><span>{ t!("Not on the floor plan") }</span></h3>{ lanes.collect::<Html>() } }
        }
    }

    fn row(&self, table: &Table) -> Html {
        let number = table.number;
        let rows = self.rows(number).into_iter().max().map_or(1, |last| last + 1);
        // A short cut for the pointer. The header's buttons do the same for the keyboard.
        let book_here = {
            let desk = self.desk.clone();
            let times = self.times.clone();
            move |event: MouseEvent| {
                let track: HtmlElement = event.target_unchecked_into();
                let slot = (event.offset_x().max(0) as usize * times.len()).checked_div(track.offset_width() as usize);
                if let Some(&time) = slot.and_then(|slot| times.get(slot)).filter(|_| track.class_name() == "track") {
                    desk.show.emit(Some(desk.new_booking(Source::Phone, time, vec![number])));
                }
            }
        };
        html! {
            <div key={number.0} class="lane" data-table={number.to_string()} style={(rows > 1).then(|| format!("--rows:{rows}"))}>
                <span>
                    <strong>
                        { if table.label.is_empty() { t!("Table {table}", table = number.0) } else { table.label.clone() } }
                    </strong>
                    <small>
                        { format!(" {}", labels::seats(table)) }
                    </small>
                </span>
                <div class="track" onclick={book_here}>{ self.places_kept(number) }{ self.bars(number) }</div>
            </div>
        }
    }

    fn places_kept(&self, table: TableNumber) -> Html {
        let kept = |(party, inside): &(&Booking, Occupancy)| {
            let (from, to) =
                (percent(inside.span.start, self.whole).max(0.0), percent(inside.span.end, self.whole).min(100.0));
            html! {
                <small class="kept-inside" style={format!("left:{from:.2}%;width:{:.2}%", to - from)}>
                    { Icon::RAIN.view() }
                    <span class="visually-hidden">{ t!("Kept in case of bad weather:") }</span>
                    { format!(" {}", labels::party(party)) }
                </small>
            }
        };
        self.undecided.iter().filter(|(_, inside)| inside.tables.contains(&table)).map(kept).collect()
    }

    fn bars(&self, table: TableNumber) -> Html {
        let parties = self.on_table.get(&table).into_iter().flatten();
        parties.zip(self.rows(table)).map(|(booking, row)| self.bar(booking, row)).collect()
    }

    /// Which row of its lane each party is drawn in. Those that share a table at one time are under one another.
    fn rows(&self, table: TableNumber) -> Vec<usize> {
        let mut placed: Vec<(Span, usize)> = Vec::new();
        for party in self.on_table.get(&table).into_iter().flatten() {
            let Span { start, end } = party.occupies();
            let span = Span { start, end: if party.status == Status::Arrived { end.max(self.desk.now) } else { end } };
            let is_free = |row: &usize| placed.iter().all(|(other, theirs)| theirs != row || !other.overlaps(span));
            placed.push((span, party.shared_seats.and_then(|_| (0..).find(is_free)).unwrap_or(0)));
        }
        placed.into_iter().map(|(_, row)| row).collect()
    }

    /// It runs for as long as the party really has the table: to now for one that overstays.
    fn bar(&self, booking: &Booking, row: usize) -> Html {
        let desk = self.desk;
        let stage = Stage::of(booking, desk.now);
        let Span { start, end } = booking.occupies();
        let end = match stage {
            Stage::Overstaying(_) => desk.now,
            Stage::Done => booking.left.filter(|&left| left > start.plus_minutes(15)).map_or(end, |left| left.min(end)),
            _ => end,
        };
        let from = percent(start, self.whole).max(0.0);
        let to = percent(end, self.whole).min(100.0);
        let stands = booking.status.holds_tables();
        html! {
            <button
                key={booking.id.0.clone()}
                data-stage={stage_style(stage)}
                data-party={stands.then(|| booking.id.0.clone())}
                style={format!("left:{from:.2}%;width:{:.2}%;--row:{row}", to - from)}
                onclick={desk.opener(Modal::Details(booking.clone()))}
            >
                <span class="bar-words">
                    <strong>{ labels::party(booking) }</strong>{ " " }
                    <small>
                        { stage.in_words() }
                        { badges::small(booking, &desk.listing, &desk.venue.restaurant) }
                    </small>
                </span>
                <span class="visually-hidden">{ format!(", {}", labels::outline(booking, desk.zone())) }</span>
                if stands { <span class="grip" /> }
            </button>
        }
    }
}
