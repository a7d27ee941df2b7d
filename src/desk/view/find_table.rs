//! "Anything for 5 around 7?": every time that is still to come, with its table, each a press away from the booking.

use base::t;
use base::time::Date;
use booking::store::Listing;
use booking::{AnyTable, Source};
use restaurant::{Sitting, TableNumber};
use web::ui::{Dialog, Shared, Tone, notice, setter, typed, waiting};
use wording::named_tables;
use wording::prelude::*;
use yew::prelude::*;

use super::live::use_listing;
use super::{Desk, DeskProps, party_size, pickers};
use crate::state::Modal;

#[component]
pub fn FindTable(DeskProps { desk }: &DeskProps) -> Html {
    let guests = use_state(|| 2);
    let date = use_state(|| desk.date);
    let within = use_state(AnyTable::default);
    let answer = match use_listing(desk, *date) {
        Ok(Some(listing)) => {
            html! {
                <Times
                    desk={desk.clone()}
                    {listing}
                    date={*date}
                    guests={(*guests).max(1)}
                    within={(*within).clone()}
                />
            }
        }
        Ok(None) => waiting(t!("Opening the book…")),
        Err(trouble) => notice(Tone::Trouble, trouble.in_words()),
    };
    let areas = desk
        .venue
        .restaurant
        .areas
        .iter()
        .map(|area| html! { <option value={area.id.clone()}>{ &area.name }</option> });
    let on_area =
        setter(&within).reform(|event: Event| AnyTable { area: Some(typed(&event)).filter(|id| !id.is_empty()) });
    let show_date = date.setter();
    let on_date = move |event: Event| typed(&event).parse().into_iter().for_each(|day| show_date.set(day));
    html! {
        <Dialog title={t!("Find a table")} on_close={desk.show.reform(|()| None)}>
            { party_size::view(*guests, &setter(&guests)) }
            <div class="pairs find-table">
                { pickers::people(*guests, setter(&guests)) }
                <label class="field">
                    { t!("Date") }
                    <input type="date" value={date.to_string()} onchange={on_date} />
                </label>
                <label class="field">
                    { t!("Where") }
                    <select onchange={on_area}>
                        <option value="" selected=true>{ t!("Any room") }</option>{ areas.collect::<Html>() }
                    </select>
                </label>
            </div>
            { answer }
            <button class="button" onclick={desk.show.reform(|_| None)}>{ t!(context = "a dialog", "Close") }</button>
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
struct TimesProps {
    desk: Desk,
    listing: Shared<Listing>,
    date: Date,
    guests: u32,
    within: AnyTable,
}

/// A component, so that the engine is asked only when the question or the book changes.
#[component]
fn Times(TimesProps { desk, listing, date, guests, within }: &TimesProps) -> Html {
    let restaurant = &desk.venue.restaurant;
    let times = desk.board_of(listing).free_times(*date, *guests, within);
    if times.is_empty() {
        return html! { <p class="empty">{ t!("No sitting is left on {date}.", date = date.long()) }</p> };
    }
    let time = |(sitting, tables): &(Sitting, Option<Vec<TableNumber>>)| {
        let onclick = tables.as_ref().map(|tables| {
            // In any room, the table stays the house's to change.
            let picked = if within.area.is_some() { tables.clone() } else { Vec::new() };
            desk.opener::<MouseEvent>(Modal::New(Source::Phone, desk.form(*date, sitting.time, *guests, picked)))
        });
        let place = tables.as_ref().map_or(t!(context = "no table is free", "Full").into(), |tables| {
            named_tables(&restaurant.table_names(tables))
        });
        html! {
            <button class="choice" disabled={tables.is_none()} {onclick}>
                <strong>{ sitting.time.shown() }</strong>{ " " }<small>{ place }</small>
            </button>
        }
    };
    let shift = |sitting: &Sitting| {
        restaurant.hours.shift_at(*date, sitting.time).map(|shift| shift.name.clone()).unwrap_or_default()
    };
    let shifts = times.chunk_by(|(one, _), (other, _)| shift(one) == shift(other)).map(|times| {
        let name = times.first().map(|(first, _)| shift(first)).unwrap_or_default();
        html! {
            <>if !name.is_empty() { <h3>{ name }</h3> }<div class="free-times">{ for times.iter().map(time) }</div></>
        }
    });
    html! {
        <>
            if times.iter().all(|(_, tables)| tables.is_none()) {
                { notice(
                    Tone::Info,
                    t!("No one table or listed join is free for them. In a phone booking you can push any tables of a \
                        room together."),
                ) }
            }
            { shifts.collect::<Html>() }
        </>
    }
}
