//! The cards that lie over a game when it is paused, when it is about to be given up, and when it is over.

use kit::platform::input::Cover;
use kit::ui::use_fresh_press;
use web::ui::{Icon, button};
use yew::prelude::*;

use super::art::picture;
use super::play_props::Props;
use crate::rules::Outcome;

/// The button of any card that takes the keyboard's focus.
pub const MAIN_BUTTON: &str = ".spaceship .cover .primary";
const HOME: Icon = Icon("m3 11 9-8 9 8M6 9v11h12V9");

pub fn pause(on_resume: &Callback<()>, game: &Props) -> Html {
    waiting_card("Paused", on_resume, menu(game))
}

pub fn restart(on_resume: &Callback<()>, game: &Props) -> Html {
    waiting_card(
        "Start again?",
        on_resume,
        button("button", Icon::RESTART, "Start again", game.on_restart.reform(drop)),
    )
}

fn waiting_card(heading: &'static str, on_resume: &Callback<()>, other: Html) -> Html {
    let resume = button("button primary big", Icon::PLAY, "Keep playing", on_resume.reform(drop));
    html! {
        <Card {heading} cover={Cover::Nothing}>
            <div class="napping">{ picture("how-to-fly") }</div>
            <div class="actions">{ resume }{ other }</div>
        </Card>
    }
}

pub fn end(outcome: Outcome, game: &Props) -> Html {
    let length = game.setup.length;
    let stars = outcome.stars();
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
    html! {
        <Card {heading} cover={Cover::Everything}>
            <div class="stars" role="img" aria-label={format!("{stars} of {} stars", Outcome::MOST_STARS)}>
                { for (0..Outcome::MOST_STARS).map(star) }
            </div>
            <p class="result">{ "Score " }<strong>{ outcome.score() }</strong></p>
            <dl class="facts">
                { fact("bubble", "Popped".into(), outcome.bursts.into()) }
                { fact("crash", "Bumps".into(), outcome.crashes.into()) }
                if let Some(best) = game.book.records().trophy(length) {
                    { fact("trophy", format!("Best for {} {}", length.minutes(), length.unit()), best) }
                }
            </dl>
            { game.book.warning() }
            <div class="actions">
                { button("button primary big", Icon::RESTART, "Play again", game.on_restart.reform(drop)) }
                { menu(game) }
            </div>
        </Card>
    }
}

fn menu(game: &Props) -> Html {
    button("button", HOME, "Menu", game.on_leave.reform(drop))
}

#[derive(Properties, PartialEq)]
struct CardProps {
    heading: &'static str,
    cover: Cover,
    children: Html,
}

/// A finger may still be tapping, or Space still be held, to shoot when a card comes up.
#[component]
fn Card(CardProps { heading, cover, children }: &CardProps) -> Html {
    use_fresh_press(*cover, *cover);
    html! {
        <div class="cover">
            <section class="card" role="dialog" aria-label={*heading}>
                <h2>{ *heading }</h2>{ children.clone() }
            </section>
        </div>
    }
}
