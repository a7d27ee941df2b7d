//! A battle, played back blow by blow. It was decided and saved before the first one is shown.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use kit::platform::audio::Speaker;
use kit::platform::input::Cover;
use kit::ui::use_fresh_press;
use web::platform::page;
use web::ui::{Icon, Shared};
use yew::prelude::*;

use super::cards::gauge;
use super::pictures::{picture, portrait};
use super::sounds;
use crate::console;
use crate::rules::{Blow, Event, Hero, Luck, Named, Side};

const BLOW_MS: u32 = 700;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// As they went in.
    pub hero: Rc<Hero>,
    pub events: Vec<Event>,
    pub speaker: Shared<Speaker>,
    pub on_done: Callback<()>,
}

#[component]
pub fn BattleScene(Props { hero, events, speaker, on_done }: &Props) -> Html {
    let fought = events.iter().enumerate().find_map(|(index, event)| match event {
        Event::Fought(foe, battle) => Some((*foe, battle, &events[index..])),
        _ => None,
    });
    let blows = fought.map_or(&[][..], |(_, battle, _)| &battle.blows);
    // Step 0 is the face-off, step n is the nth blow, and the step after the last blow is the outcome.
    let end = blows.len() + 1;
    let step = use_state(|| if page::prefers_reduced_motion() { end } else { 0 });
    let shown = &blows[..blows.len().min(*step)];
    let is_over = *step == end;
    let latest = shown.last().filter(|_| !is_over);
    // Skip becomes Continue.
    use_fresh_press(is_over, if is_over { Cover::Everything } else { Cover::Nothing });
    use_effect_with(*step, {
        let next = step.setter();
        let speaker = speaker.clone();
        let sound = if is_over { sounds::of_outcome(events) } else { latest.map_or(&[][..], sounds::of_blow) };
        move |&now| {
            speaker.play(sound);
            let timer = (now < end).then(|| Timeout::new(BLOW_MS, move || next.set(now + 1)));
            move || drop(timer)
        }
    });
    let Some((foe, battle, aftermath)) = fought else { return Html::default() };

    let loser = is_over.then_some(if battle.is_won() { Side::Villain } else { Side::Hero });
    let fighter = |side, picture| fighter(side, picture, latest, loser, *step);
    let words = |event| console::event(hero, event).text;
    let title = if is_over { aftermath.first() } else { events.first().filter(|event| **event == Event::Caught) };
    let skip = step.setter();
    let onclick = if is_over { on_done.reform(drop) } else { Callback::from(move |_| skip.set(end)) };
    html! {
        <section class="scene card battle">
            <div class="arena">
                { fighter(Side::Hero, portrait(hero.class)) }{ fighter(Side::Villain, portrait(foe.species)) }
            </div>
            <div class="sides">
                { health(&hero.name, shown.last().map(|blow| blow.hero_left), hero.stats().hit_points) }
                { health(
                    &foe.species.title(),
                    shown.last().map(|blow| blow.villain_left),
                    foe.fighter().stats.hit_points,
                ) }
            </div>
            <h2 aria-live="polite">{ title.map_or("Battle!".into(), words) }</h2>
            <div class="actions">
                <button class={classes!("button", "big", is_over.then_some("primary"))} data-focus="" {onclick}>
                    { if is_over { "Continue" } else { "Skip" } }{ Icon("m6 6 6 6-6 6m7-12 6 6-6 6").view() }
                </button>
            </div>
            <ul class="rewards" aria-live="polite">
                for event in aftermath.iter().skip(1).filter(|_| is_over) {
                    <li>{ picture(if matches!(event, Event::Rose(_)) { "party" } else { "star" }) }{ words(event) }</li>
                }
            </ul>
            <ol class="blows" aria-label="Blows, latest first" tabindex="0">
                for blow in shown.iter().rev() {
                    <li>{ console::blow(hero, foe, blow) }</li>
                }
            </ol>
        </section>
    }
}

fn fighter(side: Side, portrait: Html, latest: Option<&Blow>, loser: Option<Side>, step: usize) -> Html {
    let pose = match (latest, loser) {
        (Some(blow), _) if blow.by == side => "striking",
        (Some(blow), _) if blow.luck != Luck::Blocked => "struck",
        (_, Some(loser)) if loser == side => "beaten",
        (_, Some(_)) => "cheering",
        _ => "ready",
    };
    // A new key makes a new element, which plays its animation from the start.
    html! {
        <span key={format!("{side:?}{step}")} class="fighter" data-pose={pose}>
            { portrait }
            if let Some(blow) = latest.filter(|blow| blow.by != side) {
                <span class={classes!("burst", (blow.luck == Luck::Double).then_some("double"))} aria-hidden="true">
                    if blow.luck == Luck::Blocked {
                        { picture("defence") }
                    } else {
                        { picture("hit") }<b>{ format!("−{}", blow.damage) }</b>
                    }
                </span>
            }
        </span>
    }
}

fn health(name: &str, left: Option<u32>, full: u32) -> Html {
    let left = left.unwrap_or(full);
    html! {
        <p class="health">
            <strong>{ name }</strong>
            <span>{ picture("heart") }{ format!("{left} of {full}") }</span>
            { gauge(left, full) }
        </p>
    }
}
