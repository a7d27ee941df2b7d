//! Every area's floor plan at a chosen time of the day.

use yew::prelude::*;

use super::{Desk, Panel, list};
use crate::booking::rules::desk::Day;
use crate::booking::rules::{Booking, Source, TableState};
use crate::booking::store::Listing;
use crate::platform::clock;
use crate::restaurant::{Area, Table, TableNumber};
use crate::time::{Date, Instant};
use crate::ui::plan::{FloorPlan, Spot};
use crate::ui::{Shared, typed};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub date: Date,
    pub listing: Shared<Listing>,
}

#[component]
pub fn PlanAt(Props { desk, date, listing }: &Props) -> Html {
    let chosen = use_state(|| None::<Instant>);
    let day = Day { date: *date, hours: &desk.venue.restaurant.hours, bookings: &listing.bookings };
    let (slots, now) = (day.slots(), clock::now());
    let is_under_way = slots.iter().any(|slot| slot.contains(now));
    let Some(moment) = chosen.or(is_under_way.then_some(now)).or(slots.first().map(|slot| slot.start)) else {
        return html! { <p class="empty">{ "The restaurant is closed on this day." }</p> };
    };
    let times = slots.iter().map(|slot| {
        let selected = slot.start == moment && (chosen.is_some() || !is_under_way);
        html! { <option value={slot.start.0.to_string()} {selected}>{ day.clock(slot.start).to_string() }</option> }
    });
    let onchange = {
        let chosen = chosen.setter();
        move |event| chosen.set(typed(&event).parse().ok().map(Instant))
    };
    html! {
        <>
            <label class="field plan-time">
                { "Show the floor at" }
                <select {onchange}>
                    if is_under_way {
                        <option value="" selected={chosen.is_none()}>{ "Now" }</option>
                    }
                    <>{ for times }</>
                </select>
            </label>
            <div class="plans">{ for desk.venue.restaurant.areas.iter().map(|area| plan(desk, day, area, moment, now)) }</div>
        </>
    }
}

fn plan(desk: &Desk, day: Day<'_>, area: &Area, moment: Instant, now: Instant) -> Html {
    let sitting_at = |number: TableNumber| day.on_table(number).find(|booking| booking.sitting.span.contains(moment));
    let spots: Vec<_> = area.tables.iter().map(|table| spot(day, table, sitting_at(table.number), moment)).collect();
    let source = if moment == now { Source::WalkIn } else { Source::Phone };
    let panel = |number| match sitting_at(number) {
        Some(booking) => Panel::Details(booking.clone()),
        None => desk.new_booking(source, day.date, day.clock(moment), vec![number]),
    };
    let panels: Vec<_> = area.tables.iter().map(|table| (table.number, panel(table.number))).collect();
    let on_press = desk
        .show
        .reform(move |pressed| panels.iter().find(|(number, _)| *number == pressed).map(|(_, panel)| panel.clone()));
    html! { <section class="stack"><h3>{ &area.name }</h3><FloorPlan venue={&desk.venue} area={area.id.clone()} {spots} {on_press} /></section> }
}

fn spot(day: Day<'_>, table: &Table, sitting: Option<&Booking>, moment: Instant) -> Spot {
    let next = day.on_table(table.number).find(|booking| booking.sitting.span.start > moment);
    let (state, detail) = match sitting {
        Some(booking) => {
            (TableState::Booked, format!("{}, until {}.", list::title(booking), day.clock(booking.sitting.span.end)))
        }
        None if table.taken => (TableState::Taken, "Kept out of online booking.".into()),
        None => (TableState::Free, next.map(|next| format!("Free until {}.", next.sitting.time)).unwrap_or_default()),
    };
    Spot { state, is_best: false, is_disabled: false, detail }
}
