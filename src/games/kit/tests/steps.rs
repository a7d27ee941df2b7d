//! The clock behind every game's frame loop.

use kit::steps::{MOST_STEPS_A_FRAME, StepClock};

/// The steps of each frame in a minute, with timestamps cut to whole milliseconds as some browsers do.
fn steps_in_a_minute(hertz: u32) -> Vec<u32> {
    let mut clock = StepClock::default();
    (0..=60 * hertz).map(|frame| clock.frame_at(f64::from(500 + frame * 1000 / hertz)).steps).collect()
}

#[test]
fn a_minute_has_3600_steps_on_any_screen() {
    for hertz in [24, 30, 60, 75, 90, 120, 144, 240] {
        assert_eq!(steps_in_a_minute(hertz).iter().sum::<u32>(), 3600, "{hertz} Hz");
    }
}

#[test]
fn a_60_hz_screen_takes_one_step_in_every_frame() {
    assert!(steps_in_a_minute(60)[1..].iter().all(|&steps| steps == 1));
}

#[test]
fn a_stall_is_caught_up_only_so_far_and_then_forgotten() {
    let mut clock = StepClock::default();
    let steps = [0.0, 100.0, 60_100.0, 60_117.0].map(|time| clock.frame_at(time).steps);
    assert_eq!(steps, [0, 6, MOST_STEPS_A_FRAME, 1]);
}

#[test]
fn a_clock_that_runs_backwards_takes_no_step() {
    let mut clock = StepClock::default();
    assert_eq!([1000.0, 0.0, 17.0].map(|time| clock.frame_at(time).steps), [0, 0, 1]);
}
