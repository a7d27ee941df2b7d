//! The editor, and the challenge's ration of sandwiches.

use kit::geometry::Point;
use treasure::rules::{Edit, Editor, Kind, Tomb, Tool};

use super::tomb;

const START: &str = "Player,100,100,2 Zombie,300.5,300";

/// A press at the first place, a move through the rest, and a release.
fn drag(editor: &mut Editor, places: &[(f64, f64)]) {
    editor.apply(Edit::Press { at: Point::new(places[0].0, places[0].1), reach: 40.0 });
    places[1..].iter().for_each(|&(x, y)| editor.apply(Edit::MoveTo(Point::new(x, y))));
    editor.apply(Edit::Release);
}

#[test]
fn a_tap_on_the_floor_adds_and_a_tap_on_a_piece_only_selects() {
    let mut editor = Editor::new(tomb(START));
    drag(&mut editor, &[(310.0, 310.0), (310.2, 310.0)]);
    assert!(!editor.can_undo() && editor.selected().unwrap().0.kind == Kind::Zombie);
    editor.apply(Edit::Choose(Tool::Add(Kind::Treasure)));
    drag(&mut editor, &[(500.0, 500.0)]);
    drag(&mut editor, &[(700.4, 500.0)]);
    assert_eq!(*editor.tomb(), tomb(&format!("{START} Treasure,700,500")));
}

#[test]
fn a_drag_keeps_its_grip_stays_on_the_floor_and_is_undone_at_once() {
    let mut editor = Editor::new(tomb(START));
    drag(&mut editor, &[(110.0, 110.0), (200.0, 200.0), (-500.0, 410.0)]);
    assert_eq!(editor.tomb().player, Point::new(0.0, 400.0));
    editor.apply(Edit::Undo);
    assert!(*editor.tomb() == tomb(START) && !editor.can_undo());
}

#[test]
fn anything_but_the_player_can_be_removed() {
    let mut editor = Editor::new(tomb(START));
    editor.apply(Edit::Choose(Tool::Remove));
    drag(&mut editor, &[(100.0, 100.0)]);
    drag(&mut editor, &[(300.0, 300.0), (400.0, 400.0)]);
    assert_eq!(*editor.tomb(), tomb("Player,100,100,2"));
}

#[test]
fn nothing_takes_a_tomb_past_its_limits() {
    let mut editor = Editor::new(tomb(&format!("Player,100,100,2{}", " Zombie,1,1".repeat(9_999))));
    drag(&mut editor, &[(600.0, 600.0)]);
    drag(&mut editor, &[(100.0, 100.0)]);
    editor.apply(Edit::Position(Point::new(1e9, -0.25)));
    editor.apply(Edit::Energy(i32::MAX));
    let saved = Tomb::read(editor.tomb().to_csv().as_bytes()).unwrap();
    assert_eq!((saved.population(), saved.player, saved.energy), (10_000, Point::new(10_000.0, -0.25), 1_000_000));
}

#[test]
fn a_challenge_moves_only_sandwiches_and_only_its_ration() {
    let mut editor = Editor::rationed(tomb(START), 2);
    drag(&mut editor, &[(300.0, 300.0), (350.0, 300.0)]);
    drag(&mut editor, &[(800.0, 600.0)]);
    drag(&mut editor, &[(900.0, 700.0)]);
    assert_eq!(*editor.tomb(), tomb(&format!("{START} Sandwich,350,300 Sandwich,900,700")));
}

#[test]
fn a_touch_that_became_a_scroll_adds_nothing() {
    let before = tomb("Player,100,100,2");
    let mut editor = Editor::new(before.clone());
    for edit in [Edit::Press { at: Point::new(500.0, 500.0), reach: 20.0 }, Edit::Cancel] {
        editor.apply(edit);
    }
    assert_eq!((editor.tomb(), editor.can_undo()), (&before, false));
}
