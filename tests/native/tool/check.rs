//! `hoa-hari check`, on the owner's files.

use super::run_tool;
use crate::support::{MENU, RESTAURANT};

#[test]
fn whatever_the_owner_has_put_in_xml_reads_without_a_problem() {
    let run = run_tool(&["check", "xml/restaurant.xml", "xml/menu.xml", "xml/world.xml"], b"");
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
}

#[test]
fn check_says_what_good_files_hold() {
    let [restaurant, menu] = ["restaurant", "menu"].map(|name| format!("tests/fixtures/release-1/xml/{name}.xml"));
    let run = run_tool(&["check", &restaurant, &menu], b"");
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    assert!(run.out.contains("3 areas, 19 tables (3 taken)") && run.out.contains("20 dishes"), "{}", run.out);
    assert!(!run.out.contains("Warning"), "{}", run.out);
}

#[test]
fn check_warns_of_overlapping_tables_and_missing_pictures() {
    let site = tempfile::tempdir().unwrap();
    for folder in ["xml", "static/images"] {
        std::fs::create_dir_all(site.path().join(folder)).unwrap();
    }
    let file = site.path().join("xml/restaurant.xml");
    std::fs::write(&file, RESTAURANT.replace(r#"x="355" y="265""#, r#"x="160" y="265""#)).unwrap();
    let run = run_tool(&["check", file.to_str().unwrap()], b"");
    let warnings: Vec<_> = run.out.lines().filter_map(|line| line.strip_prefix("  Warning: ")).collect();
    assert_eq!(warnings, ["table 4 is drawn over table 3", "the site has no picture at static/images/hero.svg"]);
    assert_eq!(run.status, 0);
}

#[test]
fn check_warns_of_a_dinner_that_closes_in_the_morning() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("restaurant.xml");
    let trattoria = std::fs::read_to_string("examples/trattoria/restaurant.xml").unwrap();
    std::fs::write(&file, trattoria.replace(r#"to="22:30""#, r#"to="10:30""#)).unwrap();
    let run = run_tool(&["check", file.to_str().unwrap()], b"");
    assert!(run.out.contains("to 10:30 makes Tuesday a 17-hour day"), "{}{}", run.out, run.errors);
}

#[test]
fn check_lists_every_problem_of_every_file() {
    let folder = tempfile::tempdir().unwrap();
    let [bad, page, missing] =
        ["bad.xml", "page.xml", "missing.xml"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&bad, MENU.replace(">9.50<", ">free<").replace(">6.00<", ">-6<")).unwrap();
    std::fs::write(&page, "<!DOCTYPE html><h1>Not found</h1>").unwrap();
    let run = run_tool(&["check", &bad, &page, &missing], b"");
    assert_eq!((run.status, run.out.as_str(), run.errors.lines().count()), (1, "", 4));
    assert!(run.errors.contains("bad.xml, line 9: ") && run.errors.contains("page.xml, line 1: this is a web page"));
}

#[test]
fn check_reads_a_menu_in_its_restaurants_currency() {
    for (currency, price, expected) in
        [("KWD", "1.255", "1.255  soup"), ("JPY", "12.50", "costs ¥12.50, but JPY has no decimals")]
    {
        let folder = tempfile::tempdir().unwrap();
        let menu = format!(
            r#"<menu><category name="Food"><dish id="soup"><name>soup</name><price>{price}</price></dish></category></menu>"#
        );
        let restaurant = RESTAURANT.replace(r#"currency="NZD" symbol="$""#, &format!(r#"currency="{currency}""#));
        for (name, text) in [("restaurant.xml", restaurant), ("menu.xml", menu)] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let run = run_tool(&["check", folder.path().join("menu.xml").to_str().unwrap()], b"");
        assert!(run.status == 0 && run.out.contains(expected), "{}{}", run.out, run.errors);
    }
}

#[test]
fn check_warns_of_a_23_hour_day_and_not_of_a_late_night() {
    const USUAL: &str = r#"from="11:00" to="22:00""#;
    let file = tempfile::NamedTempFile::new().unwrap();
    let slips =
        RESTAURANT.replacen(USUAL, r#"from="11:00" to="10:00""#, 1).replacen(USUAL, r#"from="11:00" to="03:00""#, 1);
    std::fs::write(&file, slips.replacen(USUAL, r#"from="11:00" to="11:00""#, 1)).unwrap();
    let run = run_tool(&["check", file.path().to_str().unwrap()], b"");
    let warnings: Vec<_> = run.out.lines().filter_map(|line| line.strip_prefix("  Warning: ")).collect();
    assert_eq!(warnings, ["11:00 to 10:00 makes Monday a 23-hour day. Times are on the 24-hour clock"]);
}

#[test]
fn check_says_what_world_and_items_files_hold_and_fails_on_a_bad_row() {
    let run = run_tool(&["check", "tests/fixtures/release-1/xml/world.xml", "static/trade/items.csv"], b"");
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    assert!(run.out.contains("a world of 12 rooms and 3 traders") && run.out.contains("Kite: weight 0.5, price 8"));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "Name,Weight,Price\nKite,0.5,8\nDrum,5").unwrap();
    let run = run_tool(&["check", file.path().to_str().unwrap()], b"");
    assert!(run.status == 1 && run.errors.contains("line 3: \"Drum\" has no price"), "{}", run.errors);
}
