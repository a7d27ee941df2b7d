//! Counts frames, and so says which moment of a recording is on screen.

/// Ticks fall on frames 10, 20, 30 and so on, counted from 1.
const FRAMES_PER_TICK: usize = 10;

/// How many of the run's frames pass in one of the screen's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

impl Speed {
    /// Six ticks a second.
    pub const NORMAL: Self = Self(1);

    /// Twice as fast, and after the fastest, normal again.
    pub fn next(self) -> Self {
        if self.0 < 8 { Self(self.0 * 2) } else { Self::NORMAL }
    }

    /// How many times faster than normal.
    pub fn times(self) -> usize {
        self.0
    }
}

/// A place on the timeline, and whether it is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    frames: usize,
    ticks: usize,
    is_playing: bool,
    /// How fast it plays.
    pub speed: Speed,
}

impl Playback {
    /// Paused before the first of this many ticks.
    pub fn new(ticks: usize) -> Self {
        Self { frames: 0, ticks, is_playing: false, speed: Speed::NORMAL }
    }

    /// How many ticks have happened.
    pub fn moment(self) -> usize {
        self.frames / FRAMES_PER_TICK
    }

    /// How much of the wait for the next tick has passed, from 0 up to 1. Only pictures use it.
    pub fn phase(self) -> f64 {
        (self.frames % FRAMES_PER_TICK) as f64 / FRAMES_PER_TICK as f64
    }

    /// Whether frames move it.
    pub fn is_playing(self) -> bool {
        self.is_playing
    }

    /// Whether the last tick has happened.
    pub fn is_over(self) -> bool {
        self.moment() == self.ticks
    }

    /// One frame of the screen passes.
    pub fn frame(&mut self) {
        if self.is_playing {
            self.frames += self.speed.0;
            if self.moment() >= self.ticks {
                self.seek(self.ticks);
            }
        }
    }

    /// Plays on, or from the start if it is over.
    pub fn play(&mut self) {
        if self.is_over() {
            self.seek(0);
        }
        self.is_playing = true;
    }

    /// Pauses exactly on a moment.
    pub fn seek(&mut self, moment: usize) {
        self.frames = moment.min(self.ticks) * FRAMES_PER_TICK;
        self.is_playing = false;
    }
}
