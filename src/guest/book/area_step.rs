//! The rooms and the deck, and the weather that decides the deck.

use yew::prelude::*;

use super::form::{Action, Form, choices};
use crate::booking::rules::weather::{Provider, Verdict};
use crate::booking::rules::{Edit, Refusal};
use crate::booking::saving::Progress;
use crate::restaurant::{Area, Sitting};
use crate::text::count;
use crate::ui::{Icon, Tone, notice, with_languages};

pub fn view(form: &Form<'_>) -> Html {
    let situation = &form.situation;
    let sitting = form.draft.sitting(situation).ok();
    let areas = &situation.restaurant.areas;
    let outside = sitting.and_then(|sitting| {
        let mut in_reach = areas.iter().filter(|area| area.outside && situation.reaches(area, sitting.date));
        let area = in_reach.clone().find(|area| area.id == form.draft.area).or(in_reach.next())?;
        Some(weather_report(form, area, sitting, situation.verdict_in(area, sitting)?))
    });
    let trouble = match form.draft.seating(situation) {
        Err(
            refusal @ (Refusal::AreaTooFarAhead { .. }
            | Refusal::BeyondForecast(_)
            | Refusal::OverLargestParty { .. }
            | Refusal::PartyTooLarge { .. }
            | Refusal::PartyTooSmall { .. }
            | Refusal::SlotFull(_)),
        ) => Some(refusal),
        Err(Refusal::NoArea) if *form.progress != Progress::Editing => Some(Refusal::NoArea),
        _ => None,
    };
    html! {
        <>
            { choices("Area", "areas", areas.iter().map(|area| card(form, area, sitting)).collect()) }
            { outside.unwrap_or_default() }
            { trouble.map(|refusal| notice(Tone::Trouble, refusal.to_string())).unwrap_or_default() }
        </>
    }
}

fn card<'a>(form: &Form<'a>, area: &'a Area, sitting: Option<Sitting>) -> Html {
    let state = match sitting.map(|sitting| form.situation.seating(area, sitting, form.draft.guests)) {
        Some(Ok(seating)) if seating.has_room() && area.by_request => "By request".into(),
        Some(Ok(seating)) if seating.has_room() => count(seating.free().count(), "table free", "tables free"),
        Some(Ok(_) | Err(Refusal::SlotFull(_))) => "Full at this time".into(),
        Some(Err(Refusal::Weather { .. })) if form.is_fetching_weather => "Checking the weather…".into(),
        Some(Err(Refusal::Weather { .. })) => "Closed by the weather".into(),
        Some(Err(Refusal::AreaTooFarAhead { days_ahead: 0, .. })) => "Today only".into(),
        Some(Err(Refusal::AreaTooFarAhead { .. } | Refusal::BeyondForecast(_))) if area.outside => {
            "Opens for booking nearer the day".into()
        }
        Some(Err(Refusal::AreaTooFarAhead { .. })) => "Not yet open for that day".into(),
        Some(Err(Refusal::PartyTooLarge { capacity, .. })) => format!("Seats up to {capacity}"),
        Some(Err(Refusal::PartyTooSmall { least, .. })) => format!("For {least} or more"),
        Some(Err(Refusal::OverLargestParty { most, .. })) => format!("Up to {most} online"),
        Some(Err(_)) | None => (if area.outside { "Outside" } else { "Inside" }).into(),
    };
    let content = html! {
        <>
            <strong>{ with_languages(&area.name, form.situation.restaurant) }</strong>{ " " }
            <small>{ with_languages(&area.description, form.situation.restaurant) }</small>{ " " }
            <span class="tag">{ state }</span>
        </>
    };
    form.choice("area", form.draft.area == area.id, Edit::Area(area.id.clone()), content)
}

fn weather_report(form: &Form<'_>, area: &Area, sitting: Sitting, verdict: Verdict) -> Html {
    let situation = &form.situation;
    let is_unknown = matches!(verdict, Verdict::Unknown(_));
    let icon = match verdict {
        Verdict::Open { .. } | Verdict::Sheltered { .. } => Icon::SUN,
        Verdict::WetNow | Verdict::WetLater | Verdict::Severe => Icon::RAIN,
        Verdict::Cold { .. } => Icon::COLD,
        Verdict::Unknown(_) => Icon::INFO,
    };
    let words = match verdict.is_open() {
        _ if is_unknown && form.is_fetching_weather => "Checking the weather…".into(),
        true => format!("{} is open at {}: {verdict}.", area.name, sitting.time),
        false => format!("{} is closed at {}: {verdict}.", area.name, sitting.time),
    };
    let present = situation.weather.current.map(|reading| reading.in_words()).filter(|words| !words.is_empty());
    let credit = situation.weather.provider.map(Provider::credit);
    html! {
        <div class="weather">
            { icon.view() }
            <div>
                <p role="status">{ words }</p>
                <p class="quiet">
                    { present.map(|words| format!("Now {words}. ")).unwrap_or_default() }
                    if let Some((provider, href)) = credit {
                        <a {href} target="_blank" rel="noopener">{ format!("Weather data by {provider}") }</a>
                    }
                </p>
            </div>
            if is_unknown && situation.weather.asked.is_some() {
                <button type="button" class="button" onclick={form.act.reform(|_| Action::RetryWeather)}>{ "Retry" }</button>
            }
        </div>
    }
}
