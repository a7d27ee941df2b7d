//! What the game sounds like to the player who has the screen.

use kit::platform::audio::{Note, Speaker, tunes};
use kit::transcript::Voice;
use web::ui::Shared;
use yew::prelude::*;

use crate::rules::Player;
use kit::platform::audio::Wave;

const POP: &[Note] = &[Note::new(Wave::Sine, 420.0, 0.09).sliding_to(840.0).softened(0.7)];
const DOORBELL: &[Note] = &[Note::chime(784.0, 0), Note::chime(622.0, 2)];

/// How a player stood at one render.
#[derive(Clone, PartialEq)]
struct Standing {
    name: String,
    told: usize,
    stars: u32,
    carried: usize,
}

/// Plays one sound for all that has happened since the last render. Passing the screen on is silent.
#[hook]
pub fn use_sounds(speaker: Shared<Speaker>, player: &Player) {
    let now = Standing { name: player.name.clone(), told: player.told, stars: player.stars, carried: player.bag.len() };
    let before = use_mut_ref(|| now.clone());
    let sound = since(&before.borrow(), player);
    use_effect_with(now, move |now| {
        before.replace(now.clone());
        speaker.play(sound);
    });
}

fn since(before: &Standing, player: &Player) -> &'static [Note] {
    let was_told = |voice| player.told_since(before.told).any(|line| line.voice == voice);
    let by_importance = [
        (player.stars > before.stars, tunes::FANFARE),
        (was_told(Voice::Trouble), tunes::KNOCK),
        (was_told(Voice::Question), DOORBELL),
        (was_told(Voice::Good), tunes::CHEER),
        (player.bag.len() != before.carried, POP),
        (was_told(Voice::Heading), tunes::STEP),
    ];
    let due = by_importance.into_iter().find(|&(has_happened, _)| has_happened && before.name == player.name);
    due.map_or(&[], |(_, sound)| sound)
}
