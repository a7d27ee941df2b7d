//! Turns the frames of a screen, at any rate, into steps of exactly 1/60 s.

/// How many steps a game takes in a second.
pub const STEPS_PER_SECOND: u32 = 60;

/// The most steps that one frame may ask for. After a longer stall the game loses time, rather than leaping ahead.
pub const MOST_STEPS_A_FRAME: u32 = 15;

/// What a game should do in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// How many steps to take before drawing. Often 0 on a fast screen.
    pub steps: u32,
    /// How far into the next step this frame falls, from 0 to 1, for drawing between two steps.
    pub blend: f64,
}

/// Counts the steps that are due.
#[derive(Clone, Copy, Debug)]
pub struct StepClock {
    last_frame_ms: Option<f64>,
    steps_owed: f64,
}

impl Default for StepClock {
    fn default() -> Self {
        // Half a step ahead, so that the rounded timestamps of a 60 Hz screen give one step each, not 0 and then 2.
        Self { last_frame_ms: None, steps_owed: 0.5 }
    }
}

impl StepClock {
    /// The work for the frame shown at this time. The first frame starts the clock.
    pub fn frame_at(&mut self, milliseconds: f64) -> Frame {
        let elapsed_ms = self.last_frame_ms.replace(milliseconds).map_or(0.0, |last| (milliseconds - last).max(0.0));
        let due = self.steps_owed + elapsed_ms * f64::from(STEPS_PER_SECOND) / 1000.0;
        self.steps_owed = due.fract();
        Frame { steps: (due as u32).min(MOST_STEPS_A_FRAME), blend: self.steps_owed }
    }
}
