//! The timeline, the shipped tombs and the challenges.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use treasure::rules::catalogue::TOMBS;
use treasure::rules::{CHALLENGES, Ending, Kind, Playback, Recording, Tomb};

use super::{shipped, tomb};

/// The frames, counted from 1, on which a tick happened.
fn ticking_frames(mut playback: Playback) -> Vec<usize> {
    let ticks = |_: &usize| {
        let before = playback.moment();
        playback.frame();
        playback.moment() != before
    };
    (1..=100).filter(ticks).collect()
}

#[test]
fn ticks_fall_on_every_tenth_frame_until_the_last_and_never_in_a_pause() {
    let mut playback = Playback::new(3);
    assert!(ticking_frames(playback).is_empty());
    playback.play();
    assert_eq!(ticking_frames(playback), [10, 20, 30]);
    playback.speed = playback.speed.next();
    assert_eq!(ticking_frames(playback), [5, 10, 15]);
}

#[test]
fn playing_a_finished_run_starts_it_again() {
    let mut playback = Playback::new(3);
    playback.seek(99);
    assert!(playback.is_over() && playback.moment() == 3);
    playback.play();
    assert!(playback.is_playing() && playback.moment() == 0);
}

#[test]
fn any_moment_shows_what_was_there_then() {
    let recording = Recording::of(tomb("Player,0,0,0 Sandwich,0,0 Zombie,40,0 Treasure,0,0"));
    let there = |moment| recording.remaining(moment).map(|(piece, _)| piece.kind).collect::<Vec<_>>();
    assert_eq!(there(2), [Kind::Treasure]);
    assert_eq!(there(1), [Kind::Zombie, Kind::Treasure]);
    assert_eq!(there(0), [Kind::Zombie, Kind::Sandwich, Kind::Treasure]);
    assert_eq!([0, 1, 2].map(|moment| recording.energy(moment)), [0, 5, 2]);
}

#[test]
fn a_recording_of_a_very_long_run_is_cut_short_and_has_no_ending() {
    let far_apart = "Zombie,10000,10000 Sandwich,-10000,-10000 ".repeat(60);
    let recording = Recording::of(tomb(&format!("Player,0,0,0 Treasure,0,0 {far_apart}")));
    assert_eq!((recording.ticks().len(), recording.ending()), (Recording::MOST_TICKS, None));
}

#[test]
fn each_shipped_tomb_ends_as_its_card_says() {
    use treasure::rules::Ending::{Exhausted, MetZombie, Success};
    let endings = TOMBS.each_ref().map(|tomb| Recording::of(shipped(tomb.name)).ending().unwrap());
    assert_eq!(endings, [MetZombie, MetZombie, Success, Exhausted, Success, Success]);
}

#[test]
fn each_challenge_is_lost_without_sandwiches_and_won_with_its_hint() {
    for challenge in &CHALLENGES {
        let bare = shipped(challenge.name);
        assert_eq!(Recording::of(bare.clone()).ending(), Some(Ending::Exhausted), "{}", challenge.name);
        let sandwiches = challenge.solve(&bare, &mut Xoshiro256PlusPlus::seed_from_u64(1)).expect(challenge.name);
        assert_eq!(sandwiches.len(), challenge.sandwiches);
        assert_eq!(Recording::of(Tomb { sandwiches, ..bare }).ending(), Some(Ending::Success));
    }
}
