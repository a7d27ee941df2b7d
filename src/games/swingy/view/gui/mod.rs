//! The illustrated view. It draws the session's state and sends commands; it holds no rule.

mod battle;
mod cards;
mod heroes;
mod island;
mod new_hero;
mod pictures;
mod play;
mod props;
mod scenes;
mod sounds;
mod steering;

use web::platform::page;
use web::ui::{Tone, notice};
use yew::prelude::*;

use super::session::Request;
use crate::controller::{Place, Refusal};
use heroes::Heroes;
use new_hero::NewHeroForm;
use play::Play;
use props::Props;

#[component]
pub fn Gui(Props { state, ask, speaker }: &Props) -> Html {
    let send = ask.reform(Request::Command);
    let screen = match state.controller.place() {
        Place::Heroes => html! { <Heroes {state} {send} /> },
        Place::Creating(draft, mistakes) => {
            let spare_name = state.controller.roster().spare_name();
            html! { <NewHeroForm draft={draft.clone()} mistakes={mistakes.clone()} {spare_name} {send} /> }
        }
        Place::Playing(_) => html! { <Play {state} {ask} {speaker} /> },
    };
    // The pictures offer only what fits the moment, so `NotNow` is a second tap that came too late.
    let refusal = state.refusal.as_ref().filter(|refusal| !matches!(refusal, Refusal::NotNow(_)));
    // The button that was refused may be far down the page.
    use_effect_with(refusal.map(|_| state.clone()), |_| page::focus(".swingy .refusal"));
    html! {
        <>
            if let Some(refusal) = refusal {
                <div class="refusal" tabindex="-1">{ notice(Tone::Trouble, refusal.to_string()) }</div>
            }
            { screen }
        </>
    }
}
