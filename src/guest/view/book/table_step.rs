//! Where the party sits: at any table, unless the guest opens the areas and the floor plan.

use base::t;
use booking::{Refusal, Seating, TableState};
use restaurant::{Area, Table, TableChoice, TableNumber};
use web::platform::page;
use web::t_html;
use web::ui::{FloorPlan, Spot, Tone, notice, own_words};
use wording::named_tables;
use wording::prelude::*;
use yew::prelude::*;

use super::folds::Fold;
use super::form::{Action, Form, toggle};
use crate::pages::form::{area_step, weather_report};
use crate::state::{Edit, Progress};

pub fn view(form: &Form<'_>) -> Html {
    let restaurant = form.situation.restaurant;
    let has_plan = restaurant.online.choose_table != TableChoice::Never;
    let is_open = form.folds.is_open(Fold::Plan);
    let area = form.draft.area(&form.situation).ok();
    let retry = html! {
        <button type="button" class="button" onclick={form.act.reform(|_| Action::RetryWeather)}>{ t!("Retry") }</button>
    };
    html! {
        <>
            if let Some(words) = area_step::fold_words(restaurant) {
                { toggle(form, Fold::Plan, words) }
            }
            if is_open {
                { area_step::view(form) }
            }
            { weather_report::view(form, retry).unwrap_or_default() }
            { area_step::trouble(form) }
            { advice(form, area) }
            if let Some(area) = area.filter(|_| is_open && has_plan) {
                { plan(form, area) }
            }
        </>
    }
}

fn plan(form: &Form<'_>, area: &Area) -> Html {
    let seating = form.draft.seating(&form.situation);
    let best = seating.as_ref().map(Seating::best_fit).unwrap_or_default();
    let spots: Vec<_> = area.tables.iter().map(|table| spot(form, &seating, &best, table)).collect();
    // A phone's plan is too small for captions.
    let shared = area.bookable().filter_map(|table| Some((table, seats_left(form, seating.as_ref().ok()?, table)?)));
    let lines = shared.map(|(table, seats)| {
        html! { <p class="quiet">{ own_words(&table.name()) }{ " · " }{ t!("It is shared with other guests: {seats}.", seats) }</p> }
    });
    html! {
        <>
            <FloorPlan venue={form.venue} area={area.id.clone()} {spots} on_press={form.edit.reform(Edit::Table)} />
            <>{ for lines }</>
        </>
    }
}

/// `5 of 12 seats left`, of a shared table. An event may sell fewer than it has. A device knows of no one else's.
fn seats_left(form: &Form<'_>, seating: &Seating<'_>, table: &Table) -> Option<String> {
    let event = form.draft.event(&form.situation);
    let (unsold, for_sale) =
        event.map_or((u32::MAX, u32::MAX), |own| (form.situation.event_seats_left(own), own.seats));
    let words = || wording::seats_left(seating.seats_left(table).min(unsold), table.seats.min(for_sale));
    table.shared.then(|| if form.has_shared_book { words() } else { table.seats_in_words() })
}

fn spot(form: &Form<'_>, seating: &Result<Seating<'_>, Refusal>, best: &[TableNumber], table: &Table) -> Spot {
    let number = table.number;
    let refusal = match seating {
        Ok(seating) => seating.check_table(number).err(),
        Err(Refusal::NoDate | Refusal::NoTime) if table.taken => Some(Refusal::Taken(number)),
        Err(refusal) => Some(refusal.clone()),
    };
    let state = match &refusal {
        Some(refusal) => TableState::refused(refusal),
        None if form.draft.tables.contains(&number) => TableState::Chosen,
        None => TableState::Free,
    };
    let sitting = form.draft.sitting(&form.situation).ok();
    if state == TableState::Booked
        && !table.shared
        && sitting.is_some_and(|sitting| form.vacancies.is_own(number, sitting))
    {
        let detail = t!("It is yours, in another booking.").into();
        let caption = Some([table.seats_in_words(), t!(context = "a table, on the floor plan", "yours").into()]);
        return Spot { state, is_own: true, is_best: false, is_disabled: true, detail, caption };
    }
    let detail = refusal.as_ref().map(|refusal| form.say(refusal)).unwrap_or_default();
    if let Some(seats) = seating.as_ref().ok().and_then(|seating| seats_left(form, seating, table)) {
        let detail = if refusal.is_some() { detail } else { t!("It is shared with other guests: {seats}.", seats) };
        let lower = if state == TableState::Chosen { state.label() } else { t!(context = "a table", "shared") };
        return Spot {
            state,
            is_own: false,
            is_best: false,
            is_disabled: refusal.is_some(),
            detail,
            caption: Some([seats, lower.into()]),
        };
    }
    Spot {
        state,
        is_own: false,
        is_best: best.contains(&number),
        is_disabled: refusal.is_some(),
        detail,
        caption: None,
    }
}

/// One line on how the choice of table stands, and the way back to any table.
fn advice(form: &Form<'_>, area: Option<&Area>) -> Html {
    let (draft, situation) = (form.draft, &form.situation);
    let Some(area) = area else { return html! { <p class="empty">{ t!("Choose an area to see its tables.") }</p> } };
    let choose_table = situation.restaurant.online.choose_table;
    let is_shown = form.folds.is_open(Fold::Plan) && choose_table != TableChoice::Never;
    let is_any = draft.any_table(situation).is_some();
    let area = own_words(&area.name);
    let words = match draft.seating(situation) {
        _ if !is_shown && is_any => area_step::any_table(form).unwrap_or_default(),
        Err(Refusal::NoDate | Refusal::NoTime) => {
            t_html!("Choose a time to see which tables in {area} are free.", area)
        }
        Err(_) => t_html!("The tables in {area} cannot be chosen: see above.", area),
        Ok(seating) if !seating.has_room() && draft.tables.is_empty() => {
            t_html!("{area} has no free table for {guests} at this time.", area, guests = draft.guests)
        }
        Ok(_) if is_any => t_html!("We will choose a table for you, unless you press a free one in {area}.", area),
        Ok(seating) => match seating.check(&draft.tables) {
            Ok(()) => t!("Your choice: {tables}.", tables = named_tables(&form.table_names())).into(),
            Err(refusal) if *form.progress != Progress::Editing => return notice(Tone::Trouble, form.say(&refusal)),
            Err(Refusal::NoTable) => how_to_pick(&seating).into(),
            Err(refusal) => form.say(&refusal).into(),
        },
    };
    let let_go = form.edit.reform(|_| {
        page::focus("#table .table-advice");
        Edit::AnyTable
    });
    html! {
        <div class="table-advice" tabindex="-1">
            <p class="quiet" role="status">{ words }</p>
            if !draft.tables.is_empty() && choose_table != TableChoice::Required {
                <button type="button" class="button" onclick={let_go}>{ t!("Any table") }</button>
            }
        </div>
    }
}

fn how_to_pick(seating: &Seating<'_>) -> &'static str {
    if seating.takes_several() {
        t!("Your party is too large for one table, so choose several.")
    } else if seating.best_fit().len() > 1 {
        t!("Press a free table, and we will join it to others for your party.")
    } else {
        t!("Press a free table to choose it.")
    }
}
