//! The house's own decision about the weather, and that no promise of a place inside is ever broken.

use booking::host::{HostCommand, HostForm, Placing};
use booking::{
    AdvanceWaitlist, Booking, Command, DecideByForecast, DecideWeather, Decision, Join, News, Refusal, Request, Status,
    Stranded, WaitRequest,
};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;
use weather::Weather;

use crate::harness::seeded;
use crate::inn::Inn;
use crate::support::inn::{SATURDAY, THREE_O_CLOCK, inn_with, party, party_at, warm_day};
use crate::support::{by_phone, id, tables, utc};

#[test]
fn good_weather_frees_the_place_inside_and_bad_or_unknown_weather_brings_the_party_in() {
    let then = utc(THREE_O_CLOCK);
    for (weather, area) in
        [(warm_day(then, false), "garten"), (warm_day(then, true), "stube"), (Weather::default(), "stube")]
    {
        let mut inn = Inn::with(&[]);
        inn.book(1, party(1, 4, "19:00", "garten")).unwrap();
        inn.book(2, party(2, 4, "20:00", "garten")).unwrap();
        (inn.now, inn.weather) = (then, weather);
        for _ in 0..2 {
            inn.apply(1, &DecideByForecast(vec![id(2)])).unwrap();
        }
        let decided = inn.record(1);
        assert_eq!((&*decided.booking.area, decided.booking.occupancies().count()), (area, 1));
        assert_eq!(
            decided.history.iter().filter_map(|event| event.news()).collect::<Vec<_>>(),
            [News::Confirmed, News::Weather]
        );
        assert_eq!(inn.record(2).booking.decision(), Some(Decision::Later), "its time has not come");
    }
}

