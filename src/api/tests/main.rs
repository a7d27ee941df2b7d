//! The shapes on the wire, and the commands that they become.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../../tests/support/mod.rs"]
mod support;

use api::wire::{BookingBody, HostBody, RequestBody};
use booking::host::{HostCommand, HostForm};
use booking::{AnyTable, Record, Request, Source};
use restaurant::Allergen;
use serde_json::{Value, json};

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
    for sent in [HostCommand::Edit(form), HostCommand::Swap { with: id(2), revision: Some(1) }] {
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
