//! What the quick form offers before the guest has said who they are.

use booking::{AnyTable, Attempt, Context, Occupancy, Order, Refusal, TimeSlot};
use guest::state::{Draft, Edit};
use restaurant::{Diet, TableNumber, Venue};
use seating::Engine;

use crate::support::trattoria::{MORNING, SATURDAY, TODAY, at, trattoria};
use crate::support::{FRIDAY, id, on_friday, request, tables, utc, venue};

fn occupancy(venue: &Venue, time: &str, numbers: &[u32], movable: Option<AnyTable>) -> Occupancy {
    let sitting = venue.restaurant.hours.sitting_for(FRIDAY.parse().unwrap(), time.parse().unwrap(), 1).unwrap();
    Occupancy { movable, ..Occupancy::new(tables(numbers), sitting.span, 2) }
}

fn times(slots: &[TimeSlot], which: fn(&TimeSlot) -> bool) -> Vec<String> {
    slots.iter().filter(|slot| which(slot)).map(|slot| slot.sitting.time.to_string()).collect()
}

#[test]
fn no_time_is_chosen_for_the_guest_at_first_or_after_theirs_has_passed() {
    let venue = venue();
    let mut draft = Draft::blank(&on_friday(&venue).situation(&[], None));
    assert_eq!((draft.date, draft.time, draft.guests), (FRIDAY.parse().ok(), None, 2));
    draft.time = "11:00".parse().ok();
    let afternoon = Context { now: utc("2027-01-15T02:00"), ..on_friday(&venue) };
    assert!(draft.catch_up(&afternoon.situation(&[], None)).unwrap().starts_with("11:00 has already passed."));
    assert_eq!((draft.date, draft.time), (FRIDAY.parse().ok(), None));
}

#[test]
fn the_times_to_wait_for_stop_short_of_any_that_is_free() {
    let venue = venue();
    let all: Vec<_> = venue.restaurant.areas.iter().flat_map(|area| &area.tables).map(|table| table.number.0).collect();
    let occupancies = [occupancy(&venue, "18:00", &all, None)];
    let situation = on_friday(&venue).situation(&occupancies, None);
    let slots = situation.slots(Engine::LINKED, FRIDAY.parse().unwrap(), 2, &AnyTable::default());
    let around = |time: &str| TimeSlot::unbookable_around(&slots, time.parse().unwrap());
    let full = times(&slots, TimeSlot::is_full);
    assert_eq!(around("18:00"), full[0].parse().ok().zip(full.last().unwrap().parse().ok()));
    assert!(full.len() > 1 && around("12:00").is_none());
}

#[test]
fn any_room_will_do_until_the_guest_names_an_area() {
    let venue = venue();
    let occupancies = [occupancy(&venue, "18:00", &[1], None)];
    let situation = on_friday(&venue).situation(&occupancies, None);
    let mut draft = Draft::blank(&situation);
    draft.contact.name = "Ann".into();
    draft.contact.phone = "021 000 0000".into();
    for edit in [Edit::Guests(8), Edit::Time("18:00".parse().unwrap())] {
        draft.edit(edit, &situation);
    }
    let sitting = draft.sitting(&situation).unwrap();
    assert_eq!(draft.any_table(&situation), Some(AnyTable::default()));
    assert!(draft.request(&Order::default(), &situation).is_ok());
    assert_eq!(situation.house_choice(Engine::LINKED, &AnyTable::default(), sitting, 8), Some(tables(&[7])));

    draft.edit(Edit::Area("kauri".into()), &situation);
    assert!(matches!(draft.request(&Order::default(), &situation), Err(Refusal::NoRoom { .. })));
    for edit in [Edit::Area("rimu".into()), Edit::Table(TableNumber(7)), Edit::AnyRoom] {
        draft.edit(edit, &situation);
    }
    assert_eq!((draft.any_table(&situation), draft.area.as_str()), (Some(AnyTable::default()), "rimu"));
}

#[test]
fn an_unanswered_booking_for_any_room_is_taken_up_as_that() {
    let venue = venue();
    let request =
        booking::Request { tables: Vec::new(), any_table: Some(AnyTable::default()), ..request(FRIDAY, "18:00", 0) };
    let attempt = Attempt { key: id(1), request, sent: None };
    let draft = Draft::resuming(attempt, &venue.restaurant);
    assert_eq!((draft.any_room, draft.area.as_str()), (true, "kauri"));
}

#[test]
fn a_time_is_full_only_for_the_parties_that_no_move_can_seat() {
    let venue = venue();
    let anywhere = AnyTable::default();
    let slots = |occupancies: &[Occupancy], guests| {
        on_friday(&venue).situation(occupancies, None).slots(Engine::LINKED, FRIDAY.parse().unwrap(), guests, &anywhere)
    };
    let picked = [occupancy(&venue, "19:00", &[1, 7], None)];
    let evening = slots(&picked, 8);
    assert_eq!(times(&evening, TimeSlot::is_full), ["17:30", "18:00", "18:30", "19:00", "19:30", "20:00"]);
    let nearest = TimeSlot::nearest_free(&evening, evening[evening.len() - 3].sitting);
    assert_eq!(nearest.iter().map(ToString::to_string).collect::<Vec<_>>(), ["15:30", "16:00", "16:30", "17:00"]);
    assert_eq!(times(&slots(&picked, 6), TimeSlot::is_full), [""; 0]);

    let one_can_move =
        [occupancy(&venue, "19:00", &[1], None), occupancy(&venue, "19:00", &[7], Some(anywhere.clone()))];
    assert_eq!(times(&slots(&one_can_move, 8), TimeSlot::is_full), [""; 0]);
}

#[test]
fn a_time_that_a_rule_keeps_from_the_party_is_neither_free_nor_full() {
    let venue = trattoria();
    let slots = |now, date: &str, guests| {
        at(&venue, now).situation(&[], None).slots(Engine::LINKED, date.parse().unwrap(), guests, &AnyTable::default())
    };
    assert!(slots(MORNING, SATURDAY, 9).iter().all(|slot| matches!(slot.room, Err(Refusal::OverLargestParty { .. }))));
    let too_soon = |slot: &TimeSlot| matches!(slot.room, Err(Refusal::ShortNotice { .. }));
    assert_eq!(times(&slots("2027-03-02T16:50", TODAY, 2), too_soon), ["17:30", "17:45"]);
}

#[test]
fn a_vegan_dish_has_no_badge_that_goes_without_saying() {
    let venue = venue();
    let badges = |dish| venue.menu.dish(dish).unwrap().badges().collect::<Vec<_>>();
    assert_eq!(badges("chips"), [Diet::Vegan]);
    assert_eq!(badges("salad"), [Diet::Vegan, Diet::GlutenFree]);
    assert_eq!(badges("rewena"), [Diet::Vegetarian, Diet::EggFree]);
}
