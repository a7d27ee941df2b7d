//! The day as tables against time, under the covers that arrive in each slot.

use std::collections::BTreeSet;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::{Desk, Panel, list};
use crate::booking::rules::desk::Day;
use crate::booking::rules::{Booking, Source};
use crate::restaurant::{Table, TableNumber};
use crate::text::count;
use crate::time::{Instant, Span};

pub fn view(desk: &Desk, day: Day<'_>, now: Instant) -> Html {
    let slots = day.slots();
    let (Some(first), Some(last)) = (slots.first(), slots.last()) else {
        return html! { <p class="empty">{ "The restaurant is closed on this day." }</p> };
    };
    let whole = Span { start: first.start, end: last.end };
    let areas = desk.venue.restaurant.areas.iter().map(|area| {
        html! { <><h3><span>{ &area.name }</span></h3><>{ for area.tables.iter().map(|table| row(desk, day, table, &slots, whole)) }</></> }
    });
    let now_line = if whole.contains(now) { percent(now, whole) } else { -100.0 };
    html! {
        <div class="timeline" role="region" aria-label="Timeline" tabindex="0">
            <div style={format!("--slots:{};--now:{now_line:.2}%", slots.len())}>
                { covers(day, &slots) }
                { removed_tables(desk, day, whole) }
                <>{ for areas }</>
            </div>
        </div>
    }
}

/// A party stays in view though the owner has taken its table off the floor plan.
fn removed_tables(desk: &Desk, day: Day<'_>, whole: Span) -> Html {
    let standing = day.bookings.iter().filter(|booking| booking.status.holds_tables());
    let held = standing.flat_map(|booking| booking.tables.iter().copied());
    let removed: BTreeSet<TableNumber> = held.filter(|&number| desk.venue.restaurant.table(number).is_none()).collect();
    let lanes = removed.iter().map(|&number| {
        html! {
            <div class="lane">
                <span><strong>{ format!("Table {number}") }</strong><small>{ " removed" }</small></span>
                <div class="track">{ for day.on_table(number).map(|booking| bar(desk, booking, whole)) }</div>
            </div>
        }
    });
    html! { if !removed.is_empty() { <h3><span>{ "Not on the floor plan" }</span></h3><>{ for lanes }</> } }
}

fn percent(moment: Instant, whole: Span) -> f64 {
    (moment.0 - whole.start.0) as f64 * 100.0 / (whole.end.0 - whole.start.0) as f64
}

fn covers(day: Day<'_>, slots: &[Span]) -> Html {
    let busiest = slots.iter().map(|&slot| day.arriving(slot)).max().unwrap_or(0).max(1);
    let cells = slots.iter().map(|&slot| {
        let arriving = day.arriving(slot);
        let is_over = day.is_over_cap(slot);
        html! {
            <li style={format!("--share:{}%", arriving * 100 / busiest)}>
                <small>{ day.clock(slot.start).to_string() }</small>{ " " }
                <strong class={(arriving == 0).then_some("none")}>{ arriving }{ if is_over { " over" } else { "" } }</strong>
            </li>
        }
    });
    html! { <div class="lane covers"><span>{ "Covers arriving" }</span><ol aria-label="Covers arriving">{ for cells }</ol></div> }
}

fn row(desk: &Desk, day: Day<'_>, table: &Table, slots: &[Span], whole: Span) -> Html {
    // A short cut for the pointer. The buttons above do the same for the keyboard.
    let book_here = {
        let (desk, number, date) = (desk.clone(), table.number, day.date);
        let times: Vec<_> = slots.iter().map(|slot| day.clock(slot.start)).collect();
        move |event: MouseEvent| {
            let track: HtmlElement = event.target_unchecked_into();
            let slot = (event.offset_x().max(0) as usize * times.len()).checked_div(track.offset_width() as usize);
            if let Some(&time) = slot.and_then(|slot| times.get(slot)).filter(|_| track.class_name() == "track") {
                desk.show.emit(Some(desk.new_booking(Source::Phone, date, time, vec![number])));
            }
        }
    };
    html! {
        <div class="lane">
            <span><strong>{ format!("Table {}", table.name()) }</strong><small>{ format!(" {} seats{}", table.seats, if table.taken { ", taken" } else { "" }) }</small></span>
            <div class="track" onclick={book_here}>{ for day.on_table(table.number).map(|booking| bar(desk, booking, whole)) }</div>
        </div>
    }
}

fn bar(desk: &Desk, booking: &Booking, whole: Span) -> Html {
    let (from, to) = (percent(booking.sitting.span.start, whole), percent(booking.sitting.span.end, whole));
    let party = if booking.guests > 0 {
        let allergy = if booking.avoids.is_empty() { "" } else { " · Allergy" };
        format!("{} · {}{allergy}", count(booking.guests as usize, "person", "people"), list::state(booking))
    } else {
        String::new()
    };
    html! {
        <button key={booking.id.0.clone()} data-state={list::state(booking)} style={format!("left:{from:.2}%;width:{:.2}%", to - from)}
            onclick={desk.opener(Panel::Details(booking.clone()))}>
            <strong>{ list::title(booking) }</strong>{ " " }<small>{ party }</small>
            <span class="visually-hidden">{ format!(", {}", list::outline(booking, desk.zone())) }</span>
        </button>
    }
}
