//! A party whose diners each choose their own food.

use booking::board::Day;
use booking::host::{HostCommand, HostForm};
use booking::{Booking, Command, DinerCommand, DinerRequest, News, Refusal, RemindOfDiners, Request};
use restaurant::Allergen;

use crate::inn::Inn;
use crate::support::inn::party;
use crate::support::{item, utc};

/// Eight people at 19:00 on Saturday, who choose until 19:00 on Thursday.
fn with_a_party() -> Inn {
    let inn = Inn::with(&[]);
    inn.book(1, party(1, 8, "19:00", "stube")).unwrap();
    inn
}

fn choose(inn: &Inn, id: &str, name: &str, dish: &str) -> Result<Booking, Refusal> {
    let avoids = vec![Allergen("fish".into())];
    inn.apply(
        1,
        &DinerCommand::Choose(DinerRequest { id: id.into(), name: name.into(), items: vec![item(dish, 1)], avoids }),
    )
}

#[test]
fn each_diner_changes_only_their_own_choice_and_the_kitchen_gets_totals() {
    let inn = with_a_party();
    choose(&inn, "a", "Ada", "suppe").unwrap();
    choose(&inn, "b", "Bo", "spaetzle").unwrap();
    assert_eq!(choose(&inn, "c", " ADA ", "suppe"), Err(Refusal::DinerHasChosen("ADA".into())));
    let changed = choose(&inn, "a", "Ada", "spaetzle").unwrap();
    assert_eq!(choose(&inn, "a", "Ada", "spaetzle").unwrap().revision, changed.revision, "sent twice");

    let bookings = inn.store.bookings();
    let day = Day { hours: &inn.venue.restaurant.hours, date: changed.sitting.date, bookings: &bookings };
    assert_eq!(
        day.kitchen_totals().iter().map(|total| (total.dish, total.quantity)).collect::<Vec<_>>(),
        [("spaetzle", 2)]
    );
    assert!(
        inn.record(1).history.iter().skip(1).all(|event| event.news().is_none() && event.booking.diners.is_empty())
    );
}

#[test]
fn there_are_never_more_diners_than_guests() {
    let inn = with_a_party();
    let seen = inn.record(1).booking;
    for name in ["A", "B", "C", "D", "E", "F", "G", "H"] {
        choose(&inn, name, name, "suppe").unwrap();
    }
    assert_eq!(choose(&inn, "I", "I", "suppe"), Err(Refusal::AllHaveChosen(8)));
    let smaller = Request { guests: 7, ..Request::of(&seen) };
    assert_eq!(inn.apply(1, &Command::Change(smaller.clone())), Err(Refusal::MoreDinersThanGuests(8)));
    let by_host = HostForm { request: Request { revision: None, ..smaller.clone() }, ..HostForm::of(&seen) };
    assert_eq!(inn.apply(1, &HostCommand::Edit(by_host)), Err(Refusal::MoreDinersThanGuests(8)));

    inn.apply(1, &DinerCommand::Remove("C".into())).unwrap();
    let changed = inn.apply(1, &Command::Change(Request { revision: Some(seen.revision), ..smaller })).unwrap();
    assert_eq!((changed.guests, changed.diners.len()), (7, 7), "the organiser need not have seen each choice");
}

#[test]
fn only_the_host_changes_them_after_the_deadline_or_a_cancellation() {
    let closed = Err(Refusal::DinersClosed { phone: "+49 (0)761 000 000".into() });
    let mut inn = with_a_party();
    inn.now = utc("2027-07-08T17:00");
    choose(&inn, "a", "Ada", "suppe").unwrap();
    inn.now = inn.now.plus_minutes(1);
    assert_eq!(choose(&inn, "a", "Ada", "spaetzle"), closed);
    assert_eq!(inn.apply(1, &DinerCommand::Remove("a".into())), closed);
    assert_eq!(inn.apply(1, &HostCommand::RemoveDiner("a".into())).unwrap().diners, []);

    let inn = with_a_party();
    inn.apply(1, &Command::Cancel).unwrap();
    assert_eq!(choose(&inn, "a", "Ada", "suppe"), closed);
}

#[test]
fn a_party_cannot_move_to_a_shift_that_does_not_serve_a_diners_dish() {
    let inn = with_a_party();
    choose(&inn, "a", "Ada", "forelle").unwrap();
    assert!(inn.apply(1, &Command::Change(party(1, 8, "12:00", "stube"))).is_err());
    assert_eq!(inn.apply(1, &Command::Change(party(1, 8, "18:00", "stube"))).unwrap().diners.len(), 1);
}

#[test]
fn the_organiser_is_reminded_once_a_day_before_the_deadline() {
    let mut inn = with_a_party();
    for (moment, reminders) in [("2027-07-07T16:59", 0), ("2027-07-07T17:00", 1), ("2027-07-08T10:00", 1)] {
        inn.now = utc(moment);
        inn.apply(1, &RemindOfDiners).unwrap();
        let sent = inn.record(1).history.iter().filter(|event| event.news() == Some(News::DinersDue)).count();
        assert_eq!(sent, reminders, "{moment}");
    }
}

#[test]
fn erasing_takes_the_diners_names_and_allergies_and_leaves_what_they_ate() {
    let inn = with_a_party();
    choose(&inn, "a", "Ada", "suppe").unwrap();
    let erased = inn.apply(1, &booking::Erase).unwrap();
    let stored = base::versioned::encode(&erased);
    assert!(!stored.contains("Ada") && !stored.contains("fish") && stored.contains("suppe"), "{stored}");
    assert_eq!(booking::host::check_shape(&erased), Ok(()));
    assert!(!inn.record(1).has_personal_details());
}

#[test]
fn the_csv_has_the_diners_and_a_column_for_each_question() {
    let inn = with_a_party();
    choose(&inn, "a", "Ada", "suppe").unwrap();
    let answers = serde_json::from_str(r#"{ "dog": true }"#).unwrap();
    inn.book(2, Request { answers, ..party(2, 2, "19:00", "stube") }).unwrap();
    let file = exchange::spreadsheet::spreadsheet(&inn.venue.restaurant.hours.zone, &inn.store.bookings()).unwrap();
    let file = String::from_utf8(file).unwrap();
    for words in
        ["Flädlesuppe,7.50,", "Diners,Question: Kommt ein Hund mit?", "Ada: Flädlesuppe. Avoids fish.,", ",,Yes"]
    {
        assert!(file.contains(words), "{file}");
    }
}
