use booking::{Booking, Refusal, Request, SentLink, Status};
use exchange::message::Message;
use percent_encoding::percent_decode_str;

use crate::support::{FRIDAY, book, item, on_friday, request, tables, venue};

fn booking(notes: &str) -> Booking {
    let name = "Ann &cc=x@example.com".into();
    let request = Request { name, notes: notes.into(), items: vec![item("chowder", 3)], ..request(FRIDAY, "18:00", 4) };
    book(on_friday(&venue()), request).unwrap()
}

fn from_guest(booking: &Booking) -> Message {
    Message::to_restaurant(
        booking,
        &venue().restaurant,
        &format!("https://example.com/{}", SentLink::of(booking).fragment()),
        |_| None,
    )
}

fn body(address: &str) -> String {
    percent_decode_str(address.split_once("&body=").unwrap().1).decode_utf8().unwrap().into()
}

#[test]
fn what_people_typed_adds_no_header_to_an_email() {
    let address = from_guest(&booking("a\nb")).by_email("a?bcc=b&c@example.com").unwrap();
    assert!(address.starts_with("mailto:a%3Fbcc%3Db%26c@example.com?subject=Booking%3A%20Ann%20%26cc"), "{address}");
    assert_eq!((address.matches('?').count(), address.matches('&').count()), (1, 1));
    assert!(body(&address).contains("Notes: a\r\nb\r\n"));
}

#[test]
fn a_usual_text_fits_two_parts_and_a_way_that_cannot_work_is_not_offered() {
    let message = from_guest(&booking(""));
    assert!(message.text.is_ascii() && message.text.len() <= 2 * 153, "{}", message.text);
    assert!(
        message
            .by_text("+44 (0)20 7946-0123", exchange::message::TextingApp::Other)
            .unwrap()
            .starts_with("sms:+442079460123?&body=Booking")
    );
    assert_eq!(
        (message.by_email(""), message.by_text("ask at the door", exchange::message::TextingApp::Other)),
        (None, None)
    );
    assert_eq!(
        from_guest(&booking(&"ā".repeat(1000))).by_text("09 000 0000", exchange::message::TextingApp::Other),
        None
    );
}

#[test]
fn a_long_email_loses_its_details_and_never_its_link() {
    let booking = booking(&"word ".repeat(190));
    let address = from_guest(&booking).by_email("a@example.com").unwrap();
    assert!(address.len() <= 2000);
    assert_eq!(SentLink::find_in(&body(&address)), Ok(SentLink::of(&booking)));
}

#[test]
fn a_reply_says_where_the_book_differs_from_what_was_asked() {
    let (booking, restaurant) = (booking(""), venue().restaurant);
    let mut link = SentLink::of(&booking);
    let text = Message::to_guest(&booking, &link, None, &restaurant).text;
    assert!(text.contains("2 people, Friday 15 January, 18:00, Kauri Room, table 4. Food: 3 Seafood chowder; $49.50."));
    assert!(!text.contains(" not ") && !text.contains(&booking.id.0));

    (link.request.tables, link.request.items) = (tables(&[3]), Vec::new());
    let text = Message::to_guest(&booking, &link, None, &restaurant).text;
    assert!(text.contains("could not give you the table") && text.contains("food is not quite"));

    let full = Refusal::NoRoom { guests: 2, nearest: vec!["20:00".parse().unwrap()] };
    let text = Message::to_guest(&booking.marked(Status::Declined), &link, Some(&full), &restaurant).text;
    assert!(text.contains("We are sorry") && text.contains("We have one at 20:00."));
}
