//! The moments that wait for a choice: before a mission, at a villain, at an artifact, and at the end.

use web::ui::Icon;
use yew::prelude::*;

use super::cards::{gauge, mood, stats};
use super::pictures::{self, picture, portrait};
use crate::console::{self, epitaph};
use crate::controller::Command;
use crate::rules::{Action, Artifact, Event, Hero, Named, NewHero, Villain};

pub fn camp(hero: &Hero, has_just_won: bool, act: &Callback<Action>) -> Html {
    let side = hero.level().map_side();
    let title = if has_just_won { "Mission won!".into() } else { format!("{} is ready", hero.name) };
    html! {
        <section key="camp" class="scene card">
            <div class={classes!("arena", "shore", has_just_won.then_some("cheering"))}>
                if has_just_won {
                    { picture("party") }{ portrait(hero.class) }{ picture("trophy") }
                } else {
                    { portrait(hero.class) }
                }
            </div>
            <h2 id="scene-title">{ title }</h2>
            <p>{ format!("The next island is {side} squares across. Missions won: {}.", hero.missions_won) }</p>
            <div class="actions">
                <button class="button primary big" data-focus="" aria-describedby="scene-title"
                    onclick={act.reform(|_| Action::Start)}>{ picture("boat") }{ "Start mission" }</button>
            </div>
        </section>
    }
}

pub fn meeting(hero: &Hero, foe: Villain, act: &Callback<Action>) -> Html {
    let odds = hero.odds_against(foe);
    html! {
        <section key="meeting" class="scene card meeting">
            <div class="arena">{ portrait(hero.class) }{ portrait(foe.species) }</div>
            <h2 tabindex="-1" data-focus="">{ console::event(hero, &Event::Met(foe)).text }</h2>
            <div class="sides">
                <p><strong>{ &hero.name }</strong>{ stats(hero.stats()) }</p>
                <p>
                    <strong>{ format!("{}, power {}", foe.species.title(), foe.power) }</strong>
                    { stats(foe.fighter().stats) }
                </p>
            </div>
            <p class={classes!("odds", mood(odds))}>
                { picture(mood(odds)) }
                <span><b>{ odds.to_string() }</b>{ " chance to win" }</span>
                { gauge(odds.percent(), 100) }
            </p>
            <div class="actions">
                { choice("Fight", picture("attack"), mood(odds) == "easy", act.reform(|_| Action::Fight)) }
                { choice("Run", picture("run"), mood(odds) != "easy", act.reform(|_| Action::Run)) }
            </div>
            <p class="quiet">{ "Running works half the time." }</p>
        </section>
    }
}

pub fn find(hero: &Hero, found: Artifact, act: &Callback<Action>) -> Html {
    let slot = found.slot;
    let gain = hero.gear.gain_from(found);
    let card = |heading: &'static str, artifact: Option<Artifact>| {
        let bonus = format!("+{} {}", artifact.map_or(0, Artifact::bonus), slot.raises());
        html! {
            <p class="artifact">
                <small>{ heading }</small>
                { artifact.map_or(html! { <span class="bare" /> }, pictures::artifact) }
                <strong>{ artifact.map_or(format!("No {}", slot.name()), |artifact| artifact.name().into()) }</strong>
                <span>{ pictures::stat(slot) }{ bonus }</span>
            </p>
        }
    };
    let verdict = match gain {
        1.. => format!("It is better by {gain}."),
        0 => "It is just as good as yours.".into(),
        _ => format!("Yours is better by {}.", -gain),
    };
    html! {
        <section key="find" class="scene card">
            <div class="arena cheering">
                { picture("sparkles") }{ pictures::artifact(found) }{ picture("sparkles") }
            </div>
            <h2 tabindex="-1" data-focus="">{ "You found an artifact!" }</h2>
            <div class="sides">{ card("Found", Some(found)) }{ card("Yours", hero.gear.get(slot)) }</div>
            <p>{ verdict }</p>
            <div class="actions">
                { choice("Keep", Icon::TICK.view(), gain > 0, act.reform(|_| Action::Keep)) }
                { choice("Leave", Icon::CLOSE.view(), gain <= 0, act.reform(|_| Action::Leave)) }
            </div>
        </section>
    }
}

pub fn farewell(hero: &Hero, send: &Callback<Command>) -> Html {
    html! {
        <section key="farewell" class="scene card">
            <div class="arena night">{ picture("star") }{ portrait(hero.class) }{ picture("trophy") }</div>
            <h2 tabindex="-1" data-focus="">{ format!("{} joins the hall of fame", hero.name) }</h2>
            <p>{ epitaph(hero) }</p>
            <div class="actions">
                <button class="button primary big" onclick={send.reform(|_| Command::Draft(NewHero::default()))}>
                    { Icon::PLUS.view() }{ "New hero" }
                </button>
                <button class="button big" onclick={send.reform(|_| Command::Heroes)}>{ "Hall of fame" }</button>
            </div>
        </section>
    }
}

/// A button whose key is its first letter. The wiser of two is drawn as the main one.
fn choice(label: &'static str, icon: Html, is_wiser: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button
            class={classes!("button", "big", is_wiser.then_some("primary"))}
            aria-keyshortcuts={&label[..1]}
            {onclick}
        >
            { icon }{ label }<kbd aria-hidden="true">{ &label[..1] }</kbd>
        </button>
    }
}
