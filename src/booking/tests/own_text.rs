use base::versioned::encode;
use booking::{Command, Contact, Field, Request};
use exchange::backup::Archive;
use exchange::spreadsheet::spreadsheet;
use restaurant::Restaurant;

use crate::support::{FRIDAY, RESTAURANT, book, on_friday, request, venue, zones};

fn is_taken(field: Field, text: &str) -> bool {
    let mut contact = Contact::default();
    contact.set(field, text.into());
    contact.problem(field).is_none()
}

#[test]
fn what_people_really_type_is_taken() {
    for (field, texts) in [
        (Field::Phone, &["٠٢١٥٥٥٠١٤٢", "０２１５５５０１４２", "\u{202D}+64 21 555 0142\u{202C}"][..]),
        (Field::Name, &["علی\u{200C}رضا", "דנה\u{200F}", "李", "👩\u{200D}🍳"]),
        (Field::Email, &["o'neil+food@example.co.nz", "ann@müller.example", "josé@example.com"]),
    ] {
        texts.iter().for_each(|text| assert!(is_taken(field, text), "{text:?}"));
    }
}

#[test]
fn staff_see_a_phone_number_in_digits_that_they_can_dial() {
    let contact = Contact { phone: "\u{202D}٠٢١ ٥٥٥ ٠١٤٢\u{202C}".into(), ..Contact::default() };
    assert_eq!(contact.dialable_phone(), "021 555 0142");
}

#[test]
fn what_cannot_be_seen_or_sent_to_is_refused_at_its_field() {
    let emails = [
        "ann..lee@example.com",
        "mailto:ann@example.com",
        ".ann@example.com",
        "ann@-example.com",
        "ann(x)@example.com",
        "ann@example.com\u{200B}",
    ];
    for (field, texts) in [
        (Field::Email, &emails[..]),
        (Field::Name, &["\u{200B}", " \u{3164}\u{2800} ", "Ann\u{202E}eeL", "Ann\u{2067}", "Ann\u{2028}Lee"]),
        (Field::Phone, &["½½½½½½", "021\u{202E}5550142"]),
        (Field::Notes, &["no \u{202E}stun"]),
    ] {
        texts.iter().for_each(|text| assert!(!is_taken(field, text), "{text:?}"));
    }
}

#[test]
fn details_that_an_earlier_release_took_are_restored_and_may_stay() {
    let venue = venue();
    let mut booking = book(on_friday(&venue), request(FRIDAY, "18:00", 4)).unwrap();
    booking.contact.email = "ann..lee@example.com".into();
    let backup = Archive::from_iter([booking::Record::from(booking.clone())]);
    assert_eq!(Archive::read(encode(&backup).as_bytes()), Ok(backup));
    let change = Command::Change(Request { guests: 3, ..Request::of(&booking) });
    assert_eq!(crate::support::outcome(&change, Some(&booking), on_friday(&venue)).unwrap().guests, 3);
}

#[test]
fn the_owners_numbers_dates_and_times_may_be_in_any_script() {
    let typed = RESTAURANT
        .replace(r#"seats="8""#, r#"seats="８""#)
        .replace("11:00", "١١:٠٠")
        .replace(r#"t="15""#, r#"t="１５％""#);
    assert_eq!(
        Restaurant::read(typed.replace("174.7633", "１７４．７６３３").as_bytes(), zones),
        Ok(venue().restaurant)
    );
}

#[test]
fn a_spreadsheet_keeps_the_zero_of_a_phone_number() {
    for (phone, cell) in [
        ("0215550142", "'0215550142"),
        ("09-555-0142", "'09-555-0142"),
        ("+6421555014", "'+6421555014"),
        ("021 555 0142", "021 555 0142"),
    ] {
        let booking =
            book(on_friday(&venue()), Request { phone: phone.into(), ..request(FRIDAY, "18:00", 4) }).unwrap();
        let file = spreadsheet(&crate::support::venue().restaurant.hours.zone, &[booking]).unwrap();
        assert_eq!(&csv::Reader::from_reader(&file[..]).records().next().unwrap().unwrap()[9], cell);
    }
}
