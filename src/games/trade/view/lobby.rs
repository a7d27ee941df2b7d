//! The title card: choose an animal, or carry on as someone who has played before.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::parts::{face, picture};
use super::seat::Live;
use super::settings::Settings;
use crate::games::shared::ui::{Control, TitleCard};
use crate::games::trade::pictures::{self, ANIMALS};
use crate::games::trade::rules::{Action, World};
use crate::ui::{Tone, notice, typed};

/// Anyone earlier can still type their name.
const MOST_OFFERED: usize = 8;
const CONTROLS: &[Control] = &[
    Control { keys: &["Left", "Right"], picture: "static/images/trade/map.svg", does: "Explore" },
    Control { keys: &["Tap"], picture: "static/images/trade/bear.svg", does: "Collect" },
    Control { keys: &["Tap"], picture: "static/images/trade/parrot.svg", does: "Trade" },
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub session: Live,
    pub on_done: Callback<()>,
}

#[component]
pub fn Lobby(Props { session, on_done }: &Props) -> Html {
    let world = session.world();
    let animal = use_state(|| spare_animal(&world));
    let (name, refusal) = (use_state(String::new), use_state(|| None));
    let join = {
        let (session, on_done, refusal, image) =
            (session.clone(), on_done.clone(), refusal.setter(), pictures::address(&animal));
        Callback::from(move |name: String| {
            let (session, on_done, refusal, image) = (session.clone(), on_done.clone(), refusal.clone(), image.clone());
            spawn_local(async move {
                match session.send(Action::Join { name: name.clone(), image }).await {
                    Some(Ok(())) => {
                        session.pass_to(Some(name));
                        on_done.emit(());
                    }
                    outcome => refusal.set(outcome.and_then(Result::err)),
                }
            });
        })
    };
    let spare_name = spare_name(&world, &animal);
    let chosen_name = if name.trim().is_empty() { spare_name.clone() } else { (*name).clone() };
    let onsubmit = join.reform(move |event: SubmitEvent| {
        event.prevent_default();
        chosen_name.clone()
    });
    let oninput = move |event: InputEvent| name.set(typed(&event));
    let aim = "Collect three things to win a star. Find two, and trade for the third. Friends can join from another tab, or share this screen.";
    html! {
        <>
            <TitleCard game="trade" title="Trading Post" {aim} controls={CONTROLS}>
                <>{ returning(&world, &join) }</>
                <form class="stack" {onsubmit}>
                    <fieldset>
                        <legend>{ "Who will you be?" }</legend>
                        <div class="animals">{ for ANIMALS.map(|choice| animal_choice(choice, &animal)) }</div>
                    </fieldset>
                    <div class="sign-in">
                        <label class="field">{ "Name" }<input autocomplete="off" placeholder={spare_name} {oninput} /></label>
                        <button class="button primary">{ "Play" }</button>
                        if session.active(&world).is_some() {
                            <button type="button" class="button" onclick={on_done.reform(drop)}>{ "Back" }</button>
                        }
                    </div>
                    if let Some(refusal) = &*refusal {
                        { notice(Tone::Trouble, refusal.to_string()) }
                    }
                </form>
            </TitleCard>
            <Settings session={session.clone()} />
        </>
    }
}

/// The first animal that nobody has been.
fn spare_animal(world: &World) -> &'static str {
    let is_free = |animal: &&str| world.players.iter().all(|player| player.image != pictures::address(animal));
    ANIMALS.into_iter().find(is_free).unwrap_or(ANIMALS[0])
}

/// The animal's own name, with a number if someone is playing under it.
fn spare_name(world: &World, animal: &str) -> String {
    let numbered = (2..).map(|number| format!("{animal}{number}"));
    let is_free = |name: &String| world.named(name).is_none_or(|known| !world[known].is_present());
    [animal.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

fn animal_choice(animal: &'static str, chosen: &UseStateHandle<&'static str>) -> Html {
    let choose = chosen.setter();
    html! {
        <label class="choice">
            <input type="radio" name="animal" aria-label={animal} checked={**chosen == animal} onchange={move |_| choose.set(animal)} />
            { picture(animal) }
        </label>
    }
}

fn returning(world: &World, join: &Callback<String>) -> Html {
    let absent = world.players.iter().rev().filter(|player| !player.is_present() && !player.quest.wants.is_empty());
    let buttons = absent.take(MOST_OFFERED).map(|player| {
        let name = player.name.clone();
        let words = format!("Carry on as {name}");
        html! { <button class="button" onclick={join.reform(move |_| name.clone())}>{ face(player) }{ words }</button> }
    });
    html! { <div class="actions returning">{ for buttons }</div> }
}
