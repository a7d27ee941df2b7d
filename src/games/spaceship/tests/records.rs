use base::versioned::{self, Unreadable};
use spaceship::rules::{Length, Outcome, Records};

#[test]
fn each_length_keeps_its_own_best_score() {
    let mut records = Records::default();
    assert_eq!([-3, -4, 8, 8].map(|score| records.note(Length::One, score)), [true, false, true, false]);
    assert_eq!([Length::One, Length::Five].map(|length| records.best(length)), [Some(8), None]);
}

#[test]
fn the_better_score_of_two_tabs_survives() {
    let stored = |json| versioned::decode::<Records>(&format!(r#"{{"version":1,"data":{json}}}"#));
    let mut mine = stored(r#"{"length":"six","best":{"one":9,"three":2}}"#).unwrap();
    mine.absorb(&stored(r#"{"length":"one","best":{"one":4,"three":5,"five":-1}}"#).unwrap());
    assert_eq!(base::json::write(&mine), r#"{"length":"six","best":{"one":9,"three":5,"five":-1}}"#);
    assert_eq!(stored(r#"{"length":"two","best":{}}"#), Err(Unreadable::Damaged));
}

#[test]
fn every_player_gets_a_star() {
    let stars = |bursts, crashes| Outcome { bursts, crashes, arrivals: 100 }.stars();
    assert_eq!([stars(0, 30), stars(24, 0), stars(25, 0), stars(60, 1), stars(60, 0)], [1, 1, 2, 2, 3]);
}

#[test]
fn a_score_below_zero_earns_no_trophy() {
    let mut records = Records::default();
    let trophies = [-3, -1, 0, 4, -9].map(|score| {
        records.note(Length::One, score);
        records.trophy(Length::One)
    });
    assert_eq!(trophies, [None, None, Some(0), Some(4), Some(4)]);
}
