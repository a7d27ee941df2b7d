use base::money::Cents;
use booking::{Command, Item, Request};
use wording::prelude::*;

use crate::support::{FRIDAY, book, item, on_friday, request, venue, venue_with};

fn with_food(items: &[Item]) -> Request {
    Request { items: items.to_vec(), ..request(FRIDAY, "18:00", 4) }
}

#[test]
fn three_at_16_50_are_49_50_including_gst_of_6_46() {
    let order = book(on_friday(&venue()), with_food(&[item("chowder", 3)])).unwrap().order;
    assert_eq!(order.pricing.show(order.total()), "$49.50");
    assert_eq!(order.pricing.show(order.pricing.tax_in(order.total())), "$6.46");
}

#[test]
fn prices_are_read_as_whole_cents() {
    for (text, cents) in [("19.90", 1990), ("19.9", 1990), ("19", 1900), ("$0.05", 5), ("19,90", 1990), ("1.15", 115)] {
        assert_eq!(text.parse(), Ok(Cents(cents)), "{text}");
    }
    for text in ["", "-1", "+1", "1.234", "1,234", "1e3", "12.", "abc", "9999999", "1.2.3"] {
        assert!(text.parse::<Cents>().is_err(), "{text}");
    }
}

#[test]
fn food_that_cannot_be_had_is_refused() {
    for (items, reason) in [
        (vec![item("crayfish", 1)], "Half a crayfish is sold out."),
        (vec![item("moa", 1)], "\"moa\" is not on the menu."),
        (vec![item("chips", 0)], "Please list \"chips\" once, with a quantity from 1 to 99."),
        (vec![item("chips", 100)], "Please list \"chips\" once, with a quantity from 1 to 99."),
        (vec![item("chips", 1), item("chips", 1)], "Please list \"chips\" once, with a quantity from 1 to 99."),
    ] {
        assert_eq!(book(on_friday(&venue()), with_food(&items)).unwrap_err(), reason);
    }
}

#[test]
fn a_changed_booking_keeps_the_prices_it_was_made_at() {
    let booking = book(on_friday(&venue()), with_food(&[item("chowder", 1), item("pie", 2)])).unwrap();
    let later = venue_with(&[(">16.50<", ">99<"), (">9.00<", ">10<"), (r#"id="pie""#, r#"id="pie" sold-out="true""#)]);
    let change =
        |items: &[Item]| crate::support::outcome(&Command::Change(with_food(items)), Some(&booking), on_friday(&later));
    let changed = change(&[item("chowder", 2), item("pie", 2), item("chips", 1)]).unwrap();
    assert_eq!(changed.order.total(), Cents(2 * 1650 + 2 * 1450 + 1000));
    assert_eq!(change(&[item("pie", 3)]).unwrap_err().in_words(), "Feijoa and apple pie is sold out.");
}
