//! Every area's floor plan at a chosen time of the day.

use base::t;
use base::time::Instant;
use booking::board::{Stage, TableUse};
use booking::{Source, TableState};
use restaurant::{Area, Table};
use web::ui::{FloorPlan, Spot, typed};
use wording::prelude::*;
use yew::prelude::*;

use super::{Desk, DeskProps};
use crate::state::{Modal, labels};

#[component]
pub fn PlanAt(DeskProps { desk }: &DeskProps) -> Html {
    let chosen = use_state(|| None::<Instant>);
    let day = desk.day();
    let slots = day.slots();
    let opens = slots.first().map(|slot| slot.start);
    let has_now = desk.is_today() && (opens.is_some() || !desk.carried_over().is_empty());
    let Some(moment) = chosen.or(has_now.then_some(desk.now)).or(opens) else {
        return html! { <p class="empty">{ t!("The restaurant is closed on this day.") }</p> };
    };
    let times = slots.iter().map(|slot| {
        let selected = slot.start == moment && (chosen.is_some() || !has_now);
        html! { <option value={slot.start.0.to_string()} {selected}>{ day.clock(slot.start).shown() }</option> }
    });
    let onchange = {
        let chosen = chosen.setter();
        move |event| chosen.set(typed(&event).parse().ok().map(Instant))
    };
    html! {
        <>
            <label class="field plan-time">
                { t!("Show the floor at") }
                <select {onchange}>
                    if has_now {
                        <option value="" selected={chosen.is_none()}>{ t!("Now") }</option>
                    }
                    <>{ for times }</>
                </select>
            </label>
            <div class="plans">
                { for desk.venue.restaurant.areas.iter().map(|area| plan(desk, area, moment, opens)) }
            </div>
        </>
    }
}

/// Before the day `opens`, a free table is booked for when it does.
fn plan(desk: &Desk, area: &Area, moment: Instant, opens: Option<Instant>) -> Html {
    let start = opens.map_or(moment, |opens| moment.max(opens));
    let source = if start == desk.now { Source::WalkIn } else { Source::Phone };
    let table = |table: &Table| {
        if table.shared {
            return (
                shared_spot(desk, table, moment),
                (table.number, desk.new_booking(source, desk.clock(start), vec![table.number])),
            );
        }
        let held = desk.board().table(table.number, moment);
        let modal = match held.party {
            Some(party) => Modal::Details(party.clone()),
            None => desk.new_booking(source, desk.clock(start), vec![table.number]),
        };
        (spot(desk, table, held), (table.number, modal))
    };
    let (spots, panels): (Vec<_>, Vec<_>) = area.tables.iter().map(table).unzip();
    let on_press = desk
        .show
        .reform(move |pressed| panels.iter().find(|(number, _)| *number == pressed).map(|(_, modal)| modal.clone()));
    html! {
        <section class="stack">
            <h3>{ &area.name }</h3><FloorPlan venue={&desk.venue} area={area.id.clone()} {spots} {on_press} />
        </section>
    }
}

fn shared_spot(desk: &Desk, table: &Table, moment: Instant) -> Spot {
    let (there, _) = desk.board().sharing(table.number, moment);
    let left = desk.board().seats_left(table, moment);
    let seats = wording::seats_left(left, table.seats);
    let detail = [seats.clone()].into_iter().chain(there.into_iter().map(labels::party)).collect::<Vec<_>>().join(". ");
    let state = if left > 0 { TableState::Free } else { TableState::Booked };
    Spot {
        state,
        is_own: false,
        is_best: false,
        is_disabled: false,
        detail,
        caption: Some([seats, t!(context = "a table", "shared").into()]),
    }
}

fn spot(desk: &Desk, table: &Table, TableUse { party, next }: TableUse<'_>) -> Spot {
    let next_words = next
        .map(|next| t!("Next: {party} at {time}.", party = labels::party(next), time = next.sitting.time))
        .unwrap_or_default();
    let (state, detail, caption) = match party {
        Some(party) => {
            let end = desk.clock(party.sitting.span.end);
            let stage = Stage::of(party, desk.now);
            let title = labels::title(party);
            let name = shortened(&title);
            let until = t!(context = "until, on a small table", "to {end}", end);
            let stay = if party.guests > 0 { format!("{}, {until}", party.guests) } else { until };
            let detail = format!(
                "{} {stage}. {next_words}",
                t!("{name}, until {end}.", name = &title, end),
                stage = stage.in_words()
            );
            (TableState::Booked, detail, Some([name, stay]))
        }
        None if table.taken => (TableState::Taken, t!("Kept out of online booking.").into(), None),
        None => (
            TableState::Free,
            next.map(|next| format!("{} {next_words}", t!("Free until {time}.", time = next.sitting.time)))
                .unwrap_or_default(),
            None,
        ),
    };
    Spot { state, is_own: false, is_best: false, is_disabled: false, detail, caption }
}

/// As much of a name as fits on a table.
fn shortened(name: &str) -> String {
    const LETTERS: usize = 10;
    if name.chars().count() <= LETTERS { name.into() } else { name.chars().take(LETTERS - 1).chain(['…']).collect() }
}
