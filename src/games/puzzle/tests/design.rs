use puzzle::rules::{Cell, Colour, Design, Side};

use super::{at, level};

#[test]
fn a_drag_leaves_no_gaps_replaces_what_was_there_and_is_one_step() {
    let (before, after) = (level("r... .G.. ...."), level("#... .#.. ..##"));
    let mut design = Design::new(before.clone());
    for place in [at(0, 0), at(2, 2), at(2, 3)] {
        design.paint(place, Cell::Wall);
    }
    design.lift();
    assert_eq!(design.level(), &after);
    design.undo();
    assert_eq!((design.level(), design.can_undo()), (&before, false));
    design.redo();
    assert_eq!((design.level(), design.can_redo()), (&after, false));
}

#[test]
fn only_a_stroke_that_changes_something_ends_redo() {
    let mut design = Design::new(level("#."));
    design.replace(level("..."));
    design.undo();
    for (tool, can_redo) in [(Cell::Wall, true), (Cell::Box(Colour::Blue), false)] {
        design.paint(at(0, 0), tool);
        design.lift();
        assert_eq!(design.can_redo(), can_redo);
    }
}

#[test]
fn a_touch_that_became_a_scroll_paints_nothing() {
    let mut design = Design::new(level(".."));
    design.paint(at(0, 1), Cell::Wall);
    design.drop_stroke();
    assert_eq!(design, Design::new(level("..")));
}

#[test]
fn a_side_is_a_whole_number_from_1_to_50() {
    assert_eq!((" 1 ".parse(), "50".parse()), (Ok(Side::clamped(1)), Ok(Side::clamped(50))));
    assert!("  ".parse::<Side>().unwrap_err().starts_with("is empty"));
    for typed in ["0", "51", "-3", "2.5", "ten", "99999999999999999999"] {
        assert_eq!(typed.parse::<Side>(), Err(format!("must be a whole number from 1 to 50, not \"{typed}\"")));
    }
}

#[test]
fn every_colour_that_lacks_a_door_is_named() {
    let fault = level("rgGyB").check_doors().unwrap_err();
    assert_eq!(fault.to_string(), "a red box has no red door and a yellow box has no yellow door");
    assert_eq!(level("#RGr").census().to_string(), "1 wall, 2 doors and 1 box");
}
