use booking::host::{HostCommand, HostForm, Review, Standing};
use booking::store::HostStore;
use booking::{Command, Erase, Intent, Refusal, Request, SentLink, Status};
use pollster::block_on;
use restaurant::Venue;

use super::Device;
use crate::support::trattoria::{MORNING, at, party, trattoria};
use crate::support::{FRIDAY, by_phone, id, item, on_friday, request, tables, venue, venue_with};

fn guest_and_desk(venue: &Venue) -> (Device<'_>, Device<'_>) {
    (Device::new(on_friday(venue)), Device::new(on_friday(venue)))
}

fn dinner() -> Request {
    request(FRIDAY, "18:00", 4)
}

fn with_notes(notes: &str) -> Command {
    Command::Change(Request { notes: notes.into(), ..dinner() })
}

/// Someone else's phone booking.
fn take(desk: &Device<'_>, table: u32) {
    let request = Request { phone: "09 111 1111".into(), ..request(FRIDAY, "18:00", table) };
    desk.host(100 + u128::from(table), by_phone(request)).unwrap();
}

#[test]
fn a_booking_is_added_once_under_the_guests_reference() {
    let venue = venue();
    let (guest, desk) = guest_and_desk(&venue);
    let link = guest.book(Request { items: vec![item("chowder", 3)], ..dinner() });
    assert_eq!(desk.warnings(&link), "");
    assert_eq!([desk.accept(&link)], &guest.store.bookings()[..]);
    desk.assert_settled(&link, Standing::Known);
}

#[test]
fn prices_are_the_desks_and_a_dish_that_it_cannot_sell_is_left_off() {
    let (theirs, ours) = (venue_with(&[("16.50", "0.50")]), venue());
    let mut link = Device::new(on_friday(&theirs)).book(Request { items: vec![item("chowder", 3)], ..dinner() });
    let desk = Device::new(on_friday(&ours));
    assert!(desk.warnings(&link).contains("shown another total"));
    link.request.items.extend([item("crayfish", 1), item("caviar", 1), item("pie", 1000)]);
    assert_eq!(desk.warnings(&link).matches("It is left off the order.").count(), 3);
    assert_eq!(desk.accept(&link).order.total_in_smallest_unit(), 4950);
}

#[test]
fn a_party_whose_table_has_gone_gets_another_then_another_room_then_other_times() {
    let venue = venue();
    let (guest, desk) = guest_and_desk(&venue);
    let link = guest.book(dinner());
    take(&desk, 4);
    assert_eq!(desk.warnings(&link), "Table 4 is booked at that time. The party gets table 6 in Kauri Room instead.");
    [1, 2, 3, 6].into_iter().for_each(|table| take(&desk, table));
    assert!(desk.warnings(&link).contains("in Rimu Room instead"));
    [7, 8, 10, 11, 12].into_iter().for_each(|table| take(&desk, table));
    assert!(matches!(desk.proposal(&link).refusal, Some(Refusal::NoRoom { nearest, .. }) if !nearest.is_empty()));
    assert!(desk.host(1, HostCommand::AcceptLink(link.code())).is_err());

    assert_eq!(desk.host(1, HostCommand::DeclineLink(link.code())).unwrap().status, Status::Declined);
    desk.assert_settled(&link, Standing::Known);
    let later = desk.accept(&guest.guest(Command::Change(request(FRIDAY, "20:00", 4))));
    assert_eq!((later.status, later.tables), (Status::Confirmed, tables(&[4])));
}

#[test]
fn a_table_that_is_unknown_taken_or_too_small_is_never_given() {
    let venue = venue();
    for (table, guests) in [(99, 2), (5, 2), (6, 4)] {
        let (guest, desk) = guest_and_desk(&venue);
        let link = SentLink { request: Request { guests, ..request(FRIDAY, "18:00", table) }, ..guest.book(dinner()) };
        assert!(desk.warnings(&link).contains("instead"));
        assert_ne!(desk.accept(&link).tables, tables(&[table]));
    }
}

#[test]
fn a_movable_party_makes_way_for_a_picked_table() {
    let venue = venue();
    let (guest, desk) = guest_and_desk(&venue);
    let first = desk.host(2, by_phone(Request { tables: Vec::new(), phone: String::new(), ..dinner() })).unwrap();
    let link = guest.book(Request { tables: first.tables.clone(), ..dinner() });
    assert_eq!(desk.warnings(&link), "1 party moves to make room.");
    assert_eq!(desk.accept(&link).tables, first.tables);
}

