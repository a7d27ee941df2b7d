//! The chase and the hunt, on tombs small enough to work out by hand.

use kit::geometry::Point;
use treasure::rules::{Ending, Log, Simulation};

use super::{log, tomb};

fn trace(rows: &str) -> Vec<String> {
    log(rows, Log::Trace)
}

#[test]
fn exactly_fifty_apart_is_not_a_meeting() {
    assert_eq!(trace("Player,0,0,3 Zombie,30,40"), ["0.00,0.00,3", "6.00,8.00,0"]);
    assert_eq!(trace("Player,0,0,3 Zombie,49.999999,0"), ["0.00,0.00,0"]);
}

#[test]
fn fifty_apart_in_decimals_is_not_a_meeting_though_binary_makes_it_less() {
    assert!(Point::new(14.1, 0.0).distance(Point::new(64.1, 0.0)) < 50.0);
    assert_eq!(trace("Player,14.1,0,3 Zombie,64.1,0"), ["14.10,0.00,3", "24.10,0.00,0"]);
}

#[test]
fn a_zombie_is_met_before_a_sandwich() {
    assert_eq!(trace("Player,0,0,2 Sandwich,1,0 Zombie,40,0"), ["0.00,0.00,-1"]);
}

#[test]
fn she_eats_one_sandwich_a_tick_even_when_she_is_not_hungry() {
    let lines = trace("Player,0,0,3 Sandwich,5,0 Sandwich,6,0 Zombie,65,0");
    assert_eq!(lines, ["0.00,0.00,8", "10.00,0.00,13", "20.00,0.00,10"]);
}

#[test]
fn a_chase_with_no_target_prints_its_line_and_ends() {
    for (rows, line, ending) in [
        ("Player,1,2,2 Zombie,500,0", "1.00,2.00,2", Ending::NoSandwich),
        ("Player,1,2,0 Sandwich,1,2", "1.00,2.00,5", Ending::NoZombie),
    ] {
        assert_eq!(trace(rows), [line]);
        assert_eq!(Simulation::new(&tomb(rows)).last().unwrap().ending, Some(ending));
    }
}

#[test]
fn of_two_equally_near_she_takes_the_first_in_the_file() {
    assert_eq!(trace("Player,0,0,3 Zombie,0,90 Zombie,90,0")[1], "0.00,10.00,3");
    assert_eq!(trace("Player,0,0,3 Zombie,90,0 Zombie,0,90")[1], "10.00,0.00,3");
    // In binary, the second is the nearer.
    assert_eq!(trace("Player,14.1,0,3 Zombie,14.1,50 Zombie,64.1,0")[1], "14.10,10.00,0");
}

#[test]
fn a_step_is_whole_even_past_its_target_and_is_not_taken_from_on_top_of_it() {
    assert_eq!(trace("Player,0,0,-9 Sandwich,0,0 Sandwich,3,0"), ["0.00,0.00,-4", "10.00,0.00,1"]);
    assert_eq!(trace("Player,0,0,-9 Sandwich,0,0 Sandwich,0,0"), ["0.00,0.00,-4", "0.00,0.00,1"]);
}

#[test]
fn two_decimals_round_the_exact_value_with_ties_to_even_and_no_negative_zero() {
    for (x, y, printed) in [
        (0.125, 0.375, "0.12,0.38"),
        (2.675, 1.005, "2.67,1.00"),
        (-0.0, -0.004_999, "0.00,0.00"),
        (-0.005, 9_999.996, "-0.01,10000.00"),
    ] {
        assert_eq!(Point::new(x, y).to_string(), printed);
    }
}

#[test]
fn a_shot_is_logged_from_its_start_and_hits_when_closer_than_twenty_five() {
    let rows = "Player,0,0,3 Zombie,150,0 Treasure,70,0";
    assert_eq!(log(rows, Log::Shots), ["10", "35", "60", "85", "110", "135"].map(|x| format!("{x}.00,0.00")));
    assert_eq!(log(rows, Log::Path), ["0", "10", "20", "30", "40", "50"].map(|x| format!("{x}.00,0.00")));
    assert_eq!(trace(rows).last().unwrap(), "0,success!");
    assert_eq!(log("Player,0,0,3 Zombie,50,0 Treasure,0,0", Log::Shots), ["0.00,0.00", "25.00,0.00", "50.00,0.00"]);
}

#[test]
fn a_shot_from_on_top_of_its_zombie_hits_without_moving() {
    let rows = "Player,7,7,3 Zombie,7,7 Treasure,7,7";
    assert_eq!(log(rows, Log::Shots), ["7.00,7.00", "7.00,7.00"]);
    assert_eq!(trace(rows), ["7.00,7.00,0", "0,success!"]);
}

#[test]
fn eating_puts_off_a_shot_by_a_tick() {
    assert_eq!(log("Player,0,0,3 Sandwich,0,0 Zombie,100,0 Treasure,0,0", Log::Shots)[0], "10.00,0.00");
}

#[test]
fn hunger_does_not_stop_her_firing() {
    assert_eq!(trace("Player,0,0,0 Zombie,100,0 Sandwich,900,0 Treasure,0,0").last().unwrap(), "-3,success!");
}

#[test]
fn a_hunt_is_lost_only_once_the_last_shot_has_landed() {
    let lines = trace("Player,0,0,4 Zombie,60,0 Zombie,900,0 Treasure,0,0");
    assert_eq!(lines, ["0.00,0.00,1", "10.00,0.00,1", "1"]);
}

#[test]
fn a_hunt_that_is_over_at_once_logs_nothing() {
    for (rows, result) in [("Player,0,0,0 Treasure,10,0", "0,success!"), ("Player,0,0,2 Zombie,9,0 Treasure,0,0", "2")]
    {
        assert_eq!(trace(rows), [result]);
        assert!(log(rows, Log::Path).is_empty());
    }
}
