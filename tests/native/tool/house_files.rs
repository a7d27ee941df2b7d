//! What `check` says of the house's rules.

use super::{Run, run_tool};
use crate::support::trattoria::{MENU, RESTAURANT};

/// Checks the trattoria's files, with `right` replaced once in whichever has it.
fn check(right: &str, wrong: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let [restaurant, menu] = [("restaurant.xml", RESTAURANT), ("menu.xml", MENU)].map(|(name, text)| {
        let file = folder.path().join(name);
        std::fs::write(&file, text.replacen(right, wrong, 1)).unwrap();
        file.display().to_string()
    });
    run_tool(&["check", &restaurant, &menu], b"")
}

#[test]
fn the_trattoria_is_read_back_with_its_coming_week() {
    let run = check("", "");
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    for line in [
        "Tuesday to Sunday: Lunch 12:00–15:00, Dinner 17:30–22:30",
        "Closed from Monday 2 August 2027 to Sunday 8 August 2027",
        "Tables 10, 11 and 12 join for 6 to 8 guests",
        "Carbonara; Size: Small or Large (+6.00)",
    ] {
        assert!(run.out.contains(line), "{line}: {}", run.out);
    }
    assert!(!run.out.contains("Warning"), "{}", run.out);
    // Without its closure, any seven days have an ordinary one.
    let week = check(r#" until="2027-08-08""#, "").out;
    assert!(week.contains(": Lunch 12:00 to 14:00 (9 times); Dinner 17:30 to 21:30 (17 times)"), "{week}");
}

#[test]
fn a_mistake_in_the_rules_is_named_with_its_line() {
    for (right, wrong, cause) in [
        (r#"dates="2027-05-03 2027"#, r#"dates="2027-05-32 2027"#, "a real date"),
        (r#"dates="2027-05-03 2027-05-31""#, r#"days="sunday""#, "overlaps other hours on Sunday: 12:00 to 15:00"),
        (r#"dates="2027-05-03 2027-05-31""#, "", "either the attribute days or the attribute dates"),
        (r#"id="new-year""#, r#"id="lunch""#, "duplicate shift id lunch"),
        (r#"to="16:00""#, r#"to="16:00" last-sitting="16:30""#, "last-sitting 16:30 lies outside 12:00 to 16:00"),
        (r#"to="16:00""#, r#"to="16:00" times="12:00 14:30""#, "can start only from 12:00 to 14:00"),
        (r#"until="2027-08-08""#, r#"until="2027-08-01""#, "before the date 2027-08-02"),
        (r#"until="2027-08-08""#, r#"until="2127-08-08""#, "at most 3660 dates"),
        (r#"tables="3 4""#, r#"tables="3 21""#, "table 21 is not in this area"),
        (r#"tables="3 4""#, r#"tables="3""#, "at least two tables"),
        (r#"min-guests="6""#, r#"min-guests="9""#, "more than the 8 seats"),
        (r#"min-guests="12""#, r#"min-guests="21""#, "more than the 20 seats"),
        (r#"number="3" seats="2""#, r#"number="3" seats="two""#, "a whole number from 1 to 30"),
        ("#5a1f1b", "maroon", "a colour like"),
        ("https://example.com/privacy", "javascript:alert(1)", "an address like"),
        (r#"lang="en-GB""#, r#"lang="English""#, "a language tag"),
        (r#"choose-table="optional""#, r#"choose-table="maybe""#, "optional, never or required"),
        (r#"shifts="dinner""#, r#"shifts="supper""#, "unknown shift supper"),
        (r#"id="panino""#, r#"id="panino" shifts="dinner""#, "in which its category is not served"),
        (r#"id="medium""#, r#"id="rare""#, "duplicate option id rare"),
    ] {
        let file = if RESTAURANT.contains(right) { RESTAURANT } else { MENU };
        let line = 1 + file[..file.find(right).unwrap()].matches('\n').count();
        let Run { status, errors, .. } = check(right, wrong);
        assert_eq!((status, errors.lines().count()), (1, 1), "{wrong}: {errors}");
        assert!(errors.contains(&format!("line {line}: ")) && errors.contains(cause), "{wrong}: {errors}");
    }
}

#[test]
fn rules_that_would_surprise_the_owner_are_warned_of() {
    for (right, wrong, warning) in [
        (r#"max-party="8""#, r#"max-party="12""#, "for a party of 9 to 11"),
        (r#"days-ahead="2""#, r#"days-ahead="30""#, "the forecast covers 9 days"),
        (">fish<", ">fsih<", r#""fsih" is not one of the 14 standard allergens"#),
    ] {
        let Run { status, out, .. } = check(right, wrong);
        assert!(status == 0 && out.matches("Warning").count() == 1 && out.contains(warning), "{wrong}: {out}");
    }
}

#[test]
fn a_shared_book_with_no_limit_for_each_visitor_is_warned_of() {
    let shared = RESTAURANT.replace(r#"url="""#, r#"url="./""#);
    assert!(!check(RESTAURANT, &shared).out.contains("Warning"));
    assert!(check(RESTAURANT, &shared.replace(r#"max-per-visitor="4""#, "")).out.contains("Set max-per-visitor"));
}
