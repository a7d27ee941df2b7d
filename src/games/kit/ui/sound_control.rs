//! The mute button and the volume slider.

use web::ui::{Icon, Shared, typed};
use yew::prelude::*;

use crate::platform::audio::Wave;
use crate::platform::audio::{Loudness, Note, Speaker};

const SOUNDING: Icon = Icon("M3 9v6h4l5 4V5L7 9zm13 0a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12");
const SILENT: Icon = Icon("M3 9v6h4l5 4V5L7 9zm13 0 6 6m0-6-6 6");
/// Played after a change, so that the new volume can be heard.
const SAMPLE: &[Note] = &[Note::new(Wave::Sine, 660.0, 0.2)];

/// The properties of [`SoundControl`].
#[derive(Properties, PartialEq)]
pub struct SoundControlProps {
    /// The game's speaker.
    pub speaker: Shared<Speaker>,
}

/// Sets the loudness of this game, and of every game opened afterwards.
#[component]
pub fn SoundControl(SoundControlProps { speaker }: &SoundControlProps) -> Html {
    let saved = use_state(|| Ok(()));
    let now = speaker.loudness();
    let set = {
        let speaker = speaker.clone();
        let saved = saved.setter();
        Callback::from(move |loudness| saved.set(speaker.set_loudness(loudness)))
    };
    let onclick = {
        let set = set.clone();
        let speaker = speaker.clone();
        move |_| {
            set.emit(Loudness { muted: !now.muted, ..now });
            speaker.play(SAMPLE);
        }
    };
    let oninput = set.reform(move |event: InputEvent| Loudness {
        volume: typed(&event).parse().unwrap_or(now.volume),
        muted: false,
    });
    let speaker = speaker.clone();
    html! {
        <div class="actions">
            <button class="button round" aria-label="Mute" aria-pressed={now.muted.to_string()} {onclick}>
                { if now.muted { SILENT } else { SOUNDING }.view() }
            </button>
            <input class="volume" type="range" aria-label="Volume" max="100" step="5" value={now.volume.to_string()}
                {oninput} onchange={move |_| speaker.play(SAMPLE)} />
            if let Err(why) = *saved {
                <small class="quiet" role="status">{ format!("The volume will not be remembered: {why}.") }</small>
            }
        </div>
    }
}
