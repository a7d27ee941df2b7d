//! The rooms and the deck, each with how it stands for this party.

use base::language::said;
use base::t;
use booking::{AnyTable, Refusal, Seating};
use markup::{Tone, choices, notice, own_words, t_html, with_languages};
use restaurant::{Area, Restaurant, Sitting, TableChoice};
use weather::Verdict;
use wording::prelude::*;
use yew::prelude::*;

use super::{Choices, alternatives, choice};
use crate::state::{Edit, Progress};

/// The words on what unfolds the areas, if there is anything to choose.
pub fn fold_words(restaurant: &Restaurant) -> Option<&'static str> {
    match restaurant.online.choose_table {
        TableChoice::Never => (restaurant.areas.len() > 1).then(|| t!("Choose an area")),
        TableChoice::Optional | TableChoice::Required => Some(t!("Choose a table")),
    }
}

/// Why the party cannot sit where it asks to.
pub fn trouble(form: &Choices<'_>) -> Html {
    match alternatives::obstacle(form) {
        Some(refusal) if alternatives::is_for_area(&refusal) => alternatives::view(form, &refusal),
        _ if form.draft.area(&form.situation).is_err() && *form.progress != Progress::Editing => {
            notice(Tone::Trouble, Refusal::NoArea.in_words())
        }
        _ => Html::default(),
    }
}

/// Where the house will choose a table, if that is left to it.
pub fn any_table(form: &Choices<'_>) -> Option<Html> {
    form.draft.any_table(&form.situation)?;
    let chosen = form.draft.area(&form.situation).ok()?;
    let area = own_words(&chosen.name);
    let seating =
        form.draft.seating(&form.situation).ok().filter(|_| form.has_shared_book && form.event_name().is_empty());
    Some(match form.is_any_room() {
        false if chosen.is_all_shared() => html! {
            <>
                { t_html!("In {area} you share a table with other guests.", area) }
                if let Some(seating) = seating { { " " }<span class="tag">{ seats_left(chosen, &seating) }</span> }
            </>
        },
        true => t!("Any table inside. We will choose one for you.").into(),
        false => t_html!("Any table in {area}. We will choose one for you.", area),
    })
}

/// Over an area's shared tables.
fn seats_left(area: &Area, seating: &Seating<'_>) -> String {
    let shared = || area.bookable().filter(|table| table.shared);
    wording::seats_left(shared().map(|table| seating.seats_left(table)).sum(), shared().map(|table| table.seats).sum())
}

/// Whether shared tables are all that an area has, or all that is left there for the party.
fn has_only_seats(area: &Area, seating: &Seating<'_>) -> bool {
    let has_seats = || area.bookable().any(|table| table.shared && seating.check_table(table.number).is_ok());
    area.is_all_shared() || (!seating.has_room() && has_seats())
}

pub fn view(form: &Choices<'_>) -> Html {
    let restaurant = form.situation.restaurant;
    let sitting = form.draft.sitting(&form.situation).ok();
    let rooms = AnyTable::default().areas(restaurant).count();
    let any_room = (rooms > 1 && restaurant.online.choose_table != TableChoice::Required).then(|| {
        let content =
            html! { <><strong>{ t!("Any room") }</strong>{ " " }<small>{ t!("We choose a table inside.") }</small></> };
        choice(form.edit, form.is_any_room(), Edit::AnyRoom, content)
    });
    let cards = any_room.into_iter().chain(restaurant.areas.iter().map(|area| card(form, area, sitting)));
    html! {
        if restaurant.areas.len() > 1 || form.draft.area.is_empty() { { choices(t!("Area"), "areas", cards.collect()) } }
    }
}

fn card<'a>(form: &Choices<'a>, area: &'a Area, sitting: Option<Sitting>) -> Html {
    let is_weather_unknown =
        || matches!(sitting.and_then(|sitting| form.situation.verdict_in(area, sitting)), Some(Verdict::Unknown(_)));
    let event = sitting.and_then(|sitting| form.situation.restaurant.event_during(&area.id, sitting.span));
    let state = match sitting.map(|sitting| form.situation.seating(area, sitting, form.draft.guests)) {
        _ if event.is_some() => event.map(|event| said(&event.name)).unwrap_or_default(),
        Some(Ok(seating)) if form.has_shared_book && !area.by_request && has_only_seats(area, &seating) => {
            seats_left(area, &seating)
        }
        Some(Ok(seating)) if seating.has_room() && area.by_request => t!(context = "an area", "By request").into(),
        Some(Ok(seating)) if seating.has_room() => {
            t!("{count} table free" | "{count} tables free", count = seating.free().count())
        }
        Some(Ok(_) | Err(Refusal::SlotFull(_))) => t!("Full at this time").into(),
        Some(Err(Refusal::Weather { .. })) if form.is_fetching_weather => t!("Checking the weather…").into(),
        Some(Err(Refusal::Weather { .. })) if form.situation.weather.asked.is_none() => {
            t!(context = "an area", "Outside").into()
        }
        Some(Err(Refusal::Weather { .. })) if is_weather_unknown() => t!("Weather unknown").into(),
        Some(Err(Refusal::Weather { .. })) => t!("Closed by the weather").into(),
        Some(Err(Refusal::AreaTooFarAhead { days_ahead: 0, .. })) => t!("Today only").into(),
        Some(Err(Refusal::AreaTooFarAhead { .. } | Refusal::BeyondForecast(_))) if area.outside => {
            t!("Opens for booking nearer the day").into()
        }
        Some(Err(Refusal::AreaTooFarAhead { .. })) => t!("Not yet open for that day").into(),
        Some(Err(Refusal::PartyTooLarge { capacity, .. })) => t!("Seats up to {guests}", guests = capacity),
        Some(Err(Refusal::NoShelter(_))) => t!("No place inside").into(),
        Some(Err(Refusal::AskForRoom { .. })) => t!("For smaller parties").into(),
        Some(Err(Refusal::PartyTooSmall { least, .. })) => t!("For {guests} or more", guests = least),
        Some(Err(Refusal::OverLargestParty { most, .. })) => t!("Up to {guests} online", guests = most),
        Some(Err(_)) | None if area.by_request => t!(context = "an area", "By request").into(),
        Some(Err(_)) | None => {
            (if area.outside { t!(context = "an area", "Outside") } else { t!(context = "an area", "Inside") }).into()
        }
    };
    let content = html! {
        <>
            <strong>{ with_languages(&area.name, form.situation.restaurant) }</strong>{ " " }
            <small>{ with_languages(&area.description, form.situation.restaurant) }</small>{ " " }
            <span class="tag">{ state }</span>
        </>
    };
    choice(form.edit, form.is_in(area), Edit::Area(area.id.clone()), content)
}
