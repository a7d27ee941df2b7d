//! A form whose reply was lost, and what its guest does next.

use booking::Field;
use guest::state::{Draft, Edit};
use restaurant::Allergen;

use super::bad_line::{BadLine, Guest, Line};
use crate::support::{on_friday, venue};

#[test]
fn what_is_typed_after_a_lost_reply_is_left_over_as_a_change() {
    let (store, venue) = (BadLine::default(), venue());
    let mut guest = Guest::ready(&store, &venue, "021 555 0101");
    guest.confirms_while(Line::LosesReplies);
    let booking = store.book.bookings().remove(0);
    let left_over = |guest: &Guest<'_>| guest.checkout.draft.clone().left_over(&booking, &venue.restaurant);
    assert_eq!(left_over(&guest), None);

    guest.types(Field::Notes, "Peanut allergy");
    guest.edit(Edit::Avoids(vec![Allergen("peanuts".into())]));
    guest.confirms_while(Line::Down);
    let change = left_over(&guest).unwrap();
    assert_eq!(change.unsaved_in_words(&booking), ["Notes: Peanut allergy", "Avoiding: peanuts"]);

    guest.changes(booking);
    guest.checkout.draft = change.clone();
    guest.confirms_while(Line::Up);
    let [saved] = &store.book.bookings()[..] else { panic!("one booking") };
    assert_eq!((saved.contact.notes.as_str(), saved.avoids.len()), ("Peanut allergy", 1));
    assert_eq!(change.left_over(saved, &venue.restaurant), None);
}

#[test]
fn an_attempt_at_any_table_is_not_in_its_own_way() {
    let (store, venue) = (BadLine::default(), venue());
    let mut guest = Guest::ready(&store, &venue, "021 555 0101");
    guest.edit(Edit::AnyTable);
    guest.confirms_while(Line::LosesReplies);
    let own = store.book.bookings()[0].occupancy().unwrap();
    let others = booking::Occupancy { guests: 4, ..own.clone() };
    assert_eq!(guest.checkout.occupancies_of_others(&[own, others.clone()], &venue), [others]);
}

#[test]
fn another_table_is_for_the_same_allergies_and_another_day_is_a_new_form() {
    let (store, venue) = (BadLine::default(), venue());
    let mut guest = Guest::ready(&store, &venue, "021 555 0101");
    let peanuts = vec![Allergen("peanuts".into())];
    guest.edit(Edit::Avoids(peanuts.clone()));
    guest.confirms_while(Line::LosesReplies);
    assert_eq!(Draft::beside(&store.book.bookings()[0]).avoids, Some(peanuts.clone()));

    let mut draft = guest.checkout.draft.clone();
    assert!(!draft.has_left_its_attempt());
    draft.follow_link(&[("date".into(), "2027-01-16".into())], &venue.restaurant);
    assert!(draft.has_left_its_attempt());
    let new = draft.afresh(&on_friday(&venue).situation(&[], None));
    assert_eq!((new.unanswered, new.time, new.avoids, new.contact), (None, None, Some(peanuts), draft.contact));
}
