//! A hero at play: the scene or the island, beside their card.

use web::platform::page;
use yew::prelude::*;

use super::battle::BattleScene;
use super::cards::hero_card;
use super::island::island;
use super::props::Props;
use super::steering::{steering, use_stage_keys};
use super::{scenes, sounds};
use crate::console;
use crate::controller::Command;
use crate::rules::{Event, Hero, Stage};
use crate::view::session::Request;

#[component]
pub fn Play(Props { state, ask, speaker }: &Props) -> Html {
    let send = ask.reform(Request::Command);
    let act = send.reform(Command::Act);
    let hero = state.controller.hero();
    let mission = hero.and_then(|hero| hero.mission.as_ref()).filter(|_| state.before_battle.is_none());
    let stage = mission.map(|mission| mission.stage);

    use_stage_keys(stage, act.clone());
    use_effect_with((stage, state.before_battle.is_some()), |_| page::focus(".swingy [data-focus]"));
    use_effect_with((hero.map(|hero| hero.luck), state.events.last().cloned()), {
        let speaker = speaker.clone();
        let is_in_battle = state.before_battle.is_some();
        move |(_, event)| event.iter().filter(|_| !is_in_battle).for_each(|event| speaker.play(sounds::of(event)))
    });
    let Some(hero) = hero else { return Html::default() };

    let scene = match (&state.before_battle, mission) {
        (Some(before), _) => {
            let on_done = ask.reform(|()| Request::Watched);
            html! { <BattleScene hero={before} events={state.events.clone()} {speaker} {on_done} /> }
        }
        (None, None) if hero.fate.is_some() => scenes::farewell(hero, &send),
        (None, None) => scenes::camp(hero, state.events.contains(&Event::Won), &act),
        (None, Some(mission)) => match (mission.stage, mission.foe()) {
            (Stage::Choosing(found), _) => scenes::find(hero, found, &act),
            (_, Some(foe)) => scenes::meeting(hero, foe, &act),
            (_, None) => island(hero, mission, &act),
        },
    };
    html! {
        <div class="play">
            <div>{ scene }</div>
            <div class="stack">
                if let Some(mission) = mission.filter(|mission| mission.stage == Stage::Walking) {
                    { steering(hero, mission, &act) }
                    <p class="caption" role="status">{ caption(hero, &state.events) }</p>
                }
                // During a battle, the card would give its end away.
                { hero_card(state.before_battle.as_deref().unwrap_or(hero)) }
            </div>
        </div>
    }
}

fn caption(hero: &Hero, events: &[Event]) -> String {
    events.last().map_or("Reach the beach!".into(), |event| console::event(hero, event).text)
}
