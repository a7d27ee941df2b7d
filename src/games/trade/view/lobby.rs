//! The title card: choose an animal, or carry on as someone who has played before.

use kit::platform::input::Cover;
use kit::ui::{Control, TitleCard, use_fresh_press};
use wasm_bindgen_futures::spawn_local;
use web::ui::{Dialog, Tone, notice, setter, typed};
use yew::prelude::*;

use super::parts::{face, picture};
use super::seat::Live;
use super::settings::Settings;
use crate::pictures::{self, ANIMALS};
use crate::rules::{Action, World};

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
    /// The way to bring friends in.
    pub children: Html,
}

#[component]
pub fn Lobby(Props { session, on_done, children }: &Props) -> Html {
    let world = session.world();
    let chosen = use_state(|| None);
    let animal = chosen.unwrap_or_else(|| spare_animal(&world));
    // The name of someone who has left, until the child says whether that is them.
    let namesake = use_state(|| None::<String>);
    use_fresh_press(namesake.is_some(), Cover::Spot);
    let name = use_state(String::new);
    let refusal = use_state(|| None);
    let join = {
        let session = session.clone();
        let on_done = on_done.clone();
        let refusal = refusal.setter();
        let image = pictures::address(animal);
        Callback::from(move |name: String| {
            let session = session.clone();
            let on_done = on_done.clone();
            let refusal = refusal.clone();
            let image = image.clone();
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
    let spare_name = world.spare_name(animal);
    let chosen_name = if name.trim().is_empty() { spare_name.clone() } else { (*name).clone() };
    let known = world.named(&chosen_name).map(|known| &world[known]).filter(|known| known.can_carry_on());
    let play = match known.map(|known| known.name.clone()) {
        Some(known) => setter(&namesake).reform(move |()| Some(known.clone())),
        None => join.reform(move |()| chosen_name.clone()),
    };
    let onsubmit = play.reform(|event: SubmitEvent| event.prevent_default());
    let oninput = move |event: InputEvent| name.set(typed(&event));
    let aim = "Collect three things to win a star. Find two, and trade for the third.";
    html! {
        <>
            <TitleCard game="trade" title="Trading Post" {aim} controls={CONTROLS}>
                <div class="actions returning">{ returning(&world, &join) }<>{ children.clone() }</></div>
                <form class="stack" {onsubmit}>
                    <fieldset>
                        <legend>{ "Who will you be?" }</legend>
                        <div class="animals">
                            { for ANIMALS.map(|choice| animal_choice(choice, choice == animal, setter(&chosen))) }
                        </div>
                    </fieldset>
                    <div class="sign-in">
                        <label class="field">
                            { "Name" }<input autocomplete="off" placeholder={spare_name} {oninput} />
                        </label>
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
            if session.files.is_some() {
                <Settings session={session.clone()} />
            }
            if let Some(name) = &*namesake {
                { is_that_you(name, world.spare_name(name), &join, setter(&namesake).reform(|()| None)) }
            }
        </>
    }
}

/// The first animal that nobody has been.
fn spare_animal(world: &World) -> &'static str {
    let is_free = |animal: &&str| world.players.iter().all(|player| player.image != pictures::address(animal));
    ANIMALS.into_iter().find(is_free).unwrap_or(ANIMALS[0])
}

fn is_that_you(name: &str, spare_name: String, join: &Callback<String>, on_close: Callback<()>) -> Html {
    let choice = |words: String, name: String| {
        let join = join.clone();
        html! { <button class="button" onclick={on_close.reform(move |_| join.emit(name.clone()))}>{ words }</button> }
    };
    html! {
        <Dialog title={format!("{name} has played here before")} on_close={&on_close}>
            <div class="item-choices">
                { choice(format!("I am new. Call me {spare_name}"), spare_name) }
                { choice(format!("I am {name}. Carry on"), name.into()) }
            </div>
        </Dialog>
    }
}

fn animal_choice(animal: &'static str, checked: bool, choose: Callback<Option<&'static str>>) -> Html {
    html! {
        <label class="choice">
            <input
                type="radio"
                name="animal"
                aria-label={animal}
                {checked}
                onclick={choose.reform(move |_| Some(animal))}
            />
            { picture(animal) }
        </label>
    }
}

fn returning(world: &World, join: &Callback<String>) -> Html {
    let absent = world.players.iter().rev().filter(|player| player.can_carry_on());
    let buttons = absent.take(MOST_OFFERED).map(|player| {
        let name = player.name.clone();
        let words = format!("Carry on as {name}");
        html! { <button class="button" onclick={join.reform(move |_| name.clone())}>{ face(player) }{ words }</button> }
    });
    buttons.collect()
}
