use restaurant::document::schema::*;
use restaurant::document::{Document, Files, Path, TEXT};
use studio::rules::{Base, Draft, History, Work, embed, naming};

use super::{trattoria, venue};
use crate::support::zones;

fn draft_with(change: impl FnOnce(&mut Document)) -> Draft {
    let files = crate::example("trattoria");
    let mut work = Work::open(files.clone(), zones).unwrap();
    change(&mut work.document);
    Draft { work, base: Base { files, revision: "1".into() }, address: String::new() }
}

fn first_price() -> Path {
    Path::menu().to(&CATEGORY).to(&DISH).to(&PRICE)
}

fn site_with(from: &str, to: &str) -> Files {
    Files { restaurant: crate::example("trattoria").restaurant.replacen(from, to, 1), ..crate::example("trattoria") }
}

#[test]
fn a_file_that_was_not_edited_keeps_its_comments_and_the_other_is_warned_of() {
    assert!(!draft_with(|_| ()).has_changes(zones));
    let priced = draft_with(|document| document.set(&first_price(), TEXT, "99"));
    assert_eq!(priced.work.files(zones).restaurant, crate::example("trattoria").restaurant);
    assert!(!priced.work.losing_comments(zones).contains(&"restaurant.xml"));
    let renamed = draft_with(|document| document.set(&Path::restaurant().to(&NAME), TEXT, "Altro"));
    assert_eq!(renamed.work.losing_comments(zones), ["restaurant.xml"]);
    let with_another_menu = renamed.work.with_file(b"<menu/>", true, zones).unwrap();
    assert_eq!(with_another_menu.losing_comments(zones), ["restaurant.xml"]);
    assert_eq!(venue(&with_another_menu.document).restaurant.name.text, "Altro");
}

#[test]
fn anothers_changes_are_merged_unless_they_touch_the_same_setting() {
    let table = Path::restaurant().to(&AREA).to(&TABLE);
    let draft = draft_with(|document| document.set(&table, "label", "Mine"));
    let merged = draft.merged_with(&site_with(r#"label="B2""#, r#"label="Theirs""#), zones).unwrap();
    let tables = &venue(&merged.document).restaurant.areas[0].tables;
    assert_eq!([&tables[0].label, &tables[1].label], ["Mine", "Theirs"]);
    assert_eq!(draft.merged_with(&site_with(r#"label="Window""#, r#"label="Theirs""#), zones), None);
    assert_eq!(draft.merged_with(&site_with(r#"<table number="1" "#, r#"<table number="99" "#), zones), None);
}

#[test]
fn a_new_id_follows_its_name_and_a_published_one_stays() {
    let mut document = trattoria();
    let course = Path::menu().to(&CATEGORY);
    let old_id = document.get(&course.to(&DISH), "id").to_owned();
    naming::set(&mut document, &[trattoria()], &course.to(&DISH).to(&DISH_NAME), TEXT, "Renamed");
    assert_eq!(document.get(&course.to(&DISH), "id"), old_id);
    for (name, id) in [("Crème brûlée", "creme-brulee"), ("Creme Brulee!", "creme-brulee-2"), ("寿司", "dish")] {
        let dish = document.add(&course, &DISH, &[]);
        naming::set(&mut document, &[trattoria()], &dish.to(&DISH_NAME), TEXT, name);
        assert_eq!(document.get(&dish, "id"), id);
    }
}

#[test]
fn a_new_dish_never_takes_the_id_of_a_deleted_one() {
    let mut document = trattoria();
    let course = Path::menu().to(&CATEGORY);
    let old_id = document.get(&course.to(&DISH), "id").to_owned();
    document.remove(&course.to(&DISH));
    let dish = document.add(&course, &DISH, &[]);
    for (name, id) in [(old_id.clone(), format!("{old_id}-2")), (format!("{old_id} pie"), format!("{old_id}-pie"))] {
        naming::set(&mut document, &[trattoria()], &dish.to(&DISH_NAME), TEXT, &name);
        assert_eq!(document.get(&dish, "id"), id);
    }
}

#[test]
fn the_menu_follows_a_shifts_id_and_joins_follow_a_tables_number() {
    let opened = trattoria();
    let mut document = opened.clone();
    naming::set(&mut document, &[trattoria()], &Path::restaurant().to(&HOURS).nth(&SHIFT, 1), "id", "cena");
    naming::set(&mut document, &[trattoria()], &Path::restaurant().to(&HOURS).to(&SHIFT), "id", "pranzo");
    naming::set(&mut document, &[trattoria()], &Path::restaurant().to(&AREA).nth(&TABLE, 2), "number", "30");
    assert!(document.check(zones).is_ok());
    assert_ne!(document.write().menu, opened.write().menu);
    assert_eq!(document.get(&Path::restaurant().to(&AREA).to(&JOIN), "tables"), "30 4");
}

#[test]
fn typing_in_one_field_is_undone_in_one_step() {
    let mut history = History::default();
    let mut text = "";
    for (next, field) in [("a", "one"), ("ab", "one"), ("ab c", "two")] {
        history.step(&mut text, next, Some(field.into()));
    }
    history.undo(&mut text);
    assert_eq!(text, "ab");
    history.undo(&mut text);
    assert_eq!((text, history.can_undo()), ("", false));
    history.redo(&mut text);
    history.step(&mut text, "abd", Some("one".into()));
    history.undo(&mut text);
    assert_eq!(text, "ab");
}

#[test]
fn what_is_pasted_keeps_the_owners_words_as_text() {
    let frame = embed::frame("https://own.example/", r#""><script>"#);
    assert!(frame.contains(r#"src="https://own.example/book.html#/book""#) && !frame.contains("<script"), "{frame}");
    assert!(!embed::form(r#"https://own.example/"><script>/"#, 8).contains("<script"));
}
