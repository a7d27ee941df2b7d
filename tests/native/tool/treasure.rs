//! `hoa-hari treasure`, on the project's own tombs and on cases from other programs.

use std::fs;
use std::path::Path;

use super::{Run, run_tool};
use crate::harness::outside_case;

fn lines(text: &str) -> Vec<&str> {
    text.trim_start_matches('\u{FEFF}').lines().collect()
}

/// The run, its shot log and its path log.
fn run_with_logs(environment: &Path) -> (Run, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let (shots, path) = (folder.path().join("shots.csv"), folder.path().join("path.csv"));
    let [file, shots, path] = [environment, &shots, &path].map(|path| path.to_str().unwrap());
    let run = run_tool(&["treasure", file, "--shots", shots, "--path", path], b"");
    let [shots, path] = [shots, path].map(|log| fs::read_to_string(log).unwrap_or_default());
    (run, shots, path)
}

fn run_text(text: &str) -> (Run, String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    run_with_logs(file.path())
}

#[test]
#[ignore = "needs OUTSIDE_CASES"]
fn the_outside_cases_match_line_for_line() {
    let cases = outside_case("treasure");
    for (case, expected) in [
        ("chase-1", [Some("output.csv"), None, None]),
        ("hunt-1", [None, Some("output.csv"), Some("player.csv")]),
        ("hunt-2", [Some("stdout.csv"), None, None]),
        ("hunt-3", [Some("stdout.csv"), Some("output.csv"), None]),
    ] {
        let (run, shots, path) = run_with_logs(&cases.join(case).join("environment.csv"));
        assert_eq!((run.status, run.errors.as_str()), (0, ""), "{case}");
        for (written, file) in [run.out, shots, path].iter().zip(expected) {
            let Some(file) = file else { continue };
            let wanted = fs::read_to_string(cases.join(case).join(file)).unwrap();
            assert_eq!(lines(written), lines(&wanted), "{case}/{file}");
        }
    }
}

#[test]
fn a_chase_prints_its_trace_and_says_on_standard_error_why_it_had_no_target() {
    let (run, shots, path) = run_text("Player,0,0,0\nSandwich,55,0");
    assert_eq!((run.status, run.out.as_str()), (0, "0.00,0.00,0\n10.00,0.00,5\n"));
    assert!(run.errors.contains("no zombie"));
    assert_eq!((shots.as_str(), path.as_str()), ("", "0.00,0.00\n10.00,0.00\n"));
}

#[test]
fn a_hunt_prints_only_its_result_and_writes_its_logs() {
    let (run, shots, path) = run_text("Player,0,0,4\nZombie,40,0\nTreasure,0,0");
    assert_eq!((run.status, run.out.as_str(), run.errors.as_str()), (0, "1,success!\n", ""));
    assert_eq!((shots.as_str(), path.as_str()), ("0.00,0.00\n25.00,0.00\n", "0.00,0.00\n"));
}

#[test]
fn a_bad_file_gives_status_one_and_its_line() {
    let (run, ..) = run_text("Player,0,0,4\nMummy,1,1");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.errors.contains("line 2: unknown type \"Mummy\""));
}

#[test]
fn a_log_never_overwrites_the_tomb_or_the_other_log() {
    let folder = tempfile::tempdir().unwrap();
    let [file, same, log, lost] =
        ["t.csv", "./t.csv", "log.csv", "no/log.csv"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&file, "Player,0,0,4").unwrap();
    for (shots, path, cause) in [(&log, &same, "named twice"), (&log, &log, "named twice"), (&lost, &log, "written")] {
        let run = run_tool(&["treasure", &file, "--shots", shots, "--path", path], b"");
        assert!(run.status == 1 && run.errors.contains(cause), "{}", run.errors);
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), "Player,0,0,4");
}

#[test]
fn a_chase_that_starts_within_reach_of_something_first_prints_her_as_she_was_read() {
    assert_eq!(run_text("Player,1,2,3\nZombie,9,2").0.out, "1.00,2.00,3\n1.00,2.00,0\n");
    assert_eq!(run_text("Player,0,0,2\nSandwich,9,0\nZombie,55,0").0.out, "0.00,0.00,2\n0.00,0.00,7\n10.00,0.00,4\n");
}
