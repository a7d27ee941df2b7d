use kit::geometry::Direction::{Down, Left, Right, Up};
use puzzle::rules::{Game, Move, Refusal};

use super::{at, level};

#[test]
fn a_box_slides_until_something_stops_it_or_its_door_takes_it() {
    for (case, before, direction, after) in [
        ("the edge", "r...", Right, "...r"),
        ("the edge, downwards", "r . .", Down, ". . r"),
        ("a wall", "r..#.", Right, "..r#."),
        ("a box, which stays put", "r..r.", Right, "..rr."),
        ("another colour's door", "r..G.", Right, "..rG."),
        ("its own door, which stays", "r..R.", Right, "...R."),
        ("its own door, right beside it", "yY", Right, ".Y"),
    ] {
        let mut game = Game::new(level(before));
        game.play(Move { from: at(0, 0), direction }).unwrap();
        assert_eq!((game.position(), game.moves()), (&level(after), 1), "{case}");
    }
}

#[test]
fn a_slide_that_moves_nothing_is_not_a_move() {
    let mut game = Game::new(level("rG #."));
    for direction in [Up, Down, Left, Right] {
        assert_eq!(game.play(Move { from: at(0, 0), direction }), Err(Refusal::Blocked));
    }
    assert_eq!(game.play(Move { from: at(1, 1), direction: Left }), Err(Refusal::NoBox));
    assert_eq!(game.moves(), 0);
}

#[test]
fn the_last_box_out_wins_and_undo_brings_it_back() {
    let start = Game::new(level("r.rR"));
    let mut game = start.clone();
    game.play(Move { from: at(0, 2), direction: Right }).unwrap();
    let halfway = game.clone();
    assert_eq!((game.boxes_left(), game.is_won()), (1, false));
    game.play(Move { from: at(0, 0), direction: Right }).unwrap();
    assert!(game.is_won());
    game.undo();
    assert_eq!(game, halfway);
    game.restart();
    assert_eq!((game.undo(), game), (None, start));
}
