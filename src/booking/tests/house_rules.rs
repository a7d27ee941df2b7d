//! What the house's rules offer on the page and say at the desk.

use base::money::Cents;
use booking::host::HostForm;
use booking::{BookingId, Command, Item, Occupancy, Refusal, Request};
use guest::state::{Checkout, Draft, Edit, Effect, Input};
use restaurant::{Allergen, Restaurant, TableNumber, Venue};
use serde_json::json;
use weather::{Provider, Verdict};
use wording::prelude::*;

use crate::support::trattoria::{MORNING, SATURDAY, TODAY, at, party, trattoria, trattoria_with, with_options};
use crate::support::{FRIDAY, id, item, on_friday, request, tables, utc, venue, zones};

fn times(venue: &Venue, date: &str, guests: u32) -> Vec<String> {
    venue.restaurant.hours.sittings_for(date.parse().unwrap(), guests).map(|one| one.time.to_string()).collect()
}

fn checkout_after(venue: &Venue, edits: impl IntoIterator<Item = Edit>) -> Checkout {
    let context = at(venue, MORNING);
    let situation = context.situation(&[], None);
    let time = situation.next_sitting().map(|next| next.time);
    let mut checkout = Checkout::open(Draft { time, any_room: false, ..Draft::blank(&situation) }, None);
    for edit in edits {
        checkout.update(Input::Edit(edit), context, &[]);
        checkout.clear_unfit_tables(context, &[]);
    }
    checkout
}

#[test]
fn each_day_offers_the_times_of_its_shifts() {
    let venue = trattoria();
    let saturday = times(&venue, SATURDAY, 2);
    assert_eq!(saturday.len(), 9 + 17);
    assert_eq!([0, 8, 9, 25].map(|index| saturday[index].as_str()), ["12:00", "14:00", "17:30", "21:30"]);
    assert_eq!(times(&venue, "2027-03-08", 2), [""; 0]);
    assert_eq!(times(&venue, "2027-05-03", 2), saturday[..9]);
    assert_eq!(times(&venue, "2027-12-31", 2), ["18:00", "21:15"]);
}

