//! Drives a [`Playback`] from the frame loop, the keyboard and the buttons.

use std::rc::Rc;

use kit::geometry::Direction;
use kit::platform::frames::FrameLoop;
use kit::platform::input::Key;
use kit::ui::use_keys;
use web::platform::page;
use yew::prelude::*;

use crate::rules::Playback;

/// Something that moves the timeline.
#[derive(Clone, Copy)]
pub enum Command {
    /// This many sixtieths of a second have passed.
    Frames(u32),
    PlayOrPause,
    /// Goes this many ticks on or back, and pauses.
    Step(isize),
    /// Goes to this moment, and pauses.
    Seek(usize),
    /// Goes to the start, and plays unless it was paused part of the way through.
    Restart,
    NextSpeed,
}

impl Reducible for Playback {
    type Action = Command;

    fn reduce(self: Rc<Self>, command: Command) -> Rc<Self> {
        let mut playback = *self;
        match command {
            Command::Frames(frames) => (0..frames).for_each(|_| playback.frame()),
            Command::PlayOrPause if self.is_playing() => playback.seek(self.moment()),
            Command::PlayOrPause => playback.play(),
            Command::Step(ticks) => playback.seek(self.moment().saturating_add_signed(ticks)),
            Command::Seek(moment) => playback.seek(moment),
            Command::Restart => {
                playback.seek(0);
                if self.is_playing() || self.is_over() {
                    playback.play();
                }
            }
            Command::NextSpeed => playback.speed = self.speed.next(),
        }
        Rc::new(playback)
    }
}

/// A playback of this many ticks, which starts by itself unless the visitor has asked for less motion.
#[hook]
pub fn use_playback(ticks: usize) -> (Playback, Callback<Command>) {
    let playback = use_reducer_eq(|| {
        let mut playback = Playback::new(ticks);
        if !page::prefers_reduced_motion() {
            playback.play();
        }
        playback
    });
    let command = use_callback(playback.dispatcher(), |command, playback| playback.dispatch(command));
    use_effect_with((playback.is_playing(), command.clone()), |(is_playing, command)| {
        let command = command.clone();
        let frames = is_playing.then(|| FrameLoop::start(move |frame| command.emit(Command::Frames(frame.steps))));
        move || drop(frames)
    });
    let by_key = command.clone();
    use_keys(move |key, _| command_for(key).map(|asked| by_key.emit(asked)).is_some());
    (*playback, command)
}

fn command_for(key: Key) -> Option<Command> {
    match key {
        Key::Space => Some(Command::PlayOrPause),
        Key::Move(Direction::Right) => Some(Command::Step(1)),
        Key::Move(Direction::Left) => Some(Command::Step(-1)),
        _ => None,
    }
}
