use hoa_hari::booking::rules::{Request, calendar_file};

use super::book;
use crate::support::{FRIDAY, friday_morning, on_friday, request, venue};

fn file(name: &str, notes: &str) -> String {
    let venue = venue();
    let wanted = Request { name: name.into(), notes: notes.into(), ..request(FRIDAY, "18:00", 4) };
    calendar_file(&book(on_friday(&venue), wanted).unwrap(), &venue.restaurant, friday_morning())
}

#[test]
fn the_event_is_in_utc() {
    assert!(file("A", "").contains("\r\nDTSTART:20270115T050000Z\r\nDTEND:20270115T070000Z\r\n"));
}

#[test]
fn lines_are_folded_and_text_is_escaped() {
    let file = file("Mārama O'Neil & whānau", &format!("a, \"b\"; c\\d\r\nEND:VEVENT {}", "ā".repeat(90)));
    assert!(file.split("\r\n").all(|line| line.len() <= 75 && !line.contains(['\r', '\n'])));
    let unfolded = file.replace("\r\n ", "");
    assert!(unfolded.contains("for Mārama O'Neil & whānau\\n"));
    assert!(unfolded.contains(&format!(r#"a\, "b"\; c\\d\nEND:VEVENT {}"#, "ā".repeat(90))));
    assert_eq!(unfolded.lines().filter(|line| line.starts_with("END:VEVENT")).count(), 1);
}
