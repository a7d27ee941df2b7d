//! What the weather means for a party that would sit outside.

use weather::{Provider, Verdict};
use web::ui::Icon;
use yew::prelude::*;

use super::form::{Action, Form};

/// Nothing, unless the chosen area is outside and a forecast could reach the chosen time.
pub fn view(form: &Form<'_>) -> Option<Html> {
    let situation = &form.situation;
    let sitting = form.draft.sitting(situation).ok()?;
    let area = form.draft.area(situation).ok().filter(|area| area.outside && situation.reaches(area, sitting.date))?;
    let verdict = situation.verdict_in(area, sitting)?;
    let is_unknown = matches!(verdict, Verdict::Unknown(_));
    let icon = match verdict {
        Verdict::Open { .. } | Verdict::Sheltered { .. } => Icon::SUN,
        Verdict::WetNow | Verdict::WetLater | Verdict::SnowNow | Verdict::SnowLater | Verdict::Severe => Icon::RAIN,
        Verdict::Cold { .. } => Icon::COLD,
        Verdict::Unknown(_) => Icon::INFO,
    };
    let words = match verdict.is_open() {
        _ if is_unknown && form.is_fetching_weather => "Checking the weather…".into(),
        _ if is_unknown => format!("{} cannot be booked just now: {verdict}.", area.name),
        true => format!("{} is open at {}: {verdict}.", area.name, sitting.time),
        false => format!("{} is closed at {}: {verdict}.", area.name, sitting.time),
    };
    let present = situation.weather.current.map(|reading| reading.in_words()).filter(|words| !words.is_empty());
    Some(html! {
        <div class="weather">
            { icon.view() }
            <div>
                <p role="status">{ words }</p>
                <p class="quiet">
                    { present.map(|words| format!("Now {words}. ")).unwrap_or_default() }
                    { situation.weather.provider.map(credit).unwrap_or_default() }
                </p>
            </div>
            if is_unknown && situation.weather.asked.is_some() {
                <button type="button" class="button" onclick={form.act.reform(|_| Action::RetryWeather)}>
                    { "Retry" }
                </button>
            }
        </div>
    })
}

fn credit(provider: Provider) -> Html {
    let link =
        |words: &'static str, href: &'static str| html! { <a {href} target="_blank" rel="noopener">{ words }</a> };
    let (licence, terms) = provider.licence();
    html! {
        <>
            { link(provider.attribution(), provider.credit().1) }
            { " (" }
            { link(licence, terms) }
            { "), summarised by us." }
        </>
    }
}