#[test]
fn the_host_is_warned_of_each_rule_that_a_link_bends() {
    let venue = trattoria();
    let (guest, desk) = (Device::new(at(&venue, MORNING)), Device::new(at(&venue, MORNING)));
    let link = guest.book(party(2, "19:00", &[3]));
    for (request, words) in [
        (request("2027-03-08", "19:00", 3), "closed on Monday"),
        (request("2027-03-01", "19:00", 3), "has passed"),
        (request("2027-07-01", "19:00", 3), "90 days ahead"),
        (party(2, "03:00", &[3]), "No sitting for 2 starts at 03:00"),
        (Request { items: vec![item("panino", 1)], ..party(2, "19:00", &[3]) }, "not served at 19:00"),
    ] {
        let warnings = desk.warnings(&SentLink { request, ..link.clone() });
        assert!(warnings.contains(words), "{words}: {warnings}");
    }
    for number in 2..6 {
        desk.host(number, by_phone(party(2, "12:00", &[number as u32]))).unwrap();
    }
    assert!(desk.warnings(&link).contains("already has the 4 coming bookings"));
    assert!(desk.warnings(&link).contains("at 12:00 that day, with the same phone"));
}

#[test]
fn a_stranger_whose_number_ends_alike_is_not_taken_for_the_guest() {
    let venue = venue();
    let (guest, desk) = guest_and_desk(&venue);
    let link = guest.book(Request { phone: "021 555 0142".into(), email: String::new(), ..dinner() });
    desk.host(2, by_phone(Request { phone: "09 455 0142".into(), ..request(FRIDAY, "12:00", 3) })).unwrap();
    assert_eq!(desk.warnings(&link), "");
}

#[test]
fn the_preview_counts_a_party_that_stays_past_its_end() {
    let venue = venue();
    let (guest, mut desk) = guest_and_desk(&venue);
    let link = guest.book(request(FRIDAY, "18:00", 4));
    let staying =
        desk.host(2, by_phone(Request { phone: "09 111 1111".into(), ..request(FRIDAY, "15:55", 4) })).unwrap();
    desk.context.now = staying.sitting.span.start;
    desk.host(2, HostCommand::Mark(Status::Arrived)).unwrap();
    desk.context.now = staying.sitting.span.end.plus_minutes(2);
    let warnings = desk.warnings(&link);
    assert!(warnings.contains("Table 4 is booked at that time."), "{warnings}");
    assert_ne!(desk.accept(&link).tables, tables(&[4]));
}

#[test]
fn a_late_party_that_was_moved_holds_only_its_new_sitting_when_a_link_changes_the_day() {
    let venue = venue();
    let (guest, mut desk) = guest_and_desk(&venue);
    let booked = desk.accept(&guest.book(dinner()));
    let tomorrow = booked.sitting.date.plus_days(1);
    let change = guest.guest(Command::Change(Request { date: tomorrow, ..dinner() }));
    desk.context.now = booked.sitting.span.start.plus_minutes(10);
    let mut elsewhere = HostForm::of(&booked);
    elsewhere.request.tables = tables(&[6]);
    assert!(desk.host(1, HostCommand::Edit(elsewhere)).unwrap().tables_from.is_some());
    let changed = desk.accept(&change);
    assert_eq!((changed.sitting.date, changed.occupancy().unwrap().span), (tomorrow, changed.sitting.span));
}

#[test]
fn a_change_keeps_what_the_desk_has_edited() {
    let venue = venue();
    let (guest, desk) = guest_and_desk(&venue);
    let mut entry = HostForm::of(&desk.accept(&guest.book(dinner())));
    (entry.request.tables, entry.request.name, entry.minutes) = (tables(&[2]), "Dr Guest".into(), 180);
    desk.host(1, HostCommand::Edit(entry)).unwrap();
    let booking = desk.accept(&guest.guest(Command::Change(Request { guests: 3, notes: "Cake".into(), ..dinner() })));
    assert_eq!((booking.guests, &*booking.contact.notes), (3, "Cake"));
    assert_eq!(
        (booking.tables, &*booking.contact.name, booking.sitting.span.minutes()),
        (tables(&[2]), "Dr Guest", 180)
    );

    let link = guest.guest(Command::Change(Request { name: "Ann".into(), phone: "021 999 9999".into(), ..dinner() }));
    assert!(desk.warnings(&link).contains("check with the guest on 021 000 0000"));
    assert!(desk.warnings(&link).contains("undoes an edit at the desk"));
    assert_eq!(desk.host(1, HostCommand::DeclineLink(link.code())).unwrap().contact, booking.contact);
}

