use puzzle::rules::{Census, file, shipped_levels};

use super::{Run, run_tool};
use crate::harness::outside_case;

fn solve_text(text: &str, options: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.qgame");
    std::fs::write(&path, text).unwrap();
    run_tool(&[&["puzzle", "solve", path.to_str().unwrap()], options].concat(), b"")
}

#[test]
fn the_tool_prints_the_verdict_and_then_the_moves() {
    let two = "2 moves\nGreen box at row 1, column 1 slides right to row 1, column 2\n\
               Green box at row 1, column 2 slides down and out\n";
    for (picture, out) in
        [("rR", "1 move\nRed box at row 1, column 1 slides right and out\n"), ("g. #G", two), ("r#R", "unsolvable\n")]
    {
        let run = solve_text(&file::write(&puzzle::rules::Level::drawn(picture).unwrap()), &[]);
        assert_eq!((run.status, run.out.as_str()), (0, out));
    }
}

#[test]
fn out_of_time_the_tool_says_undecided() {
    let run = solve_text(&file::write(&shipped_levels()[29].level), &["--seconds", "0"]);
    assert_eq!((run.status, run.out.as_str()), (0, "undecided\n"));
}

#[test]
fn a_bad_file_ends_the_tool_with_its_line_and_cause() {
    let run = solve_text("1\n1\n0\n0\nx\n", &[]);
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.errors.contains("level.qgame, line 5: expected"), "{}", run.errors);
}

#[test]
#[ignore = "needs OUTSIDE_CASES"]
fn files_from_other_programs_give_their_stated_results() {
    let folder = outside_case("puzzle");
    for (name, size, (walls, doors, boxes), first_lines) in [
        ("plain.txt", (9, 7), (32, 2, 4), &["13 moves"][..]),
        ("one-based.qgame", (8, 8), (28, 2, 3), &["8 moves"]),
        ("blank-lines.txt", (3, 3), (3, 4, 2), &["2 moves"]),
        ("column-first", (10, 5), (28, 2, 2), &["5 moves"]),
        ("named-cells.txt", (5, 5), (13, 3, 3), &["3 moves"]),
        // An unoptimised build does not finish this in the second that it is given.
        ("large.qgame", (20, 26), (123, 2, 7), &["48 moves", "undecided"]),
    ] {
        let path = folder.join(name);
        let level = file::read(&std::fs::read(&path).unwrap()).unwrap();
        assert_eq!(((level.rows(), level.columns()), level.census()), (size, Census { walls, doors, boxes }), "{name}");
        let seconds = if name == "large.qgame" { "1" } else { "60" };
        let run = run_tool(&["puzzle", "solve", path.to_str().unwrap(), "--seconds", seconds], b"");
        assert!(first_lines.contains(&run.out.lines().next().unwrap()), "{name}: {}", run.out);
    }
    let run = run_tool(&["puzzle", "solve", folder.join("four-colours.txt").to_str().unwrap()], b"");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.errors.contains("4 and 5 could be boxes or doors"), "{}", run.errors);
}
