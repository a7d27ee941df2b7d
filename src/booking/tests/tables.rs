use booking::{Occupancy, Request};

use crate::support::{FRIDAY, book, on_friday, request, tables, venue};

fn party(guests: u32, numbers: &[u32]) -> Request {
    Request { guests, tables: tables(numbers), ..request(FRIDAY, "18:00", 0) }
}

fn dinner_hold(numbers: &[u32]) -> Occupancy {
    let venue = venue();
    Occupancy { tables: tables(numbers), ..book(on_friday(&venue), party(2, &[4])).unwrap().occupancy().unwrap() }
}

#[test]
fn a_table_that_does_not_suit_is_refused_with_the_reason() {
    for (guests, numbers, reason) in [
        (5, &[4][..], "Table 4 seats 4, which is too small for 5 people."),
        (8, &[3, 4], "Table 3 seats 4, which is too small for 8 people."),
        (2, &[5], "Table 5 is already taken."),
        (2, &[99], "There is no table 99."),
        (2, &[], "Please choose a table."),
        (0, &[4], "Please say how many people are coming."),
        (2, &[3, 4], "Your party does not need table 3 as well."),
        (12, &[2, 2], "Your party does not need table 2 as well."),
        (12, &[1, 6], "That is 10 seats for 12 people. Please add another table."),
        (12, &[1, 8], "Table 8 is in another area."),
        (25, &[1, 2, 3, 4, 6], "Kauri Room seats at most 24. For a party of 25, please phone us."),
    ] {
        assert_eq!(book(on_friday(&venue()), party(guests, numbers)).unwrap_err(), reason);
    }
}

#[test]
fn a_party_too_large_for_one_table_takes_several() {
    assert_eq!(book(on_friday(&venue()), party(12, &[4, 1])).unwrap().tables, tables(&[1, 4]));
}

#[test]
fn the_best_fit_is_the_smallest_free_table_that_seats_the_party() {
    let venue = venue();
    for (guests, held, best) in [
        (2, &[][..], &[6][..]),
        (3, &[], &[3]),
        (3, &[3, 4], &[2]),
        (10, &[], &[1, 6]),
        (8, &[1], &[]),
        (20, &[2], &[]),
    ] {
        let occupancies = [dinner_hold(held)];
        let situation = on_friday(&venue).situation(&occupancies, None);
        let sitting = situation.sitting_for(FRIDAY.parse().unwrap(), "18:00".parse().unwrap(), 1).unwrap();
        let seating = situation.seating(&venue.restaurant.areas[0], sitting, guests).unwrap();
        assert_eq!((seating.best_fit(), seating.has_room()), (tables(best), !best.is_empty()), "{guests} guests");
    }
}

#[test]
fn when_nothing_is_free_the_nearest_times_are_offered() {
    let (venue, occupancies) = (venue(), [dinner_hold(&[1])]);
    let situation = on_friday(&venue).situation(&occupancies, None);
    let wanted = situation.sitting_for(FRIDAY.parse().unwrap(), "18:00".parse().unwrap(), 1).unwrap();
    let times = situation.nearest_free_times(&venue.restaurant.areas[0], wanted, 8, 3);
    assert_eq!(times.iter().map(ToString::to_string).collect::<Vec<_>>(), ["15:30", "16:00", "20:00"]);
}

#[test]
fn only_a_name_and_a_phone_are_required() {
    let plain = || party(2, &[4]);
    for (wanted, reason) in [
        (Request { name: "  ".into(), ..plain() }, "Please give a name"),
        (Request { name: "x".repeat(101), ..plain() }, "Name may have at most 100"),
        (Request { name: "a\0b".into(), ..plain() }, "Name holds a hidden"),
        (Request { phone: "call me".into(), ..plain() }, "Please give a phone"),
        (Request { email: "me@home".into(), ..plain() }, "Please give an email"),
    ] {
        assert!(book(on_friday(&venue()), wanted).unwrap_err().starts_with(reason), "{reason}");
    }
    let full = Request { phone: "+64 (9) 000-0000".into(), email: "a.b+c@example.co.nz".into(), ..plain() };
    assert!(book(on_friday(&venue()), full).is_ok());
}
