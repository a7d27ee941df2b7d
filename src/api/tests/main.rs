//! The shapes on the wire, and the commands that they become.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../../tests/support/mod.rs"]
mod support;

use api::wire::{BookingBody, ErrorBody, HostBody, RequestBody, WeatherBody};
use base::language::{Catalogue, Locale, Sayings};
use booking::host::{HostCommand, HostForm};
use booking::{AnyTable, BadLink, Field, FieldProblem, Record, Refusal, Request, Source};
use restaurant::Allergen;
use serde_json::{Value, json};
use weather::{Failure, Verdict, Weather};

use support::{FRIDAY, book, id, on_friday, request, venue};

fn command(body: Value) -> HostCommand {
    serde_json::from_value::<HostBody>(body).unwrap().into_command(&id(1))
}

#[test]
fn each_spelling_of_a_hosts_command_is_the_same_command() {
    let dinner = request(FRIDAY, "18:00", 4);
    let entry = json!({ "request": RequestBody::from(&dinner), "minutes": 90 });
    let form = HostForm::new(dinner.clone(), 90);
    for body in [
        json!({ "enter": { "source": "phone", "entry": entry } }),
        json!({ "enter-form": { "source": "phone", "form": { "entry": entry } } }),
    ] {
        assert_eq!(command(body), HostCommand::Enter { source: Source::Phone, form: form.clone() });
    }
    for body in [json!({ "edit": entry }), json!({ "edit-form": { "entry": entry } })] {
        assert_eq!(command(body), HostCommand::Edit(form.clone()));
    }
    let record = Record::from(book(on_friday(&venue()), dinner).unwrap());
    for body in
        [json!({ "restore": record.booking }), json!({ "restore-record": record }), json!({ "restore-many": [record] })]
    {
        assert_eq!(command(body), HostCommand::Restore(vec![record.clone()]));
    }
    assert_eq!(command(json!({ "swap": id(2) })), HostCommand::Swap { with: id(2), revision: None });
}

#[test]
fn all_that_a_guest_or_the_host_says_crosses_the_wire() {
    let dinner =
        Request { avoids: Some(vec![Allergen("milk".into())]), revision: Some(3), ..request(FRIDAY, "18:00", 4) };
    let form = HostForm {
        staff_notes: Some("Regular".into()),
        adds_chairs: true,
        waits: true,
        ..HostForm::new(dinner.clone(), 90)
    };
    let in_a_room = Request { tables: Vec::new(), any_table: Some(AnyTable::within(Some("kauri"))), ..dinner.clone() };
    let edits = [form, HostForm::new(in_a_room, 90)].map(HostCommand::Edit);
    for sent in edits.into_iter().chain([HostCommand::Swap { with: id(2), revision: Some(1) }]) {
        assert_eq!(command(json!(HostBody::from(sent.clone()))), sent);
    }
    let anywhere = Request {
        tables: Vec::new(),
        any_table: Some(AnyTable::within(Some("kauri"))),
        total: Some(0),
        ..dinner.clone()
    };
    for sent in [dinner, anywhere] {
        let body = json!(BookingBody::from(&sent));
        let (request, terms) = (serde_json::from_value(body.clone()).unwrap(), serde_json::from_value(body).unwrap());
        assert_eq!(Request::from(BookingBody { request, terms }), sent);
    }
}

#[test]
fn a_refusal_is_in_english_for_programs_and_typed_for_pages() {
    const GERMAN: Catalogue = &[&["Please give a name for the booking.", "Bitte geben Sie einen Namen an."]];
    let lang = "de".parse().unwrap();
    let german = Locale::new(&lang, &lang, None, Sayings::default(), |_| Some(GERMAN));
    let refusals = [
        (
            Refusal::Contact(Field::Name, FieldProblem::NoName),
            json!({ "contact": ["name", "Please give a name for the booking."] }),
        ),
        (
            Refusal::Weather { area: "Garten".into(), verdict: Verdict::Cold { lowest: 9.5, threshold: 18.0 } },
            json!({ "weather": {
                "area": "Garten",
                "reason": "it will be too cold, at 9.5\u{A0}°C, and it must stay above 18\u{A0}°C",
            } }),
        ),
        (BadLink::TooLong.into(), json!({ "bad-link": "This link is longer than any booking's, and was not read." })),
        (Refusal::NoTable, json!("no-table")),
    ];
    for (refusal, released) in refusals {
        let body = german.apply(|| json!(ErrorBody::new("against-the-rules", String::new()).refusing(&refusal)));
        assert_eq!(body["refusal"], released);
        assert_eq!(serde_json::from_value::<ErrorBody>(body).unwrap().read_refusal(), Some(refusal));
    }
}

#[test]
fn the_weathers_failure_is_in_english_for_programs_and_typed_for_pages() {
    let weather = Weather { failure: Some(Failure::Error(404)), ..Weather::default() };
    let body = json!(WeatherBody::from(weather.clone()));
    assert_eq!(body["failure"], "the weather service answered with error 404");
    assert_eq!(Weather::from(serde_json::from_value::<WeatherBody>(body).unwrap()), weather);
}
