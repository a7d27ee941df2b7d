//! The buttons and the timeline under the canvas.

use web::ui::{Icon, typed};
use yew::prelude::*;

use super::playback::Command;
use crate::rules::Speed;

const STEP: Icon = Icon("M5 5v14l10-7zm14 0v14");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub moment: usize,
    pub ticks: usize,
    pub is_playing: bool,
    pub speed: Speed,
    pub command: Callback<Command>,
}

#[component]
pub fn Transport(props: &Props) -> Html {
    let &Props { moment, ticks, is_playing, speed, ref command } = props;
    let button = |class: &'static str, icon: Icon, name: &'static str, asked: Command| {
        html! {
            <button {class} aria-label={name} title={name} onclick={command.reform(move |_| asked)}>
                { icon.view() }
            </button>
        }
    };
    let (icon, name) = if is_playing { (Icon::PAUSE, "Pause") } else { (Icon::PLAY, "Play") };
    let times = format!("{}×", speed.times());
    let oninput = command.reform(move |event: InputEvent| Command::Seek(typed(&event).parse().unwrap_or(moment)));
    html! {
        <div class="transport">
            { button("button round", Icon::RESTART, "Restart", Command::Restart) }
            { button("button primary big", icon, name, Command::PlayOrPause) }
            { button("button round", STEP, "Step", Command::Step(1)) }
            <button class="button round" aria-label={format!("Speed {times}")} title="Speed"
                onclick={command.reform(|_| Command::NextSpeed)}>{ times.clone() }</button>
            <div class="timeline">
                <input type="range" aria-label="Timeline" aria-valuetext={format!("Tick {moment} of {ticks}")}
                    max={ticks.to_string()} value={moment.to_string()} {oninput} />
                // As wide as it will ever be, so that the slider stays still under a finger.
                <span style={format!("min-width:{}ch", 2 * ticks.to_string().len() + 2)}>
                    { format!("{moment} / {ticks}") }
                </span>
            </div>
        </div>
    }
}
