//! The first screen: the title card, the saved heroes and the hall of fame.

use kit::platform::input::Cover;
use kit::ui::{Control, TitleCard, use_fresh_press};
use web::platform::page;
use web::ui::{Confirm, Icon, Shared, setter};
use yew::prelude::*;

use super::cards::name_plate;
use super::pictures::picture;
use crate::console::epitaph;
use crate::controller::Command;
use crate::rules::{Hero, NewHero};
use crate::view::session::State;

const CONTROLS: &[Control] = &[
    Control { keys: &["Left", "Up", "Down", "Right"], picture: "static/images/swingy/compass.svg", does: "Walk" },
    Control { keys: &["F"], picture: "static/images/swingy/attack.svg", does: "Fight" },
    Control { keys: &["R"], picture: "static/images/swingy/run.svg", does: "Run" },
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Shared<State>,
    pub send: Callback<Command>,
}

#[component]
pub fn Heroes(Props { state, send }: &Props) -> Html {
    use_effect_with((), |()| page::restart());
    let retiring = use_state(|| None::<Hero>);
    use_fresh_press(retiring.is_some(), Cover::Spot);
    let set_retiring = setter(&retiring);
    let roster = state.controller.roster();
    let (living, famous): (Vec<_>, _) = (roster.living().collect(), roster.hall_of_fame());
    html! {
        <>
            <TitleCard game="swingy" title="Swingy" controls={CONTROLS}
                aim="Lead your hero from the middle of the island to the beach. Villains hide in the woods!">
                if !living.is_empty() {
                    <ul class="saved" aria-label="Your heroes">
                        { for living.iter().map(|hero| saved(hero, send, &set_retiring)) }
                    </ul>
                }
                <button class={classes!("button", "big", living.is_empty().then_some("primary"))}
                    onclick={send.reform(|_| Command::Draft(NewHero::default()))}>
                    { Icon::PLUS.view() }{ "New hero" }
                </button>
            </TitleCard>
            if !famous.is_empty() {
                <section class="hall stack">
                    <h2>{ picture("trophy") }{ "Hall of fame" }</h2>
                    <ol>
                        for hero in famous {
                            <li class="card">{ name_plate(hero) }<p class="quiet">{ epitaph(hero) }</p></li>
                        }
                    </ol>
                </section>
            }
            if let Some(hero) = retiring.as_ref().filter(|hero| roster.has(hero)) {
                { confirm_retiring(hero, send, set_retiring.reform(|()| None)) }
            }
        </>
    }
}

fn saved(hero: &Hero, send: &Callback<Command>, set_retiring: &Callback<Option<Hero>>) -> Html {
    let id = hero.id;
    let asked_about = hero.clone();
    html! {
        <li key={id.0}>
            <button class="pick" onclick={send.reform(move |_| Command::Select(id))}>
                { name_plate(hero) }
                <span class="button primary">{ if hero.mission.is_some() { "Go on" } else { "Play" } }</span>
            </button>
            <button class="retire" aria-label={format!("Retire {}", hero.name)} title="Retire to the hall of fame"
                onclick={set_retiring.reform(move |_| Some(asked_about.clone()))}>{ Icon::CLOSE.view() }</button>
        </li>
    }
}

fn confirm_retiring(hero: &Hero, send: &Callback<Command>, close: Callback<()>) -> Html {
    let id = hero.id;
    let send = send.clone();
    let on_yes = close.reform(move |()| send.emit(Command::Retire(id)));
    html! {
        <Confirm title={format!("Retire {}?", hero.name)} yes="Retire" on_no={close} {on_yes}>
            <p>{ "They will go to the hall of fame, and cannot be played again." }</p>
        </Confirm>
    }
}
