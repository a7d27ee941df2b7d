//! The floor plan of the chosen area, and other times when it is full.

use yew::prelude::*;

use super::form::Form;
use crate::booking::rules::{Edit, Refusal, Seating, TableState, named_tables};
use crate::booking::saving::Progress;
use crate::restaurant::{Area, TableChoice, TableNumber};
use crate::ui::plan::{FloorPlan, Spot};
use crate::ui::{Tone, notice};

/// How many other times are offered.
const SUGGESTIONS: usize = 4;

pub fn view(form: &Form<'_>) -> Html {
    let Ok(area) = form.draft.area(&form.situation) else {
        return html! { <p class="empty">{ "Choose an area to see its tables." }</p> };
    };
    let seating = form.draft.seating(&form.situation);
    let best = seating.as_ref().map(Seating::best_fit).unwrap_or_default();
    let spots: Vec<_> = area.tables.iter().map(|table| spot(form, &seating, &best, table.number)).collect();
    let advice = match &seating {
        Ok(seating) if seating.has_room() => advice(form, seating),
        Ok(_) => {
            other_times(form, area, format!("{} has no free table for {} at this time.", area.name, form.draft.guests))
        }
        Err(Refusal::Weather { .. } | Refusal::SlotFull(_)) if !form.is_fetching_weather => {
            other_times(form, area, format!("{} cannot be booked at this time.", area.name))
        }
        Err(_) => html! { <p class="quiet">{ "These tables cannot be chosen yet: see above." }</p> },
    };
    html! {
        <>
            { advice }
            if form.situation.restaurant.online.choose_table != TableChoice::Never {
                <FloorPlan venue={form.venue} area={area.id.clone()} {spots} on_press={form.edit.reform(Edit::Table)} />
            }
        </>
    }
}

fn spot(form: &Form<'_>, seating: &Result<Seating<'_>, Refusal>, best: &[TableNumber], number: TableNumber) -> Spot {
    let refusal = match seating {
        Ok(seating) => seating.check_table(number).err(),
        Err(refusal) => Some(refusal.clone()),
    };
    let state = match &refusal {
        Some(refusal) => TableState::refused(refusal),
        None if form.draft.tables.contains(&number) => TableState::Chosen,
        None => TableState::Free,
    };
    let detail = refusal.as_ref().map(|refusal| form.say(refusal)).unwrap_or_default();
    Spot { state, is_best: best.contains(&number), is_disabled: refusal.is_some(), detail }
}

fn advice(form: &Form<'_>, seating: &Seating<'_>) -> Html {
    let words = match seating.check(&form.draft.tables) {
        Err(_) if form.draft.any_table(&form.situation).is_some() => {
            match form.situation.restaurant.online.choose_table {
                TableChoice::Never => "We will choose a table for you.".into(),
                _ => "We will choose a table for you, unless you press a free one.".into(),
            }
        }
        Err(refusal) if *form.progress != Progress::Editing => return notice(Tone::Trouble, form.say(&refusal)),
        Ok(()) => format!("Your choice: {}.", named_tables(&form.table_names())),
        Err(Refusal::NoTable) if seating.takes_several() => {
            "Your party is too large for one table, so choose several.".into()
        }
        Err(Refusal::NoTable) if seating.best_fit().len() > 1 => {
            "Press a free table, and we will join it to others for your party.".into()
        }
        Err(Refusal::NoTable) => "Press a free table to choose it.".into(),
        Err(refusal) => form.say(&refusal),
    };
    html! { <p class="quiet" role="status">{ words }</p> }
}

fn other_times<'a>(form: &Form<'a>, area: &'a Area, trouble: String) -> Html {
    let Form { draft, situation, .. } = form;
    let nearest = |wanted| situation.nearest_free_times(area, wanted, draft.guests, SUGGESTIONS);
    let times = draft.sitting(situation).map(nearest).unwrap_or_default();
    let way_on = if times.is_empty() { " Please try another area or day." } else { " The nearest free times are:" };
    let buttons = times.into_iter().map(|time| {
        html! { <button type="button" class="button" onclick={form.edit.reform(move |_| Edit::Time(time))}>{ time.to_string() }</button> }
    });
    notice(Tone::Info, html! { <>{ trouble }{ way_on }<div class="actions">{ for buttons }</div></> })
}
