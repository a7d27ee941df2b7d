use base::versioned::encode;
use exchange::backup::Archive;
use exchange::import::Sheet;

use super::{Run, run_tool};
use crate::support::trattoria::{OPEN_TABLE, trattoria};

fn run(command: &str, file: &str, flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.csv");
    std::fs::write(&path, file).unwrap();
    let xml: &[&str] = if command == "import" { &["--xml", "examples/trattoria"] } else { &[] };
    run_tool(&[&[command, path.to_str().unwrap()], xml, flags].concat(), b"")
}

#[test]
fn import_prints_a_backup_and_names_the_rows_that_it_could_not_place() {
    let clean = run("import", OPEN_TABLE, &[]);
    assert_eq!((clean.status, clean.errors.as_str()), (0, ""));
    assert_eq!(Archive::read(clean.out.as_bytes()), Ok(imported()));

    let mixed = run("import", &format!("{OPEN_TABLE}soon,06:00 PM,Bo,,2\n2027-03-06,06:00 PM,Cy,,2,,3"), &[]);
    assert_eq!((mixed.status, Archive::read(mixed.out.as_bytes()).unwrap().bookings.len()), (0, 4));
    for words in ["old.csv, row 5 (Bo): left out", "row 6 (Cy): needs a table"] {
        assert!(mixed.errors.contains(words), "{}", mixed.errors);
    }
}

#[test]
fn import_stops_where_it_would_have_to_guess() {
    let either = "Date,Time,Guests\n06/03/2027,19:00,2";
    for (file, cause) in [
        (
            either,
            "row 2: the date \"06/03/2027\" could be Saturday 6 March 2027 or Thursday 3 June 2027. Say which with --dates",
        ),
        ("Date,Name,Size\n2027-03-06,Ann,2", "line 1: there is no column for Time"),
        ("Date,Time,Guests", "there is no booking to import"),
    ] {
        let Run { status, out, errors } = run("import", file, &[]);
        assert!(status == 1 && out.is_empty() && errors.contains(cause), "{errors}");
    }
    for (order, date) in [("dmy", "2027-03-06"), ("mdy", "2027-06-03")] {
        assert!(run("import", either, &["--dates", order]).out.contains(date));
    }
}

#[test]
fn check_knows_a_spreadsheet_of_bookings() {
    let good = run("check", &OPEN_TABLE.replacen("Status", "Mood", 1), &[]);
    for words in ["a spreadsheet of 3 bookings", "Guests: column 5, Size", "not read: \"Mood\"", "to Sunday 14 March"] {
        assert!(good.status == 0 && good.out.contains(words), "{}{}", good.out, good.errors);
    }
    let bad = run("check", &OPEN_TABLE.replace("07:30 PM", "late"), &[]);
    assert!(bad.status == 1 && bad.errors.contains("row 3 (O'Neil, Sam): Time is \"late\""), "{}", bad.errors);
}

#[test]
fn a_backup_is_read_inside_a_code_fence_or_below_a_comment() {
    let backup = encode(&imported());
    for file in
        [format!("```json\n{backup}\n```\n"), format!("// Saved by Zoë\n{backup}"), format!("# March\r\n{backup}")]
    {
        let Run { out, errors, .. } = run("check", &file, &[]);
        assert!(out.contains("a backup of 3 bookings"), "{errors}");
    }
    let cut_short = run("check", &format!("```json\n{}", &backup[..40]), &[]);
    assert!(cut_short.errors.contains("line 2: this is not a whole backup"), "{}", cut_short.errors);
}

fn imported() -> Archive {
    Sheet::read(OPEN_TABLE.as_bytes()).unwrap().import(None, &trattoria(), &[]).unwrap().archive
}
