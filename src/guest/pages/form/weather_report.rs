//! What the weather means for a party that would sit outside.

use base::t;
use markup::t_html;
use markup::{Icon, own_words};
use weather::{Provider, Verdict};
use wording::prelude::*;
use wording::{attribution, present_weather};
use yew::prelude::*;

use super::Choices;

/// Nothing, unless the chosen area is outside and keeps a place inside, or a forecast could reach the chosen time.
/// `retry` is shown where the weather was asked for and is not known.
pub fn view(form: &Choices<'_>, retry: Html) -> Option<Html> {
    let situation = &form.situation;
    let sitting = form.draft.sitting(situation).ok()?;
    let area = form.draft.area(situation).ok().filter(|area| area.outside && situation.reaches(area, sitting.date))?;
    if let Some(words) = form.promise() {
        return Some(html! { <div class="weather">{ Icon::SUN.view() }<p role="status">{ words }</p></div> });
    }
    let verdict = situation.verdict_in(area, sitting)?;
    let caveat = (area.fallback.is_some() && form.event_name().is_empty()).then(wording::terrace::no_place_inside);
    let is_unknown = matches!(verdict, Verdict::Unknown(_));
    let icon = match verdict {
        Verdict::Open { .. } | Verdict::Sheltered { .. } => Icon::SUN,
        Verdict::WetNow | Verdict::WetLater | Verdict::SnowNow | Verdict::SnowLater | Verdict::Thunderstorm => {
            Icon::RAIN
        }
        Verdict::Cold { .. } => Icon::COLD,
        Verdict::Unknown(_) => Icon::INFO,
    };
    let (area, time, weather) = (own_words(&area.name), sitting.time.shown(), verdict.in_words());
    let words = match verdict.is_open() {
        _ if is_unknown && form.is_fetching_weather => t!("Checking the weather…").into(),
        _ if is_unknown => t_html!("{area} cannot be booked just now: {weather}.", area, weather),
        true => t_html!("{area} is open at {time}: {weather}.", area, time, weather),
        false => t_html!("{area} is closed at {time}: {weather}.", area, time, weather),
    };
    let present = situation.weather.current.and_then(present_weather);
    Some(html! {
        <div class="weather">
            { icon.view() }
            <div>
                <p role="status">{ words }if let Some(caveat) = caveat { { " " }{ caveat } }</p>
                <p class="quiet">
                    if let Some(present) = present { { present }{ " " } }
                    { situation.weather.provider.map(credit).unwrap_or_default() }
                </p>
            </div>
            if is_unknown && situation.weather.asked.is_some() {
                { retry }
            }
        </div>
    })
}

fn credit(provider: Provider) -> Html {
    let link =
        |words: &'static str, href: &'static str| html! { <a {href} target="_blank" rel="noopener">{ words }</a> };
    let (licence, terms) = provider.licence();
    let source = link(attribution(provider), provider.credit().1);
    t_html!("{source} ({licence}), summarised by us.", source, licence = link(licence, terms))
}