#[test]
fn in_whatever_order_links_are_opened_the_guests_last_word_stands() {
    let venue = venue();
    for last in [with_notes(""), Command::Cancel] {
        let guest = Device::new(on_friday(&venue));
        let links = [guest.book(dinner()), guest.guest(with_notes("Cake")), guest.guest(last)];
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let desk = Device::new(on_friday(&venue));
            for index in order {
                desk.host(1, HostCommand::AcceptLink(links[index].code())).unwrap();
            }
            desk.assert_settled(&links[1], Standing::Outdated);
            let booking = &desk.store.bookings()[0];
            assert_eq!(SentLink::of(booking).intent, links[2].intent, "{order:?}");
            assert!(booking.status == Status::Cancelled || booking.contact.notes.is_empty(), "{order:?}");
        }
    }
}

#[test]
fn a_link_cannot_speak_for_a_booking_that_is_not_its_own() {
    let venue = venue();
    let (guest, desk) = guest_and_desk(&venue);
    let link = guest.book(dinner());
    let real = desk.accept(&link);
    let by_name = SentLink { id: id(2), revision: 1, intent: Intent::Cancel, ..link.clone() };
    assert!(desk.warnings(&by_name).contains("It is left as it is"));
    desk.host(2, HostCommand::AcceptLink(by_name.code())).unwrap();
    assert!(desk.host(1, HostCommand::AcceptLink(by_name.code())).is_err());
    assert!(desk.store.bookings().contains(&real));
    desk.assert_refused(&SentLink { intent: Intent::Cancel, ..link.clone() }, "contradicts");
    desk.host(1, HostCommand::Mark(Status::Arrived)).unwrap();
    desk.assert_refused(&guest.guest(Command::Cancel), "can no longer alter");

    let other = Device::new(on_friday(&venue));
    other.assert_refused(
        &SentLink { request: Request { name: "A\u{0}".into(), ..dinner() }, ..link.clone() },
        "control",
    );
    other.host(1, by_phone(dinner())).unwrap();
    other.assert_refused(&SentLink { revision: 9, intent: Intent::Cancel, ..link }, "entered at the desk");
}

#[test]
fn in_the_guests_own_browser_a_booking_is_known_and_a_request_can_be_answered() {
    let venue = trattoria();
    let device = Device::new(at(&venue, MORNING));
    let link = device.book(party(2, "19:00", &[]));
    assert!(matches!(device.review(&link), Ok(Review::Settled { is_made_here: true, .. })));
    let request = device.guest(Command::Change(party(14, "19:00", &[20])));
    device.assert_settled(&link, Standing::Outdated);
    let accepted = device.accept(&request);
    assert_eq!(accepted.status, Status::Confirmed);
    device.assert_settled(&request, Standing::Known);
    device.assert_settled(&SentLink::of(&accepted), Standing::Known);
}

#[test]
fn a_cancellation_is_late_by_when_it_was_made_and_not_by_when_it_is_opened() {
    let venue = trattoria();
    for (cancelled, is_late) in [(MORNING, false), ("2027-03-06T18:30", true)] {
        let (mut guest, mut desk) = (Device::new(at(&venue, MORNING)), Device::new(at(&venue, MORNING)));
        desk.accept(&guest.book(party(2, "19:00", &[3])));
        (guest.context, desk.context) = (at(&venue, cancelled), at(&venue, "2027-03-06T18:45"));
        let booking = desk.accept(&guest.guest(Command::Cancel));
        assert_eq!((booking.status, booking.cancelled_late), (Status::Cancelled, is_late));
    }
}

#[test]
fn erasing_a_guest_erases_their_links() {
    let venue = venue();
    let (guest, desk) = guest_and_desk(&venue);
    desk.accept(&guest.book(dinner()));
    let has_link = || block_on(desk.store.record(&id(1))).unwrap().unwrap().history[0].link.is_some();
    assert!(has_link());
    block_on(desk.store.apply(&id(1), &Erase, desk.context)).unwrap();
    assert!(!has_link());
}
