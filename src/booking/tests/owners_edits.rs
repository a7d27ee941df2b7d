use base::versioned::encode;
use booking::board::Day;
use booking::store::{HostStore, MemoryStore, Store};
use booking::{Action, Actor, Booking, Command, Erase, Realign, Request, Status, Stranded};
use pollster::block_on;
use restaurant::TableNumber;

use crate::support::{FRIDAY, book, friday_morning, id, item, on_friday, request, utc, venue, venue_with};

#[test]
fn a_booking_that_has_lost_its_place_is_flagged_until_it_is_over() {
    let booking = book(on_friday(&venue()), Request { guests: 4, ..request(FRIDAY, "18:00", 4) }).unwrap();
    assert_eq!(Stranded::of(&booking, &venue().restaurant, friday_morning()), None);
    for (edit, expected) in [
        ((r#"number="4""#, r#"number="40""#), Stranded::NoTable(TableNumber(4))),
        ((r#"number="4" seats="4""#, r#"number="4" seats="2""#), Stranded::TooFewSeats { seats: 2, guests: 4 }),
        (("</hours>", r#"<closed date="2027-01-15"/></hours>"#), Stranded::DayClosed),
        ((r#"<open day="friday" from="11:00" to="22:00"/>"#, ""), Stranded::DayClosed),
        ((r#""friday" from="11:00" to="22:00""#, r#""friday" from="11:00" to="15:00""#), Stranded::OutOfHours),
    ] {
        let restaurant = venue_with(&[edit]).restaurant;
        assert_eq!(Stranded::of(&booking, &restaurant, friday_morning()), Some(expected));
        assert_eq!(Stranded::of(&booking, &restaurant, booking.sitting.span.end), None);
        assert_eq!(Stranded::of(&booking.marked(Status::Cancelled), &restaurant, friday_morning()), None);
    }
}

#[test]
fn a_dish_is_one_row_with_its_old_allergens_and_todays_at_the_prices_booked() {
    let chowder = |venue, table| {
        book(on_friday(venue), Request { items: vec![item("chowder", 1)], ..request(FRIDAY, "18:00", table) }).unwrap()
    };
    let before = venue();
    let old = &before.menu.dish("chowder").unwrap().requirements;
    let after = venue_with(&[(&format!(">{}<", old[0]), ">Contains sesame<"), (">16.50<", ">20<")]);
    let mut bookings: [Booking; 2] = [chowder(&before, 3), chowder(&after, 4)];
    bookings.iter_mut().for_each(|booking| booking.order.add_requirements_from(&after.menu));
    let both = [&old[..], &["Contains sesame".into()]].concat();
    assert_eq!((&bookings[0].order.lines[0].requirements, bookings[0].order.total().0), (&both, 1650));
    let totals =
        Day { date: FRIDAY.parse().unwrap(), hours: &after.restaurant.hours, bookings: &bookings }.kitchen_totals();
    assert_eq!(totals.iter().map(|total| (total.quantity, &total.requirements)).collect::<Vec<_>>(), [(2, &both)]);
}

#[test]
fn realigning_moves_neighbours_together_and_keeps_the_small_hours_in_their_service() {
    let late = (r#""friday" from="11:00" to="22:00""#, r#""friday" from="17:00" to="02:30""#);
    let store = MemoryStore::default();
    for (number, time) in (1..).zip(["17:00", "19:00", "00:30"]) {
        block_on(store.send(&id(number), &Command::Book(request(FRIDAY, time, 4)), on_friday(&venue_with(&[late]))))
            .unwrap();
    }
    let sydney = venue_with(&[late, ("Pacific/Auckland", "Australia/Sydney")]);
    block_on(store.apply(&id(1), &Realign(vec![id(2), id(3)]), on_friday(&sydney))).unwrap();
    let starts: Vec<_> = store.bookings().iter().map(|booking| (booking.sitting.span.start, booking.status)).collect();
    assert_eq!(
        starts,
        ["2027-01-15T06:00", "2027-01-15T08:00", "2027-01-15T13:30"].map(|start| (utc(start), Status::Confirmed))
    );
    let record = block_on(store.record(&id(2))).unwrap().unwrap();
    assert_eq!((&record.history[1].by, record.history[1].news()), (&Actor::House, None));
    assert_eq!(crate::support::replay(&record.history), Some(record));
}

#[test]
fn erasure_reaches_details_that_were_only_in_the_history() {
    let store = MemoryStore::default();
    let venue = venue();
    let first = Request { notes: "Coeliac".into(), ..request(FRIDAY, "18:00", 4) };
    for command in [Command::Book(first), Command::Change(request(FRIDAY, "18:00", 3))] {
        block_on(store.send(&id(1), &command, on_friday(&venue))).unwrap();
    }
    block_on(store.apply(&id(1), &Erase, on_friday(&venue))).unwrap();
    let record = block_on(store.record(&id(1))).unwrap().unwrap();
    let history: String = record.history.iter().map(encode).collect();
    assert!(!history.contains("Coeliac") && !history.contains("Sample Guest") && !record.has_personal_details());
    assert_eq!(
        record.history.iter().map(|event| event.action).collect::<Vec<_>>(),
        [Action::Booked, Action::Changed, Action::Erased]
    );
    assert_eq!(crate::support::replay(&record.history), Some(record));
}
