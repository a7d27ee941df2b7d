//! In every store, the house's rules bind guests and leave the host free.

use booking::board::Day;
use booking::host::{HostCommand, HostForm};
use booking::store::{HostStore, StoreError};
use booking::{Booking, Command, Context, News, Refusal, Request, Source, Status};
use exchange::spreadsheet::spreadsheet;
use restaurant::{Allergen, TableNumber};
use wording::prelude::*;

use crate::support::trattoria::{
    MORNING, PHONE, SATURDAY, TODAY, at, party, steady_weather, trattoria, trattoria_with, with_options,
};
use crate::support::{edited, id, item, request, tables};

/// Calls the macro `$declare` with the name of each test here.
#[macro_export]
macro_rules! for_each_house_test {
    ($declare:ident) => {
        $declare!(house::a_sitting_lasts_as_its_shift_and_its_party_say);
        $declare!(house::a_party_that_grows_sits_longer_or_stays_as_it_was);
        $declare!(house::special_dates_replace_the_week_and_closures_beat_both);
        $declare!(house::a_shifts_cap_on_arrivals_is_its_own);
        $declare!(house::a_guest_who_gives_too_little_notice_is_asked_to_phone);
        $declare!(house::a_party_over_the_largest_is_the_hosts_to_book);
        $declare!(house::guests_keep_to_minimums_and_listed_joins);
        $declare!(house::a_booking_carries_its_tables_labels);
        $declare!(house::a_request_holds_nothing_until_the_host_accepts_it);
        $declare!(house::a_covered_terrace_closes_for_cold_and_storms_but_not_for_rain);
        $declare!(house::near_the_time_a_booking_cannot_be_changed_and_cancelling_is_late);
        $declare!(house::one_visitor_has_a_limit_however_they_write_their_number);
        $declare!(house::options_are_priced_and_make_lines_of_their_own);
        $declare!(house::a_dish_is_served_only_in_its_shifts);
        $declare!(house::what_a_party_avoids_is_kept_and_flagged);
    };
}

type Outcome = Result<Booking, StoreError>;

/// Each number is another visitor.
fn from(number: u128, request: Request) -> Request {
    Request { phone: format!("07700 9005{number:02}"), ..request }
}

async fn submit(store: &impl HostStore, moment: &str, number: u128, command: Command) -> Outcome {
    store.send(&id(number), &command, at(&trattoria(), moment)).await
}

async fn book(store: &impl HostStore, number: u128, request: Request) -> Outcome {
    submit(store, MORNING, number, Command::Book(from(number, request))).await
}

async fn change(store: &impl HostStore, number: u128, request: Request) -> Outcome {
    submit(store, MORNING, number, Command::Change(from(number, request))).await
}

async fn manage(store: &impl HostStore, number: u128, command: HostCommand) -> Outcome {
    store.manage(&id(number), &command, at(&trattoria(), MORNING)).await
}

async fn enter(store: &impl HostStore, number: u128, request: Request) -> Outcome {
    manage(store, number, HostCommand::Enter { source: Source::Phone, form: HostForm::new(request, 150) }).await
}

async fn news(store: &impl HostStore, number: u128) -> Vec<News> {
    store.record(&id(number)).await.unwrap().unwrap().history.iter().filter_map(|event| event.news()).collect()
}

fn ends(outcome: Outcome) -> String {
    outcome.unwrap().sitting.span.end.in_utc().1.to_string()
}

fn reason(outcome: Outcome) -> String {
    outcome.unwrap_err().in_words_at(&trattoria().restaurant)
}

pub async fn a_sitting_lasts_as_its_shift_and_its_party_say(store: impl HostStore) {
    assert_eq!(ends(book(&store, 1, party(2, "14:00", &[1])).await), "15:30");
    assert_eq!(ends(book(&store, 2, party(4, "19:00", &[7])).await), "21:00");
    assert_eq!(ends(book(&store, 3, party(5, "19:00", &[17])).await), "21:30");
    assert_eq!(ends(book(&store, 4, party(5, "21:30", &[17])).await), "00:00");
    assert!(reason(book(&store, 5, party(2, "14:15", &[2])).await).starts_with("No sitting starts at 14:15"));
    assert_eq!(ends(change(&store, 2, party(4, "12:00", &[7])).await), "13:30");
}

