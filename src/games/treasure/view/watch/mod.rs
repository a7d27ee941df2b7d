//! Watching a run: the canvas, its controls, and the numbers beside it.

mod chart;
mod end_card;
mod playback;
mod scene;
mod sounds;
mod trace;
mod transport;

use kit::geometry::Direction;
use kit::platform::input::Cover;
use kit::ui::{SoundControl, arrow, use_fresh_press};
use web::ui::{Icon, Shared, link};
use yew::prelude::*;

use self::chart::EnergyChart;
use self::playback::{Command, use_playback};
use self::trace::Trace;
use self::transport::Transport;
use super::address::Address;
use super::kit::{Art, Kit};
use super::painter::use_painter;
use super::tomb_files::TombFiles;
use crate::rules::catalogue::Shipped;
use crate::rules::{Aim, Deed, Recording, Tick, Tomb};

#[derive(Properties, PartialEq)]
pub struct ScreenProps {
    pub kit: Shared<Kit>,
    pub tomb: Shared<Tomb>,
    /// The shipped tomb that the end card leads to. Without one it leads to the editor.
    pub following: Option<&'static Shipped>,
}

/// A tomb's run, with ways to change it and pass it on.
#[component]
pub fn WatchScreen(ScreenProps { kit, tomb, following }: &ScreenProps) -> Html {
    let recording = use_memo(tomb.clone(), |tomb| Shared::new(Recording::of(Tomb::clone(tomb))));
    let editor = Address::edit(tomb);
    let next = match following {
        Some(following) => {
            link("button primary", arrow(Direction::Right), "Next tomb", Address::Shipped(following).href())
        }
        None => link("button primary", Icon::EDIT, "Change it", editor.href()),
    };
    html! {
        <Watch kit={kit.clone()} recording={(*recording).clone()} {next}>
            { link("button", Icon::EDIT, "Edit this tomb", editor.href()) }
            <TombFiles tomb={tomb.clone()} />
        </Watch>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kit: Shared<Kit>,
    pub recording: Shared<Recording>,
    /// The main button of the end card.
    pub next: Html,
    /// Called each time that the last tick is reached.
    #[prop_or_default]
    pub on_end: Callback<()>,
    /// Shown under the numbers.
    pub children: Html,
}

/// Plays a recording.
#[component]
pub fn Watch(Props { kit, recording, next, on_end, children }: &Props) -> Html {
    let (playback, command) = use_playback(recording.ticks().len());
    let moment = playback.moment();
    sounds::use_sounds(&kit.speaker, recording, moment);
    use_fresh_press(playback.is_over(), Cover::Spot);
    let on_end = on_end.clone();
    use_effect_with(playback.is_over(), move |&is_over| {
        if is_over {
            on_end.emit(());
        }
    });
    let shown = recording.clone();
    let canvas = use_painter(kit, move |painter| scene::paint(painter, &shown, playback));
    let (art, story) = match recording.latest(moment) {
        Some(tick) => (subject(tick), tick.story()),
        None => (Art::Player, "She is waiting for the first tick."),
    };
    let description =
        format!("The tomb. She is at {}, with {} energy.", recording.player(moment), recording.energy(moment));
    html! {
        <div class="screen">
            <div class="main">
                <div class="stage">
                    <canvas ref={canvas} role="img" aria-label={description} />
                    if playback.is_over() {
                        { end_card::view(recording, next.clone(), command.reform(|_| Command::Restart)) }
                    }
                </div>
                <p class="story" role="status">{ art.view() }{ story }</p>
                <Transport {moment} ticks={recording.ticks().len()} is_playing={playback.is_playing()}
                    speed={playback.speed} command={command.clone()} />
            </div>
            <div class="stack">
                <EnergyChart recording={recording.clone()} {moment} />
                <Trace recording={recording.clone()} {moment} />
                { children.clone() }
                <SoundControl speaker={kit.speaker.clone()} />
            </div>
        </div>
    }
}

/// A picture of what is on her mind, for a child who cannot read the line beside it.
fn subject(tick: &Tick) -> Art {
    match (tick.deed, tick.step) {
        (Some(Deed::Fired), _) => Art::Shot,
        (Some(Deed::Ate(_)), _) | (_, Some((Aim::Sandwich, _))) => Art::Sandwich,
        (_, Some((Aim::Zombie | Aim::ZombieWhileHungry, _))) => Art::Zombie,
        (_, Some((Aim::Treasure, _))) => Art::Treasure,
        (_, None) => Art::Player,
    }
}