#[test]
fn a_decision_that_would_fall_at_night_leaves_time_to_tell_the_guest() {
    for (hours, decided) in [("4", "2027-07-10T05:30"), ("8", "2027-07-10T01:30"), ("20", "2027-07-09T13:30")] {
        let inn = Inn::with(&[(r#"fallback="stube""#, &format!(r#"fallback="stube" decide-hours="{hours}""#))]);
        let lunch = inn.book(1, party(1, 2, "11:30", "garten")).unwrap();
        let decide_at = lunch.fallback.unwrap().decide_at;
        assert_eq!(decide_at, utc(decided));
        assert!(booking::next_daytime(decide_at, &inn.venue.restaurant.hours.zone) < lunch.sitting.span.start);
    }
}

#[test]
fn once_it_is_time_to_decide_the_garden_goes_by_the_forecast_alone() {
    let mut inn = Inn::with(&[]);
    inn.now = utc(THREE_O_CLOCK);
    inn.weather = warm_day(inn.now, true);
    assert!(matches!(inn.book(1, party(1, 4, "19:00", "garten")), Err(Refusal::Weather { .. })));
    assert!(inn.book(2, party(2, 4, "19:30", "garten")).unwrap().fallback.is_some());
    inn.weather = warm_day(inn.now, false);
    assert_eq!(inn.book(1, party(1, 4, "19:00", "garten")).unwrap().fallback, None);
}

#[test]
fn the_place_that_is_freed_goes_to_the_waitlist() {
    let mut inn = Inn::with(&[]);
    inn.apply(99, &by_phone(party_at(99, 28, "19:00", &[1, 2, 4, 5, 6, 7, 8]))).unwrap();
    inn.book(1, party(1, 4, "19:00", "garten")).unwrap();
    let wish = json!({
        "date": SATURDAY, "from": "19:00", "until": "19:00", "guests": 4, "area": "stube",
        "name": "Waiting", "phone": "0761 5559999", "email": "waiting@example.org", "answers": { "dog": true },
    });
    let request: WaitRequest = serde_json::from_value(wish).unwrap();
    inn.apply(2, &Join { request: &request, is_emailed: true }).unwrap();
    let advance = AdvanceWaitlist { entries: vec![id(2)], ..AdvanceWaitlist::default() };
    assert_eq!(inn.apply(2, &advance).unwrap().status, Status::Waitlisted);

    inn.now = utc(THREE_O_CLOCK);
    inn.weather = warm_day(inn.now, false);
    inn.apply(1, &DecideByForecast(Vec::new())).unwrap();
    let offered = inn.apply(2, &advance).unwrap();
    assert_eq!((offered.status, offered.tables, offered.answers), (Status::Offered, tables(&[3]), request.answers));
}

#[test]
fn a_room_that_loses_the_table_strands_the_party_outside() {
    let inn = Inn::with(&[]);
    inn.apply(99, &by_phone(party_at(99, 6, "19:00", &[8]))).unwrap();
    let booked = inn.book(1, party(1, 6, "19:00", "garten")).unwrap();
    let smaller = inn_with(&[(r#"number="7" seats="6""#, r#"number="7" seats="4""#)]);
    assert_eq!(Stranded::of(&booked, &smaller.restaurant, inn.now), Some(Stranded::NoPlaceInside));
}

#[test]
fn a_party_whose_kept_table_has_gone_is_found_another_or_left_to_the_host() {
    for (taken, decision) in [(3, Decision::Inside), (8, Decision::Later)] {
        let mut inn = Inn::with(&[]);
        inn.apply(99, &by_phone(party_at(99, 4, "19:00", &[taken]))).unwrap();
        assert_eq!(inn.book(1, party(1, 6, "19:00", "garten")).unwrap().fallback.unwrap().tables, tables(&[7]));
        inn.book(2, party(2, 2, "19:00", "garten")).unwrap();
        inn.venue = inn_with(&[(r#"number="7" seats="6""#, r#"number="7" seats="4""#)]);
        inn.now = utc(THREE_O_CLOCK);
        let after = inn.apply(1, &DecideByForecast(vec![id(2)])).unwrap();
        assert_eq!((after.decision(), inn.record(2).booking.decision()), (Some(decision), Some(Decision::Inside)));
        assert_eq!(after.tables == tables(&[8]), decision == Decision::Inside);
    }
}

#[test]
fn a_party_that_would_spread_over_many_tables_is_led_to_the_room_that_is_booked_by_request() {
    let inn = Inn::with(&[(r#"max-party="10""#, r#"max-party="28""#), (r#"<join tables="7 8"/>"#, "")]);
    assert_eq!(
        inn.book(1, party(1, 25, "19:00", "stube")),
        Err(Refusal::AskForRoom { room: "Saal".into(), guests: 25 })
    );
    assert_eq!(inn.book(1, party(1, 25, "19:00", "saal")).unwrap().status, Status::Requested);
    assert_eq!(inn.book(2, party(2, 12, "19:00", "stube")).unwrap().tables, tables(&[7, 8]));
}

#[derive(Clone, Debug)]
enum Step {
    Guest(Command),
    Enter(Request),
    Edit(Request),
    Mark(Status),
    Swap(u128),
    Decide(Decision),
    /// Puts the party back as it was before its last step.
    Undo,
}

const PARTIES: u128 = 14;

fn any_step() -> impl Strategy<Value = Step> {
    let place = prop_oneof![3 => Just(Ok("garten")), 2 => Just(Ok("stube")), 2 => select(&[1, 3, 4, 7, 21, 24][..]).prop_map(Err)];
    let request = (0..9999_u128, 1..=6_u32, select(&["18:00", "19:00", "20:00"][..]), place).prop_map(
        |(who, guests, time, place)| {
            place.map_or_else(|table| party_at(who, guests, time, &[table]), |area| party(who, guests, time, area))
        },
    );
    prop_oneof![
        8 => request.clone().prop_map(|request| Step::Guest(Command::Book(request))),
        3 => request.clone().prop_map(|request| Step::Guest(Command::Change(request))),
        1 => Just(Step::Guest(Command::Cancel)),
        2 => request.clone().prop_map(Step::Enter),
        2 => request.prop_map(Step::Edit),
        1 => select(&[Status::Cancelled, Status::Confirmed][..]).prop_map(Step::Mark),
        2 => (0..PARTIES).prop_map(Step::Swap),
        2 => select(&[Decision::Inside, Decision::Outside, Decision::Later][..]).prop_map(Step::Decide),
        2 => Just(Step::Undo),
    ]
}

fn take(inn: &Inn, number: u128, step: Step) -> Option<Booking> {
    let own = inn.store.bookings().into_iter().find(|booking| booking.id == id(number));
    let command = match step {
        Step::Guest(command) => return inn.apply(number, &command).ok(),
        Step::Enter(request) => by_phone(request),
        Step::Edit(request) => HostCommand::Edit(HostForm { request, ..HostForm::of(&own?) }),
        Step::Mark(status) => HostCommand::Mark(status),
        Step::Swap(with) => HostCommand::Swap { with: id(with), revision: None },
        Step::Decide(decision) => HostCommand::Weather(DecideWeather { decision, others: Vec::new() }),
        Step::Undo => {
            let history = own.map(|_| inn.record(number).history)?;
            HostCommand::Place(vec![Placing { revision: None, ..Placing::of(&history.iter().rev().nth(1)?.booking) }])
        }
    };
    inn.apply(number, &command).ok()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_undecided_party_can_be_seated_inside_at_once(steps in prop::collection::vec((0..PARTIES, any_step()), 20..70)) {
        let mut inn = Inn::with(&[]);
        inn.book(PARTIES, party(10_000, 2, "19:00", "garten")).unwrap();
        for (number, step) in steps {
            let before = inn.store.bookings();
            take(&inn, number, step);
            for now in inn.store.bookings() {
                let was_promised = before.iter().any(|was| was.id == now.id && was.fallback.is_some());
                let is_undecided_outside = now.area == "garten" && now.status.holds_tables() && now.weather_decided.is_none();
                prop_assert!(!(was_promised && is_undecided_outside) || now.fallback.is_some(), "{now:?}");
            }
        }

        let promised: Vec<_> = inn.store.bookings().into_iter().filter(|own| own.fallback.is_some()).map(|own| own.id).collect();
        inn.now = utc("2027-07-10T15:00");
        inn.weather = warm_day(inn.now, true);
        inn.apply(PARTIES, &DecideByForecast(promised.clone())).unwrap();
        let room = inn.venue.restaurant.area("stube").unwrap();
        let standing: Vec<_> = inn.store.bookings().into_iter().filter(|own| own.status.holds_tables()).collect();
        for (index, one) in standing.iter().enumerate() {
            prop_assert!(!promised.contains(&one.id) || one.guests <= room.seats_at(&one.tables), "{one:?}");
            for other in standing[..index].iter().filter(|other| other.sitting.span.overlaps(one.sitting.span)) {
                prop_assert!(other.tables.iter().all(|table| !one.tables.contains(table)), "{one:?} and {other:?}");
            }
        }
    }
}