pub async fn a_party_that_grows_sits_longer_or_stays_as_it_was(store: impl HostStore) {
    book(&store, 1, party(4, "19:00", &[17])).await.unwrap();
    assert_eq!(ends(change(&store, 1, party(5, "19:00", &[17])).await), "21:30");

    let hemmed_in = book(&store, 2, party(4, "19:00", &[18])).await.unwrap();
    book(&store, 3, party(4, "21:00", &[18])).await.unwrap();
    assert_eq!(change(&store, 2, party(5, "19:00", &[18])).await, Err(Refusal::Booked(TableNumber(18)).into()));
    assert_eq!(store.find(&id(2)).await, Ok(Some(hemmed_in)));
}

pub async fn special_dates_replace_the_week_and_closures_beat_both(store: impl HostStore) {
    assert_eq!(reason(book(&store, 1, request("2027-03-08", "12:00", 1)).await), "We are closed on Monday 8 March.");
    book(&store, 2, request("2027-05-03", "14:00", 1)).await.unwrap();
    let summer = submit(&store, "2027-07-01T10:00", 3, Command::Book(request("2027-08-08", "12:00", 1))).await;
    assert_eq!(reason(summer), "We are closed on Sunday 8 August: Summer holiday.");

    let new_year = async |time, dish| {
        let wanted = Request { items: vec![item(dish, 1)], ..request("2027-12-31", time, 1) };
        submit(&store, "2027-12-01T10:00", 4, Command::Book(wanted)).await
    };
    assert!(reason(new_year("19:00", "cenone").await).starts_with("No sitting starts at 19:00"));
    assert!(reason(new_year("18:00", "pesto").await).starts_with("Trofie al pesto is not served"));
    assert_eq!(ends(new_year("21:15", "cenone").await), "00:15");
}

pub async fn a_shifts_cap_on_arrivals_is_its_own(store: impl HostStore) {
    for (number, time) in [(0, "12:00"), (10, "19:00")] {
        book(&store, number + 1, party(8, time, &[19])).await.unwrap();
        book(&store, number + 2, party(6, time, &[18])).await.unwrap();
    }
    let full = Err(Refusal::SlotFull("12:00".parse().unwrap()).into());
    assert_eq!(book(&store, 3, party(3, "12:00", &[7])).await, full);
    book(&store, 3, party(3, "12:15", &[7])).await.unwrap();
    book(&store, 4, party(3, "19:00", &[7])).await.unwrap();
}

pub async fn a_guest_who_gives_too_little_notice_is_asked_to_phone(store: impl HostStore) {
    let tonight = |table| Command::Book(request(TODAY, "17:30", table));
    submit(&store, "2027-03-02T16:30", 1, tonight(1)).await.unwrap();
    assert_eq!(
        reason(submit(&store, "2027-03-02T16:31", 2, tonight(2)).await),
        format!("Online bookings need 1 hour's notice. For 17:30, please phone us on {PHONE}.")
    );
}

pub async fn a_party_over_the_largest_is_the_hosts_to_book(store: impl HostStore) {
    let nine = party(9, "19:00", &[17, 18]);
    let refused = reason(book(&store, 1, nine.clone()).await);
    assert!(refused.contains("up to 8") && refused.contains(PHONE), "{refused}");
    let booking = enter(&store, 1, nine).await.unwrap();
    let noted = Request { notes: "A birthday".into(), ..Request::of(&booking) };
    assert_eq!(submit(&store, MORNING, 1, Command::Change(noted)).await.unwrap().tables, tables(&[17, 18]));
}

pub async fn guests_keep_to_minimums_and_listed_joins(store: impl HostStore) {
    assert!(reason(book(&store, 1, party(2, "19:00", &[19])).await).contains("parties of 5 or more"));
    assert_eq!(book(&store, 1, party(4, "19:00", &[3, 5])).await, Err(Refusal::NotAJoin.into()));
    assert!(reason(book(&store, 1, party(5, "19:00", &[10, 11, 12])).await).contains("parties of 6 to 8"));
    assert!(reason(book(&store, 1, party(4, "19:00", &[3])).await).contains("too small"));
    book(&store, 1, party(4, "19:00", &[4, 3])).await.unwrap();
    book(&store, 2, party(8, "19:00", &[10, 11, 12])).await.unwrap();
    assert_eq!(book(&store, 3, party(4, "20:00", &[3, 4])).await, Err(Refusal::Booked(TableNumber(3)).into()));
    enter(&store, 3, party(2, "19:00", &[19])).await.unwrap();
}

