use kit::steps::StepClock;
use spaceship::rules::{Commentary, Message};

use super::*;

/// A player who loops about, firing in bursts.
fn looping(step: u32) -> Steering {
    let (sin, cos) = (f64::from(step) / 50.0).sin_cos();
    Steering { push: Point::new(cos, sin), fire: step % 90 < 50 }
}

/// The game after 50 seconds on a screen whose frames are these many milliseconds apart, in turn.
fn played_at(seed: u64, gaps: &[f64]) -> Game {
    let (mut game, mut clock, mut now) = (Game::new(setup(seed)), StepClock::default(), 0.0);
    for gap in gaps.iter().cycle() {
        for _ in 0..clock.frame_at(now).steps {
            game.step(looping(game.steps()));
        }
        if now >= 50_000.0 {
            break;
        }
        now = f64::min(now + gap, 50_000.0);
    }
    game
}

#[test]
fn one_seed_and_input_give_the_same_game_at_any_frame_rate() {
    let at_60 = played_at(3, &[1000.0 / 60.0]);
    assert!(at_60.steps() == 3000 && at_60.outcome().bursts > 0 && at_60.outcome().crashes > 0);
    for gaps in [&[1000.0 / 30.0][..], &[1000.0 / 120.0], &[1000.0 / 144.0], &[3.0, 41.0, 16.0, 180.0]] {
        assert_eq!(played_at(3, gaps), at_60, "{gaps:?}");
    }
    assert_ne!(played_at(4, &[1000.0 / 60.0]).enemies, at_60.enemies);
}

#[test]
fn a_game_lasts_its_length_and_then_the_score_stands() {
    assert_eq!((Length::ALL.map(Length::minutes), Length::default()), ([1, 3, 5, 6], Length::Five));
    for length in Length::ALL {
        let mut game = Game::new(Setup { length, ..setup(2) });
        play(&mut game, IDLE, length.minutes() * 3600 - 1);
        assert!(game.seconds_left() == 1 && !game.enemies.is_empty());
        let outcome = game.outcome();
        assert_eq!(play(&mut game, FIRE, 60), [Event::SecondsLeft(0)]);
        assert!(!game.is_over());
        game.step(FIRE);
        assert!(game.is_over() && game.enemies.is_empty() && game.effects.is_empty());
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn a_crowd_is_kept_up() {
    let mut game = Game::new(Setup { crowd: 500, ..setup(2) });
    for _ in 0..60 {
        game.step(FIRE);
        assert!(game.enemies.len() >= 500);
    }
}

/// Each message in turn, with the steps for which it was shown.
fn commentary(steps: impl Iterator<Item = Vec<Event>>) -> Vec<(Message, usize)> {
    let mut commentary = Commentary::new(Length::One);
    let shown: Vec<_> = steps
        .map(|events| {
            commentary.step(&events);
            commentary.message()
        })
        .collect();
    shown.chunk_by(PartialEq::eq).filter_map(|run| Some((run[0]?, run.len()))).collect()
}

#[test]
fn messages_mark_a_games_moments_and_never_flicker() {
    let mut game = Game::new(setup(3));
    let said = commentary((0..3660).map(|step| game.step(looping(step))));
    for message in [Message::Go, Message::HereTheyCome, Message::HalfWay, Message::NearlyOver, Message::TimeUp] {
        assert_eq!(said.iter().filter(|(shown, _)| *shown == message).count(), 1, "{message}");
    }
    assert!(said.iter().all(|&(_, steps)| steps >= 29), "{said:?}");
}

#[test]
fn five_bursts_in_a_row_earn_a_cheer_and_a_crash_starts_the_count_again() {
    let events = [[Event::Burst; 4].as_slice(), &[Event::Crashed], &[Event::Burst; 10]].concat();
    let said = commentary(
        events.into_iter().flat_map(|event| (0..60).map(move |step| Vec::from_iter((step == 0).then_some(event)))),
    );
    let words: Vec<_> = said.iter().map(|(message, _)| message.to_string()).collect();
    assert_eq!(words, ["Pop the bubbles!", "Got one!", "Ouch! Keep going!", "Got one!", "5 in a row!", "10 in a row!"]);
}
