//! A form whose page changes language.

use booking::Field;
use guest::state::{Draft, Edit};
use restaurant::Venue;

use super::bad_line::{BadLine, Guest, Line};
use crate::support::venue_with;

fn trilingual() -> Venue {
    venue_with(&[("</restaurant>", r#"<language code="de"/><language code="fr"/></restaurant>"#)])
}

fn reads(guest: &mut Guest<'_>, code: &str) {
    guest.checkout.draft.lang = code.parse().ok();
}

#[test]
fn a_booking_whose_reply_was_lost_is_sent_again_as_it_was() {
    let (store, venue) = (BadLine::default(), trilingual());
    let mut guest = Guest::ready(&store, &venue, "021 555 0101");
    reads(&mut guest, "fr");
    guest.confirms_while(Line::LosesReplies);
    reads(&mut guest, "de");
    let [booking] = store.book.bookings().try_into().unwrap();
    assert_eq!(guest.checkout.draft.clone().left_over(&booking, &venue.restaurant), None);

    guest.confirms_while(Line::Up);
    assert_eq!((&guest.shown, &booking.lang), (&Some(booking.id.clone()), &"fr".parse().ok()));
    assert_eq!(store.book.bookings(), [booking]);
}

#[test]
fn a_change_leaves_the_bookings_language_alone() {
    let (store, venue) = (BadLine::default(), trilingual());
    let mut guest = Guest::ready(&store, &venue, "021 555 0101");
    reads(&mut guest, "fr");
    guest.confirms_while(Line::Up);
    guest.changes(store.book.bookings().remove(0));
    reads(&mut guest, "de");
    guest.edit(Edit::Contact(Field::Notes, "Ein Hochstuhl".into()));
    guest.confirms_while(Line::Up);
    let [booking] = store.book.bookings().try_into().unwrap();
    assert_eq!((booking.contact.notes.as_str(), booking.lang), ("Ein Hochstuhl", "fr".parse().ok()));
}

#[test]
fn a_language_in_a_link_is_never_a_mistake() {
    let query = ["fr", "no such language"].map(|code| ("lang".into(), code.into()));
    assert!(Draft::default().follow_link(&query, &trilingual().restaurant).is_empty());
}