pub async fn a_booking_carries_its_tables_labels(store: impl HostStore) {
    let booking = book(&store, 1, party(2, "19:00", &[1])).await.unwrap();
    assert_eq!(reason(book(&store, 2, party(2, "19:00", &[1])).await), "Table Window is booked at that time.");
    let renamed = trattoria_with(&[(r#"label="Window""#, r#"label="Door""#)]);
    let noted = Command::Change(Request { notes: "A birthday".into(), ..Request::of(&booking) });
    let booking = store.send(&id(1), &noted, at(&renamed, MORNING)).await.unwrap();
    assert_eq!(booking.tables_in_words(), "Table Window");
    assert!(
        String::from_utf8(spreadsheet(&crate::support::venue().restaurant.hours.zone, &[booking]).unwrap())
            .unwrap()
            .contains(",Dining Room,Window,")
    );
    assert_eq!(change(&store, 1, party(2, "19:00", &[3])).await.unwrap().tables_in_words(), "Table 3");
}

pub async fn a_request_holds_nothing_until_the_host_accepts_it(store: impl HostStore) {
    assert!(reason(book(&store, 1, party(11, "19:00", &[20])).await).contains("parties of 12 or more"));
    for number in [1, 2] {
        assert_eq!(book(&store, number, party(14, "19:00", &[20])).await.unwrap().status, Status::Requested);
    }
    assert_eq!(store.occupancies(SATURDAY.parse().unwrap()).await, Ok(Vec::new()));

    manage(&store, 1, HostCommand::Mark(Status::Confirmed)).await.unwrap();
    let second = manage(&store, 2, HostCommand::Mark(Status::Confirmed)).await;
    assert_eq!(second, Err(Refusal::Booked(TableNumber(20)).into()));
    manage(&store, 2, HostCommand::Mark(Status::Declined)).await.unwrap();
    assert_eq!(news(&store, 1).await, [News::Requested, News::Confirmed]);
    assert_eq!(news(&store, 2).await, [News::Requested, News::Declined]);

    assert_eq!(change(&store, 1, party(13, "19:00", &[20])).await.unwrap().status, Status::Confirmed);
    assert_eq!(change(&store, 1, party(13, "18:00", &[20])).await.unwrap().status, Status::Requested);
    assert_eq!(change(&store, 1, party(8, "18:00", &[19])).await.unwrap().status, Status::Confirmed);
}

pub async fn a_covered_terrace_closes_for_cold_and_storms_but_not_for_rain(store: impl HostStore) {
    let venue = trattoria();
    let on_the_terrace = async |date, celsius, code| {
        let weather = steady_weather(celsius, code);
        let context = Context { weather: &weather, ..at(&venue, MORNING) };
        store.send(&id(1), &Command::Book(request(date, "19:00", 21)), context).await
    };
    assert!(reason(on_the_terrace(TODAY, 12.0, 0).await).contains("too cold"));
    for (code, words) in [(95, "a thunderstorm is expected"), (73, "snow is forecast")] {
        assert!(reason(on_the_terrace(TODAY, 20.0, code).await).contains(words));
    }
    assert!(reason(on_the_terrace("2027-03-04", 20.0, 0).await).contains("opens for booking nearer the day"));
    on_the_terrace(TODAY, 13.0, 51).await.unwrap();
}

pub async fn near_the_time_a_booking_cannot_be_changed_and_cancelling_is_late(store: impl HostStore) {
    for number in [1, 2] {
        book(&store, number, party(2, "19:00", &[number as u32])).await.unwrap();
    }
    let to_table = |table| Command::Change(from(1, party(2, "19:00", &[table])));
    submit(&store, "2027-03-06T17:00", 1, to_table(3)).await.unwrap();
    let refused = submit(&store, "2027-03-06T17:01", 1, to_table(4)).await;
    assert_eq!(refused, Err(Refusal::TooLateToChange { phone: PHONE.into() }.into()));

    let late = submit(&store, "2027-03-06T18:30", 1, Command::Cancel).await.unwrap();
    assert_eq!((late.status, late.status_in_words()), (Status::Cancelled, "Cancelled late"));
    submit(&store, "2027-03-06T17:00", 2, Command::Cancel).await.unwrap();
    assert_eq!(submit(&store, "2027-03-06T18:30", 2, Command::Cancel).await.unwrap().status_in_words(), "Cancelled");
    assert!(!manage(&store, 1, HostCommand::Mark(Status::Confirmed)).await.unwrap().cancelled_late);
}

pub async fn one_visitor_has_a_limit_however_they_write_their_number(store: impl HostStore) {
    let visitor = |table: u32, phone: &str, email: &str| Request {
        phone: phone.into(),
        email: email.into(),
        ..party(2, "19:00", &[table])
    };
    let book_as = async |table: u32, phone, email| {
        submit(&store, MORNING, table.into(), Command::Book(visitor(table, phone, email))).await
    };
    for table in 1..=4 {
        book_as(table, "07700 900123", "ann@example.org").await.unwrap();
    }
    let too_many = Err(Refusal::TooManyBookings { most: 4, phone: PHONE.into() }.into());
    for phone in ["+44 7700 900123", "0044 (0)7700-900123", "07700900123"] {
        assert_eq!(book_as(5, phone, "").await, too_many, "{phone}");
    }
    assert_eq!(book_as(5, "07700 900999", "Ann@Example.org").await, too_many);
    book_as(4, "07700 900123", "ann@example.org").await.expect("a retry is no fifth booking");

    book_as(6, "07800 900123", "").await.unwrap();
    assert_eq!(submit(&store, MORNING, 6, Command::Change(visitor(6, "07700 900123", ""))).await, too_many);
    enter(&store, 7, visitor(7, "07700 900123", "")).await.unwrap();
    submit(&store, MORNING, 1, Command::Change(visitor(8, "+44 7700 900123", ""))).await.unwrap();

    let next_week = Request { date: "2027-03-13".parse().unwrap(), ..visitor(5, "07700 900123", "") };
    submit(&store, "2027-03-06T22:00", 5, Command::Book(next_week)).await.expect("the others are no longer coming");
}

pub async fn options_are_priced_and_make_lines_of_their_own(store: impl HostStore) {
    let dinner = |items| Request { items, ..party(2, "19:00", &[1]) };
    for (wrong, cause) in [
        (item("bistecca", 1), r#"Bistecca needs one choice for "Cooked": Rare, Medium or Well done."#),
        (with_options("carbonara", &["small", "large"], 1), "Carbonara needs one choice"),
        (with_options("pesto", &["large"], 1), r#"Trofie al pesto has no option "large"."#),
    ] {
        assert!(reason(book(&store, 1, dinner(vec![wrong])).await).starts_with(cause), "{cause}");
    }
    let large = with_options("carbonara", &["large"], 2);
    let order = book(&store, 1, dinner(vec![large.clone()])).await.unwrap().order;
    let amounts = [order.total(), order.pricing.tax_in(order.total())];
    assert_eq!(amounts.map(|amount| order.pricing.show(amount)), ["£36.00", "£6.00"]);

    let bookings = [change(&store, 1, dinner(vec![large, with_options("carbonara", &["small"], 1)])).await.unwrap()];
    let venue = trattoria();
    let day = Day { date: SATURDAY.parse().unwrap(), hours: &venue.restaurant.hours, bookings: &bookings };
    let totals: Vec<_> = day.kitchen_totals().iter().map(|total| (total.quantity, total.name)).collect();
    assert_eq!(totals, [(2, "Carbonara (Large)"), (1, "Carbonara (Small)")]);
}

pub async fn a_dish_is_served_only_in_its_shifts(store: impl HostStore) {
    let meal = |time| Request {
        items: vec![item("panino", 1), item("farro", 1), item("tiramisu", 1)],
        ..party(2, time, &[1])
    };
    let gone = "Panino con porchetta and Insalata di farro are not served at 19:00 on Saturday 6 March.";
    assert_eq!(reason(book(&store, 1, meal("19:00")).await), gone);
    book(&store, 1, meal("12:00")).await.unwrap();
    assert_eq!(reason(change(&store, 1, meal("19:00")).await), gone);

    enter(&store, 2, meal("19:00")).await.unwrap();
    assert_eq!(change(&store, 2, meal("19:30")).await.unwrap().order.lines.len(), 3);
}

pub async fn what_a_party_avoids_is_kept_and_flagged(store: impl HostStore) {
    let venue = trattoria();
    let pesto = Request { items: vec![item("pesto", 1)], ..party(2, "19:00", &[1]) };
    let send = async |command, avoids: &[&str]| {
        let avoids = Some(avoids.iter().map(|&name| Allergen(name.into())).collect());
        store.send(&id(1), &edited(command, |request| request.avoids = avoids), at(&venue, MORNING)).await
    };
    assert!(reason(send(Command::Book(pesto.clone()), &["gravel"]).await).contains("not an allergen"));
    let booking = send(Command::Book(pesto.clone()), &["tree-nuts", "celery"]).await.unwrap();
    let alert = Some("Avoids celery, tree nuts. Trofie al pesto contains tree nuts.".to_owned());
    assert_eq!(booking.allergy_alert(), alert);

    let longer = HostForm { minutes: 180, ..HostForm::of(&booking) };
    assert_eq!(manage(&store, 1, HostCommand::Edit(longer)).await.unwrap().allergy_alert(), alert);
    assert_eq!(change(&store, 1, pesto.clone()).await.unwrap().allergy_alert(), alert);
    assert_eq!(send(Command::Change(from(1, pesto)), &[]).await.unwrap().allergy_alert(), None);
}
