//! The cards that lie over a game when it is paused, and when it is over.

use yew::prelude::*;

use super::art::picture;
use super::play_props::Props;
use crate::games::spaceship::rules::Outcome;
use crate::ui::{Icon, button};

/// The button of either card that takes the keyboard's focus.
pub const MAIN_BUTTON: &str = ".spaceship .cover .primary";
const HOME: Icon = Icon("m3 11 9-8 9 8M6 9v11h12V9");

pub fn pause(on_resume: &Callback<()>, game: &Props) -> Html {
    let content = html! { <div class="napping">{ picture("how-to-fly") }</div> };
    card("Paused", content, (Icon::PLAY, "Keep playing", on_resume), game)
}

pub fn end(outcome: Outcome, game: &Props) -> Html {
    let (length, stars) = (game.setup.length, outcome.stars());
    let heading = match stars {
        _ if game.is_new_best && outcome.score() > 0 => "A new best score!",
        Outcome::MOST_STARS => "Amazing flying!",
        2 => "Great flying!",
        _ => "Good try!",
    };
    let star = |number| picture(if number < stars { "star" } else { "no-star" });
    let fact = |name: &str, words: String, number: i64| {
        html! { <div><dt>{ picture(name) }{ words }</dt><dd>{ number }</dd></div> }
    };
    let content = html! {
        <>
            <div class="stars" role="img" aria-label={format!("{stars} of {} stars", Outcome::MOST_STARS)}>
                { for (0..Outcome::MOST_STARS).map(star) }
            </div>
            <p class="result">{ "Score " }<strong>{ outcome.score() }</strong></p>
            <dl class="facts">
                { fact("bubble", "Popped".into(), outcome.bursts.into()) }
                { fact("crash", "Bumps".into(), outcome.crashes.into()) }
                if let Some(best) = game.book.records().best(length) {
                    { fact("trophy", format!("Best for {} {}", length.minutes(), length.unit()), best) }
                }
            </dl>
            { game.book.warning() }
        </>
    };
    card(heading, content, (Icon::RESTART, "Play again", &game.on_restart), game)
}

fn card(heading: &'static str, content: Html, main: (Icon, &'static str, &Callback<()>), game: &Props) -> Html {
    let (icon, words, on_go) = main;
    // Space may still be held for shooting when the card takes the focus.
    let onkeydown = |event: KeyboardEvent| {
        if event.repeat() && event.key() == " " {
            event.prevent_default();
        }
    };
    html! {
        <div class="cover">
            <section class="card" role="dialog" aria-label={heading} {onkeydown}>
                <h2>{ heading }</h2>
                { content }
                <div class="actions">
                    { button("button primary big", icon, words, on_go.reform(drop)) }
                    { button("button", HOME, "Menu", game.on_leave.reform(drop)) }
                </div>
            </section>
        </div>
    }
}
