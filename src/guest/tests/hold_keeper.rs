//! The form's side of a table hold.

use booking::store::StoreError;
use booking::{Hold, HoldRequest};
use guest::state::{Draft, Edit, HoldCall, HoldKeeper, HoldState};

use crate::support::trattoria::{MORNING, SATURDAY, at, trattoria};
use crate::support::{tables, utc};

fn wish(time: &str) -> HoldRequest {
    HoldRequest {
        date: SATURDAY.parse().unwrap(),
        time: time.parse().unwrap(),
        guests: 2,
        tables: Vec::new(),
        area: None,
    }
}

fn granted(time: &str) -> Hold {
    let request = wish(time);
    let sitting = trattoria().restaurant.hours.sitting_for(request.date, request.time, 1).unwrap();
    Hold {
        room: Vec::new(),
        shared_seats: None,
        event: None,
        request,
        sitting,
        tables: tables(&[1]),
        until: utc(MORNING).plus_minutes(5),
    }
}

fn held(time: &str) -> HoldKeeper {
    let mut holding = HoldKeeper::default();
    holding.want(Some(wish(time)));
    holding.answered(Ok(Some(granted(time))));
    holding
}

#[test]
fn an_area_is_named_in_any_letter_case() {
    let request = HoldRequest { area: Some("PRIVATE".into()), ..wish("19:00") };
    assert!(request.area(&trattoria().restaurant).is_some_and(|area| area.by_request));
}

#[test]
fn calls_go_one_at_a_time_and_end_on_the_latest_choice() {
    let mut holding = HoldKeeper::default();
    assert_eq!(holding.want(None), None);
    assert_eq!(holding.want(Some(wish("19:00"))), Some(HoldCall::Hold(wish("19:00"))));
    assert_eq!([holding.want(Some(wish("19:15"))), holding.want(Some(wish("19:30")))], [None, None]);
    holding.answered(Ok(Some(granted("19:00"))));
    assert_eq!(holding.state(), &HoldState::Asking);
    assert_eq!(holding.want(Some(wish("19:30"))), Some(HoldCall::Hold(wish("19:30"))));
    holding.answered(Ok(Some(granted("19:30"))));
    assert_eq!((holding.want(Some(wish("19:30"))), holding.state().clone()), (None, HoldState::Held(granted("19:30"))));
    assert_eq!(holding.want(None), Some(HoldCall::Release));
}

#[test]
fn a_hold_lapses_in_time_or_for_another_tabs_and_is_taken_again_only_when_asked() {
    for (minutes, latest, lapses) in
        [(4, granted("19:00"), false), (5, granted("19:00"), true), (0, granted("20:00"), true)]
    {
        let mut holding = held("19:00");
        holding.observe(utc(MORNING).plus_minutes(minutes), &[], Some(&latest));
        assert_eq!(holding.state() == &HoldState::Lapsed, lapses);
        assert_eq!(holding.want(Some(wish("19:00"))), None);
        holding.renew();
        assert!(holding.want(Some(wish("19:00"))).is_some());
    }
}

#[test]
fn the_book_is_asked_again_after_a_lost_reply_and_when_the_host_gives_the_table_away() {
    let mut unanswered = HoldKeeper::default();
    unanswered.want(Some(wish("19:00")));
    unanswered.answered(Err(StoreError::Unanswered(String::new())));
    for mut holding in [unanswered, held("19:00")] {
        assert_eq!(holding.want(Some(wish("19:00"))), None);
        holding.observe(utc(MORNING), &[granted("19:00").occupancy()], None);
        assert_eq!(holding.want(Some(wish("19:00"))), Some(HoldCall::Hold(wish("19:00"))));
    }
}

#[test]
fn nothing_is_held_before_a_time_is_chosen_or_for_a_request() {
    let venue = trattoria();
    let situation = at(&venue, MORNING).situation(&[], None);
    let mut draft = Draft::blank(&situation);
    assert_eq!(draft.hold_request(&situation), None);
    draft.edit(Edit::Time("19:00".parse().unwrap()), &situation);
    assert_eq!(draft.hold_request(&situation).unwrap().area.as_deref(), Some("sala"));
    for edit in [Edit::Guests(14), Edit::Area("private".into())] {
        draft.edit(edit, &situation);
    }
    assert!(draft.seating(&situation).unwrap().has_room());
    assert_eq!(draft.hold_request(&situation), None);
}
