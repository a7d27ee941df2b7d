//! The card that says how a run ended.

use base::text::count;
use kit::geometry::Point;
use web::ui::{Icon, button};
use yew::prelude::*;

use crate::rules::{Ending, Recording, Tomb};
use crate::view::kit::Art;

const CUT_SHORT: &str = "The timeline ends here, and the run does not. The hoa-hari tool runs all of it.";

pub fn view(recording: &Recording, next: Html, replay: Callback<MouseEvent>) -> Html {
    let (art, headline) = match recording.ending() {
        Some(Ending::Success) => (Art::Treasure, "Treasure!"),
        Some(Ending::MetZombie) => (Art::Zombie, "A zombie!"),
        Some(Ending::NoZombie) => (Art::Player, "Nobody to chase"),
        Some(Ending::NoSandwich | Ending::Exhausted) => (Art::Sandwich, "Too hungry to go on"),
        None => (Art::Player, "Still walking"),
    };
    let ticks = recording.ticks().len();
    let figures = format!("{}, energy {}", count(ticks, "tick", "ticks"), recording.energy(ticks));
    // The card lies on the canvas, where she is not: to one side on a wide screen, and above or below on a small one.
    let Point { x, y } = recording.player(ticks);
    let side = if x < Tomb::WIDTH / 2.0 { "on-right" } else { "on-left" };
    let half = if y < Tomb::HEIGHT / 2.0 { "below" } else { "above" };
    html! {
        <section class={classes!("card", "end-card", side, half)} aria-label="How it ended">
            { art.view() }
            <div>
                <h2>{ headline }</h2>
                <p>{ if recording.ending().is_some() { figures } else { CUT_SHORT.into() } }</p>
            </div>
            <div class="actions">{ next }{ button("button", Icon::PLAY, "Watch again", replay) }</div>
        </section>
    }
}
