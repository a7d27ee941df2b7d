use proptest::prelude::*;
use puzzle::rules::file::{self, NotRead};
use puzzle::rules::{BadLink, Level};

use super::{any_level, level};
use crate::harness::seeded;

/// A file of these values, one a line.
fn lines(values: &str) -> Vec<u8> {
    values.replace(' ', "\n").into_bytes()
}

#[test]
fn a_file_has_the_documented_layout_and_codes() {
    let text = file::write(&level(".#RGr gBYby"));
    assert_eq!(text.replace('\n', " "), "2 5 0 0 0 0 1 1 0 2 2 0 3 3 0 4 4 1 0 5 1 1 12 1 2 13 1 3 14 1 4 15 ");
}

#[test]
fn what_other_programs_write_reads_the_same() {
    for (case, bytes) in [
        ("counting from 1", lines("1 3 1 1 4 1 2 1 1 3 2")),
        ("column first", lines("1 3 0 0 4 1 0 1 2 0 2")),
        ("both, in another order", lines("1 3 3 1 2 1 1 4 2 1 1")),
        ("blank lines", lines(" 1 3  0 0 4  0 1 1  0 2 2  ")),
        ("boxes as 6 and 7", lines("1 3 0 0 6 0 1 1 0 2 2")),
        ("a spreadsheet's", "\u{FEFF}My level;;\r\n1;3;\r\n0;0;\"4\"\r\n;;\r\n0;1;1.0\r\n0;2;2\r\n".into()),
        ("named cells", "1, 3\nRedBox|wall|REDDOOR|\n".into()),
    ] {
        assert_eq!(file::read(&bytes), Ok(level("r#R")), "{case}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    let endless = format!("50 50{}", " 0".repeat(20_000));
    for (values, expected) in [
        ("", "line 1: the file does not give a number of rows and of columns"),
        ("51 1", "line 1: the number of rows must be a whole number from 1 to 50, not \"51\""),
        ("1 -2", "line 2: the number of columns must be"),
        ("one 1 0 0 1", "line 1: \"one\" is not a number"),
        ("1 2 0 0 1 0 1", "line 7: the file ends after 1 of the 2 cells"),
        ("1 2 0 0 wall 0 1 1", "line 5: expected a row, column or content from 0 up, not \"wall\""),
        ("1 2 0 0 1 0 7 1", "line 6: row 0, column 7 is outside a grid of 1 × 2"),
        ("1 2 0 0 1 0 0 1", "line 6: row 0, column 0 was already given its content on line 5"),
        ("1 1 0 0 1 9", "line 6: there is more after"),
        ("1 2 0 0 1 0 1 99", "line 8: the contents are ambiguous: the file uses 99"),
        ("1 2 Wall Lava", "line 4: expected a name like"),
        ("2 2 Wall Wall", "line 4: 2 cells are named"),
        (&endless, "line 10001: there are more values than"),
    ] {
        let messages = file::read(&lines(values)).unwrap_err().problems().messages("f");
        assert!(messages[0].contains(expected), "{expected}: {messages:?}");
    }
}

#[test]
fn codes_in_doubt_are_left_for_the_user_to_map() {
    let Err(NotRead::Ambiguous(grid)) = file::read(&lines("1 4 0 0 8 0 1 4 0 2 6 0 3 2")) else { panic!("it guessed") };
    assert!(grid.doubt().contains("also uses 6 and 8, so 4 and 5 could be boxes or doors"));
    assert_eq!(grid.level(&grid.certain_key()), level("...R"));
    assert_eq!(grid.level(&grid.four_colour_key().unwrap()), level("bBrR"));
}

#[test]
fn a_link_that_holds_no_whole_level_is_refused() {
    assert_eq!(Level::from_code("v1-2-3-3xroR"), Ok(level("### r.R")));
    for code in ["", "v1-2-3-3xro", "v1-2-3-3xroR2", "v1-2-3-3xroRx", "v1-0-3-", "v1-1-1-é", "v1-50-50-99999999999x"] {
        assert_eq!(Level::from_code(code), Err(BadLink::Damaged), "{code}");
    }
    assert_eq!(Level::from_code("v2-anything"), Err(BadLink::Newer));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn save_then_load_is_the_identity(level in prop_oneof![any_level(1..=4), any_level(1..=50)]) {
        prop_assert_eq!(&file::read(file::write(&level).as_bytes()).unwrap(), &level);
        prop_assert_eq!(Level::from_code(&level.code()), Ok(level));
    }

    #[test]
    fn a_file_that_lost_or_doubled_a_line_is_never_misread(level in any_level(2..=4), line: prop::sample::Index, doubled: bool) {
        let text = file::write(&level);
        let mut values: Vec<_> = text.lines().collect();
        let line = line.index(values.len());
        if doubled { values.insert(line, values[line]) } else { values.remove(line); }
        prop_assert!(matches!(file::read(values.join("\n").as_bytes()), Err(NotRead::Bad(_))));
    }
}

#[test]
fn a_size_and_then_rows_of_digits_is_a_level() {
    for (text, drawn) in [
        ("3 6\n111111\n140021\n111111\n", "###### #r..R# ######"),
        ("2\r\n2\r\n04\r\n12", ".r #R"),
        ("2,4\n0,0,4,2\n1,1,14,12", "..rR ##bB"),
        ("3 3\n1 1 1\n4 0 2\n1 1 1", "### r.R ###"),
    ] {
        assert_eq!(file::read(text.as_bytes()), Ok(level(drawn)), "{text}");
    }
}

#[test]
fn rows_that_do_not_fill_the_grid_are_explained_and_a_cut_list_is_not_taken_for_rows() {
    for (text, expected) in [
        ("2 4\n1111\n142", "line 3: this row has 3 digits, but a 2 × 4 grid needs one for each column"),
        ("3 4\n1111\n1421", "line 3: the file has 2 rows of digits, but a 3 × 4 grid has 3"),
        ("2 4\n1111\n1é21", "line 3: expected a content from 0 up, not \"é\""),
        ("2 3\n0 0 4\n0 1 2", "ends after 2 of the 6 cells of a 2 × 3 grid. Each cell is three numbers"),
        ("3\n1\n0\n0\n4", "ends after 1 of the 3 cells"),
    ] {
        let messages = file::read(text.as_bytes()).unwrap_err().problems().messages("f");
        assert!(messages[0].contains(expected), "{expected}: {messages:?}");
    }
}
