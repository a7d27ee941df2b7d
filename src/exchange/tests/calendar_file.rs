use booking::{Request, Status};
use exchange::calendar::{calendar_file, google_calendar_link};

use crate::support::{FRIDAY, book, friday_morning, on_friday, request, venue};

fn file(name: &str, notes: &str) -> String {
    let venue = venue();
    let wanted = Request { name: name.into(), notes: notes.into(), ..request(FRIDAY, "18:00", 4) };
    calendar_file(&book(on_friday(&venue), wanted).unwrap(), &venue.restaurant, friday_morning())
}

#[test]
fn the_event_is_in_utc() {
    for line in ["DTSTART:20270115T050000Z", "DTEND:20270115T070000Z"] {
        assert!(file("A", "").lines().any(|own| own == line), "{line}");
    }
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

#[test]
fn the_file_of_a_cancelled_booking_cancels_the_same_event() {
    let venue = venue();
    let booking =
        book(on_friday(&venue), booking::Request { email: "ann@example.org".into(), ..request(FRIDAY, "18:00", 4) })
            .unwrap();
    let [live, cancelled] = [booking.clone(), booking.marked(Status::Cancelled)]
        .map(|booking| calendar_file(&booking, &venue.restaurant, friday_morning()));
    let uid = live.lines().find(|line| line.starts_with("UID:")).unwrap();
    for line in [uid, "METHOD:CANCEL", "SEQUENCE:1", "STATUS:CANCELLED", "ORGANIZER:mailto:hello@example.com"] {
        assert!(cancelled.lines().any(|own| own == line), "{line}");
    }
    assert!(cancelled.contains("\r\nATTENDEE:mailto:ann@example.org\r\n"));
    assert!(!live.contains("CANCEL") && !live.contains("ATTENDEE"));
}

#[test]
fn google_is_told_the_sitting_and_nothing_of_the_guest() {
    let venue = venue();
    let booking = book(on_friday(&venue), request(FRIDAY, "18:00", 4)).unwrap();
    let link = google_calendar_link(&booking, &venue.restaurant);
    assert!(link.contains("&text=Hoa%20Hari%3A%20table%20for%202%20people&dates=20270115T050000Z/20270115T070000Z&"));
    assert!(!link.contains("Guest") && !link.contains(&booking.id.0));
}
