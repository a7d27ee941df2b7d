use base::versioned::encode;
use booking::board::{Day, weather_turned};
use booking::host::{HostCommand, HostForm};
use booking::{Booking, Context, Part, Request, Source, Status};
use exchange::backup::Archive;
use exchange::spreadsheet::spreadsheet;
use weather::Provider;

use crate::support::{FRIDAY, friday_morning, item, on_friday, request, venue};

fn entered(request: Request) -> Booking {
    let command = HostCommand::Enter { source: Source::Phone, form: HostForm::new(request, 120) };
    crate::support::outcome(&command, None, on_friday(&venue())).unwrap()
}

#[test]
fn the_csv_has_one_record_a_booking_and_keeps_text_as_text() {
    let notes = "No nuts, \"at all\"\nplease";
    let names = ["=HYPERLINK(\"x\")", "Mārama O'Neil & whānau", "<b>x</b>"];
    let bookings =
        names.map(|name| entered(Request { name: name.into(), notes: notes.into(), ..request(FRIDAY, "18:00", 4) }));
    let file = spreadsheet(&crate::support::venue().restaurant.hours.zone, &bookings).unwrap();
    assert!(file.starts_with(b"\xEF\xBB\xBFReference,"));
    let records: Vec<_> = csv::Reader::from_reader(&file[..]).records().map(Result::unwrap).collect();
    let cells: Vec<_> = records.iter().map(|record| (&record[8], &record[11])).collect();
    assert_eq!(cells, [("'=HYPERLINK(\"x\")", notes), (names[1], notes), (names[2], notes)]);
}

#[test]
fn the_day_counts_only_parties_that_come() {
    let with_food = |time, table, items| entered(Request { items, ..request(FRIDAY, time, table) });
    let bookings = [
        with_food("10:10", 1, vec![item("pie", 1)]).marked(Status::Left),
        with_food("18:00", 2, vec![item("chowder", 3), item("pie", 1)]),
        with_food("18:15", 3, vec![]),
        with_food("18:00", 4, vec![item("pie", 9)]).marked(Status::Cancelled),
    ];
    let venue = venue();
    let day = Day { date: FRIDAY.parse().unwrap(), hours: &venue.restaurant.hours, bookings: &bookings };
    let busy = day.slots().into_iter().filter(|&slot| day.arriving(slot) > 0);
    let busy: Vec<_> = busy.map(|slot| format!("{} {}", day.clock(slot.start), day.arriving(slot))).collect();
    assert_eq!((day.covers(), busy), (6, vec!["10:00 2".to_owned(), "18:00 4".to_owned()]));
    let totals: Vec<_> = day.kitchen_totals().iter().map(|total| (total.quantity, total.name)).collect();
    assert_eq!(totals, [(3, "Seafood chowder"), (2, "Feijoa and apple pie")]);
}

#[test]
fn only_known_bad_weather_flags_only_parties_outside() {
    let venue = venue();
    let rain = br#"{"main":{"temp":22},"weather":[{"id":500}]}"#.to_vec();
    let rain = Provider::OpenWeatherMap.read(&[Ok((200, rain))], friday_morning());
    let is_flagged = |time, table| {
        weather_turned(&entered(request(FRIDAY, time, table)), Context { weather: &rain, ..on_friday(&venue) })
            .is_some()
    };
    assert!(is_flagged("08:00", 15) && is_flagged("11:00", 15));
    assert!(!is_flagged("07:00", 15) && !is_flagged("11:00", 4) && !is_flagged("18:00", 15));
}

#[test]
fn a_backup_reads_back_and_a_bad_one_says_why() {
    let backup = Archive::from_iter([booking::Record::from(entered(Request {
        name: "Mārama".into(),
        ..request(FRIDAY, "18:00", 4)
    }))]);
    let file = encode(&backup);
    let utf16: Vec<_> = format!("\u{FEFF}{file}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Archive::read(&utf16), Ok(backup));
    for (bad, cause) in [
        (file.replace(r#""version":1"#, r#""version":2"#), "newer version"),
        (file[..file.len() / 2].to_owned(), "line 1: this is not a whole backup"),
        (file.replace(r#""guests":2"#, "\n\"guests\":-2"), "line 2: this is not a whole backup"),
        (file.replace("2027-01-15", "2028-01-15"), "booking 1: The booking in the backup is damaged: its times"),
        ("{}".into(), "not a whole backup"),
    ] {
        let messages = Archive::read(bad.as_bytes()).unwrap_err().messages("b.json");
        assert!(messages[0].contains(cause), "{messages:?}");
    }
}

#[test]
fn an_edit_is_carried_over_to_a_booking_that_changed_meanwhile() {
    let entry = |time, phone: &str, notes: &str, revision| {
        HostForm::new(Request { phone: phone.into(), notes: notes.into(), revision, ..request(FRIDAY, time, 4) }, 120)
    };
    let (base, latest) = (entry("18:00", "111", "Nuts", Some(0)), entry("19:00", "111", "Nuts, gluten", Some(2)));
    let rebased = |time, phone, notes| entry(time, phone, notes, Some(0)).rebased(&base, &latest);
    assert_eq!(rebased("18:00", "222", "Nuts"), (entry("19:00", "222", "Nuts, gluten", Some(2)), vec![]));
    assert_eq!(rebased("19:00", "111", "Nuts, gluten"), (latest.clone(), vec![]));
    let mine = entry("20:00", "111", "Cake", Some(2));
    assert_eq!(rebased("20:00", "111", "Cake"), (mine, vec![Part::Seating, Part::Notes]));
}