#[test]
fn without_a_last_sitting_a_larger_party_must_start_earlier() {
    let venue = trattoria_with(&[(r#" last-sitting="21:30""#, r#" every-minutes="30""#)]);
    assert_eq!(times(&venue, SATURDAY, 4)[9..], ["17:30", "18:00", "18:30", "19:00", "19:30", "20:00", "20:30"]);
    assert_eq!(times(&venue, SATURDAY, 5).last().unwrap(), "20:00");
    let late = crate::support::outcome(&Command::Book(party(5, "20:30", &[17])), None, at(&venue, MORNING));
    assert_eq!(late, Err(Refusal::TooLateForParty { time: "20:30".parse().unwrap(), guests: 5 }));
}

#[test]
fn the_last_sitting_may_be_at_closing_time() {
    let venue = trattoria_with(&[(r#"last-sitting="21:30""#, r#"last-sitting="22:30""#)]);
    assert_eq!(times(&venue, SATURDAY, 2).last().unwrap(), "22:30");
    assert!(crate::support::outcome(&Command::Book(party(2, "22:30", &[1])), None, at(&venue, MORNING)).is_ok());
}

#[test]
fn new_years_eve_has_its_own_menu() {
    let venue = trattoria();
    let shift = venue.restaurant.hours.shift_at("2027-12-31".parse().unwrap(), "21:15".parse().unwrap()).unwrap();
    let served: Vec<_> = venue.menu.dishes().filter(|dish| dish.is_served_in(shift)).map(|dish| &dish.id).collect();
    assert_eq!(served, ["cenone", "tiramisu"]);
}

#[test]
fn a_closure_of_a_week_is_one_line_even_where_the_notice_ends_inside_it() {
    let hours = trattoria().restaurant.hours;
    let line = ("Monday 2 August to Sunday 8 August".to_owned(), "Closed: Summer holiday".to_owned());
    for last in ["2027-08-30", "2027-08-03"] {
        assert_eq!(hours.exceptions("2027-07-01".parse().unwrap(), last.parse().unwrap()), std::slice::from_ref(&line));
    }
}

#[test]
fn a_deposit_is_due_from_six_guests() {
    let terms = trattoria().restaurant.terms.deposit.unwrap();
    assert_eq!([5, 6].map(|guests| terms.for_party(guests)), [Cents(0), Cents(6000)]);
}

#[test]
fn pressing_one_table_of_a_join_chooses_or_lets_go_of_it_all() {
    let venue = trattoria();
    let press = |number| Edit::Table(TableNumber(number));
    assert_eq!(checkout_after(&venue, [Edit::Guests(4), press(3)]).draft.tables, tables(&[3, 4]));
    assert_eq!(checkout_after(&venue, [Edit::Guests(4), press(3), press(4)]).draft.tables, []);
    assert_eq!(checkout_after(&venue, [Edit::Guests(4), press(3), press(7)]).draft.tables, tables(&[7]));
    assert_eq!(checkout_after(&venue, [Edit::Guests(4), press(5)]).draft.tables, []);
    let outgrown = checkout_after(&venue, [press(1), Edit::Guests(3)]).news.unwrap();
    assert!(outgrown.starts_with("Table Window seats 2") && outgrown.contains("of table Window"), "{outgrown}");
}

#[test]
fn a_name_that_has_the_word_for_a_table_stands_alone() {
    let named = |name: &str| wording::named_tables(&[name.into()]);
    assert_eq!([named("Window"), named("Chef's table")], ["Table Window", "Chef's table"]);
}

#[test]
fn moving_a_lunch_to_dinner_names_the_dishes_that_go_and_moving_back_restores_them() {
    let venue = trattoria();
    let time = |time: &str| Edit::Time(time.parse().unwrap());
    let dinner = [Edit::Quantity("panino".into(), 1), Edit::Quantity("pesto".into(), 1), time("19:00")];
    let (order, left_off) = checkout_after(&venue, dinner.clone()).order(&venue);
    assert_eq!(order.items(), [item("pesto", 1)]);
    assert_eq!(left_off[0].in_words(), "Panino con porchetta is not served at 19:00 on Tuesday 2 March.");
    assert_eq!(checkout_after(&venue, dinner.into_iter().chain([time("12:00")])).order(&venue).0.lines.len(), 2);
}

#[test]
fn an_allergen_that_is_ticked_while_a_reply_is_awaited_is_not_lost() {
    let venue = trattoria();
    let context = at(&venue, MORNING);
    let booking = crate::support::outcome(&Command::Book(request(TODAY, "19:00", 1)), None, context).unwrap();
    let mut checkout = Checkout::open(Draft { revision: None, base: None, ..Draft::of(&booking) }, None);
    let milk = vec![Allergen("milk".into())];
    checkout.update(Input::Confirm(id(1)), context, &[]);
    checkout.update(Input::Edit(Edit::Avoids(milk.clone())), context, &[]);
    assert!(checkout.update(Input::Answer(Ok(booking)), context, &[]).contains(&Effect::Adopt(id(1))));
    let effects = checkout.update(Input::Confirm(BookingId(String::new())), context, &[]);
    assert!(matches!(&effects[..], [Effect::Send(attempt)] if attempt.request.avoids == Some(milk)), "{effects:?}");
}

#[test]
fn an_item_is_written_as_it_always_was_unless_it_has_options() {
    assert_eq!(serde_json::to_string(&item("pie", 2)).unwrap(), r#"{"dish":"pie","quantity":2}"#);
    let steak = with_options("steak", &["rare", "chips"], 1);
    assert_eq!(steak.dish, Item::key("steak", &["chips".into(), "rare".into()]));
    assert_eq!(json!(steak), json!({ "dish": "steak", "quantity": 1, "options": ["chips", "rare"] }));
}

#[test]
fn open_weather_maps_storms_and_snow_close_a_covered_area_and_its_rain_does_not() {
    let restaurant = trattoria().restaurant;
    let now = utc("2027-03-02T18:00");
    let sitting = restaurant.hours.sitting_for(TODAY.parse().unwrap(), "19:00".parse().unwrap(), 1).unwrap();
    let verdict = |id: u32| {
        let reply = json!({ "main": { "temp": 13 }, "weather": [{ "id": id }] }).to_string().into_bytes();
        let weather = Provider::OpenWeatherMap.read(&[Ok((200, reply))], now);
        weather.verdict_in(restaurant.area("terrace").unwrap(), &restaurant.weather, sitting.span, now)
    };
    assert_eq!(
        [502, 211, 600].map(verdict),
        [Verdict::Sheltered { lowest: 13.0 }, Verdict::Thunderstorm, Verdict::SnowNow]
    );
}

#[test]
fn the_host_is_told_which_rules_an_entry_bends() {
    let venue = trattoria();
    let cautions = |request| HostForm::new(request, 120).cautions(None, &[], at(&venue, MORNING));
    let cautions = |request| cautions(request).iter().map(InWords::in_words).collect::<Vec<_>>();
    assert_eq!(cautions(party(2, "19:00", &[1])), [""; 0]);
    assert_eq!(cautions(party(2, "19:00", &[19])), ["Table 19 is kept for parties of 5 or more."]);
    let nine = Request { items: vec![item("panino", 1)], ..party(9, "19:00", &[17, 18]) };
    let expected = [
        "Panino con porchetta is not served at 19:00 on Saturday 6 March.",
        "The largest party online is 8.",
        "These tables are not listed as a join.",
    ];
    assert_eq!(cautions(nine), expected);
}

#[test]
fn with_joins_at_their_usual_minimums_a_room_that_is_full_for_a_party_is_full_for_any_larger() {
    let restaurant = Restaurant::read(include_bytes!("../../../xml/restaurant.xml"), zones).unwrap();
    let venue = Venue { restaurant, ..venue() };
    let Some(sitting) = venue.restaurant.hours.sittings(FRIDAY.parse().unwrap()).last() else { return };
    let rooms = venue.restaurant.areas.iter().filter(|area| !area.outside && !area.joins.is_empty());
    // The owner may have put another restaurant in xml/, so this keeps to small rooms with no minimums.
    for room in rooms.filter(|room| room.tables.len() <= 8 && room.tables.iter().all(|table| table.min_guests == 1)) {
        for taken in 0..1_u32 << room.tables.len() {
            let held = room.tables.iter().enumerate().filter(|(index, _)| taken >> index & 1 == 1);
            let occupancies = [Occupancy::new(held.map(|(_, table)| table.number).collect(), sitting.span, 0)];
            let situation = on_friday(&venue).situation(&occupancies, None);
            let has_room = |guests| situation.seating(room, sitting, guests).is_ok_and(|seating| seating.has_room());
            assert!((1..30).all(|guests| has_room(guests) || !has_room(guests + 1)), "{occupancies:?}");
        }
    }
}
