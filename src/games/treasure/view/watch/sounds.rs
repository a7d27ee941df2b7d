//! What a tick sounds like.

use kit::platform::audio::tunes::FANFARE;
use kit::platform::audio::{Note, Speaker};
use web::ui::Shared;
use yew::prelude::*;

use crate::rules::{Deed, Ending, Recording, Tick};
use kit::platform::audio::Wave;

const MUNCH: &[Note] = &[Note::new(Wave::Triangle, 392.0, 0.09), Note::new(Wave::Triangle, 587.0, 0.16).after(0.09)];
const FIRE: &[Note] = &[Note::new(Wave::Square, 880.0, 0.16).sliding_to(220.0).softened(0.3)];
const PUFF: &[Note] = &[Note::new(Wave::Sine, 200.0, 0.15).sliding_to(700.0)];
const SIGH: &[Note] = &[Note::new(Wave::Triangle, 330.0, 0.25), Note::new(Wave::Triangle, 262.0, 0.5).after(0.22)];

/// Sounds each tick that is played or stepped to. A jump along the timeline is silent.
#[hook]
pub fn use_sounds(speaker: &Shared<Speaker>, recording: &Shared<Recording>, moment: usize) {
    let before = use_mut_ref(|| 0);
    let speaker = speaker.clone();
    let recording = recording.clone();
    use_effect_with(moment, move |&moment| {
        let is_next = before.replace(moment) + 1 == moment;
        if let Some(sound) = recording.latest(moment).filter(|_| is_next).and_then(sound) {
            speaker.play(sound);
        }
    });
}

fn sound(tick: &Tick) -> Option<&'static [Note]> {
    match (tick.ending, tick.deed) {
        (Some(Ending::Success), _) => Some(FANFARE),
        (Some(_), _) => Some(SIGH),
        (_, Some(Deed::Ate(_))) => Some(MUNCH),
        (_, Some(Deed::Fired)) => Some(FIRE),
        (None, None) => tick.shot?.hit.map(|_| PUFF),
    }
}
