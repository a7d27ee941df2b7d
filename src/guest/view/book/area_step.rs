//! The rooms and the deck, each with how it stands for this party.

use base::t;
use booking::{AnyTable, Refusal};
use restaurant::{Area, Sitting, TableChoice};
use weather::Verdict;
use web::ui::{choices, with_languages};
use yew::prelude::*;

use super::form::{Form, choice};
use crate::state::Edit;

pub fn view(form: &Form<'_>) -> Html {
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

fn card<'a>(form: &Form<'a>, area: &'a Area, sitting: Option<Sitting>) -> Html {
    let is_weather_unknown =
        || matches!(sitting.and_then(|sitting| form.situation.verdict_in(area, sitting)), Some(Verdict::Unknown(_)));
    let state = match sitting.map(|sitting| form.situation.seating(area, sitting, form.draft.guests)) {
        Some(Ok(seating)) if seating.has_room() && area.by_request => t!(context = "an area", "By request").into(),
        Some(Ok(seating)) if seating.has_room() => {
            t!("{count} table free" | "{count} tables free", count = seating.free().count())
        }
        Some(Ok(_) | Err(Refusal::SlotFull(_))) => t!("Full at this time").into(),
        Some(Err(Refusal::Weather { .. })) if form.is_fetching_weather => t!("Checking the weather…").into(),
        Some(Err(Refusal::Weather { .. })) if is_weather_unknown() => t!("Weather unknown").into(),
        Some(Err(Refusal::Weather { .. })) => t!("Closed by the weather").into(),
        Some(Err(Refusal::AreaTooFarAhead { days_ahead: 0, .. })) => t!("Today only").into(),
        Some(Err(Refusal::AreaTooFarAhead { .. } | Refusal::BeyondForecast(_))) if area.outside => {
            t!("Opens for booking nearer the day").into()
        }
        Some(Err(Refusal::AreaTooFarAhead { .. })) => t!("Not yet open for that day").into(),
        Some(Err(Refusal::PartyTooLarge { capacity, .. })) => t!("Seats up to {guests}", guests = capacity),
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
