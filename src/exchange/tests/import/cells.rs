use booking::{Booking, Source};
use exchange::import::{DateOrder, Import, Question, RowOutcome, Sheet};
use wording::prelude::*;

use super::{import, remarks};
use crate::support::trattoria::trattoria;
use crate::support::utc;

/// A party of two on Saturday at 19:00, with one cell set.
fn with(heading: &str, cell: &str) -> Import {
    let usual = [("Date", "2027-03-06"), ("Time", "19:00"), ("Guests", "2")];
    let cells = usual.into_iter().filter(|(own, _)| *own != heading).chain([(heading, cell)]);
    let (headings, cells): (Vec<_>, Vec<_>) = cells.unzip();
    import(&format!("{}\n\"{}\"", headings.join(","), cells.join("\",\"")))
}

fn booking(heading: &str, cell: &str) -> Booking {
    let import = with(heading, cell);
    import.archive.bookings.first().unwrap_or_else(|| panic!("{cell}: {:?}", remarks(&import))).clone()
}

#[test]
fn dates_are_read_as_people_type_them() {
    let typed = "2027-03-14|2027/3/14|14/03/2027|3/14/2027|14.3.27|14 Mar 2027|14-Mar-27|March 14th, 2027|\
                 Sunday 14 March 2027|Sun 14/3/27|20270314|46460|2027-03-14T00:00:00|１４/３/２０２７|2027年3月14日";
    for date in typed.split('|') {
        assert_eq!(booking("Date", date).sitting.date.to_string(), "2027-03-14", "{date}");
    }
}

#[test]
fn times_are_read_as_people_type_them() {
    for (typed, time) in [
        ("19:30|19:30:00|07:30 PM|7.30pm|7:30 p.m.|7:30\u{202F}PM|19h30|19.30|1930|0.8125|7:30", "19:30"),
        ("1899-12-30 19:30:00|2027-03-06T19:30|19:30-21:00", "19:30"),
        ("7pm|7 PM|19|19h|7", "19:00"),
        ("12:00 PM|noon|0.5", "12:00"),
        ("12:15 AM|00:15", "00:15"),
        ("07:30|7:30 am", "07:30"),
        ("11:30", "11:30"),
    ] {
        for cell in typed.split('|') {
            assert_eq!(booking("Time", cell).sitting.time.to_string(), time, "{cell}");
        }
    }
    assert_eq!(remarks(&with("Time", "7:30")), ["row 2: 07:30 is read as 19:30, going by the opening hours"]);
}

#[test]
fn one_column_may_hold_the_date_and_the_time() {
    for cell in ["2027-07-06 19:30", "6 July 2027 at 7:30 pm", "2027-07-06T18:30:00.000Z", "2027-07-06T14:30-04:00"] {
        let import = import(&format!("When,Covers\n{cell},2"));
        assert_eq!(import.archive.bookings[0].sitting.span.start, utc("2027-07-06T18:30"), "{cell}");
    }
}

#[test]
fn a_cell_that_cannot_be_read_leaves_its_row_out_and_is_named() {
    for (heading, cells) in [
        ("Date", "6 March|31/02/2027|Monday 6 March 2027|tomorrow|#REF!|2027-13-01"),
        ("Time", "25:00|19:75|19.3|dinner|13am"),
        ("Guests", "0|-2|2.5|NaN|inf|about 4|1000"),
    ] {
        for cell in cells.split('|') {
            let import = with(heading, cell);
            assert_eq!((import.archive.bookings.len(), import.remarks[0].outcome), (0, RowOutcome::LeftOut), "{cell}");
            assert!(remarks(&import)[0].starts_with(&format!("row 2: left out: {heading} is \"{cell}\"")), "{cell}");
        }
    }
    let skipped = import("Date,Time,Guests\n2027-03-28,01:30,2");
    assert_eq!(remarks(&skipped), ["row 2: left out: the clocks skip that time on that date"]);
}

#[test]
fn day_and_month_are_settled_by_a_row_or_asked_about() {
    let dates = |cells: &[&str], order| {
        let file = cells.iter().fold("Date,Time,Guests".to_owned(), |file, date| format!("{file}\n{date},19:00,2"));
        let import = Sheet::read(file.as_bytes()).unwrap().import(order, &trattoria(), &[])?;
        Ok(import.archive.bookings.iter().map(|booking| booking.sitting.date.short()).collect::<Vec<_>>().join(", "))
    };
    let question = |number| Question::DateOrder {
        row: exchange::import::RowName { number, guest: String::new() },
        written: "06/03/2027".into(),
        day_first: "2027-03-06".parse().unwrap(),
        month_first: "2027-06-03".parse().unwrap(),
    };
    assert_eq!(dates(&["03/03/2027", "06/03/2027"], None), Err(question(3)));
    assert_eq!(dates(&["06/03/2027", "14/03/2027", "03/14/2027"], None), Err(question(2)));
    assert_eq!(dates(&["06/03/2027", "14/03/2027"], None), Ok("6 Mar, 14 Mar".into()));
    assert_eq!(dates(&["06/03/2027", "06/14/2027"], None), Ok("3 Jun, 14 Jun".into()));
    assert_eq!(dates(&["Sat 06/03/2027", "07/03/2027"], None), Ok("6 Mar, 7 Mar".into()));
    assert_eq!(dates(&["03/03/2027"], None), Ok("3 Mar".into()));
    assert_eq!(dates(&["06/03/2027", "14/03/2027"], Some(DateOrder::MonthFirst)), Ok("3 Jun".into()));
}

#[test]
fn sizes_lengths_tables_statuses_and_sources_are_read_in_other_books_words() {
    for cell in ["4", "4.0", "4 people", "4pax", "2+2", "4.000000E+00", "４"] {
        assert_eq!(booking("Guests", cell).guests, 4, "{cell}");
    }
    for (heading, cell) in [("Duration", "90"), ("Duration", "1:30"), ("Duration", "1.5 h"), ("End", "8:30")] {
        assert_eq!(booking(heading, cell).sitting.span.minutes(), 90, "{cell}");
    }
    for (cells, tables) in [
        ("3|T3|Table 3|3.0|#3", "3"),
        ("window|1", "Window"),
        ("3 + 4|3,4|4/3|Tables 3 and 4|3-4", "3 4"),
        ("10-12|10 11 12", "10 11 12"),
    ] {
        cells.split('|').for_each(|cell| assert_eq!(booking("Table", cell).table_names().join(" "), tables, "{cell}"));
    }
    for (cell, status) in [
        ("", "Confirmed"),
        ("Left Message", "Confirmed"),
        ("Seated", "Arrived"),
        ("NoShow", "No-show"),
        ("Canceled by diner", "Cancelled"),
        ("Cancelled late", "Cancelled late"),
    ] {
        assert_eq!(booking("Status", cell).status_in_words(), status);
    }
    let sources = ["Walk-in", "OpenTable network", "Internal"].map(|cell| booking("Source", cell).source);
    assert_eq!(sources, [Source::WalkIn, Source::Online, Source::Phone]);
}

#[test]
fn what_a_booking_has_no_place_for_is_kept_in_its_staff_note() {
    for (heading, cell) in [("Tables", "Patio 9"), ("Email", "ann at home"), ("Food", "Haggis"), ("Tisch", "Garten 9")]
    {
        let import = with(heading, cell);
        let id = &import.archive.bookings[0].id;
        assert_eq!(import.archive.staff_notes[id], format!("{heading}: {cell}"));
        assert!(remarks(&import)[0].contains(&format!("\"{cell}\"")), "{cell}");
    }
    let long = with("Guest Requests", &format!("{}and a cake", "x".repeat(1000)));
    assert!(long.archive.staff_notes.values().any(|note| note == "Notes, continued: and a cake"));
    assert_eq!(booking("Name", "Ann\nLee\u{202E}").contact.name, "Ann Lee");
}

#[test]
fn allergies_are_flagged_and_other_books_remarks_on_a_guest_stay_with_staff() {
    let allergic = with("Allergies", "Tree nuts, kiwifruit");
    let party = &allergic.archive.bookings[0];
    assert_eq!(party.allergy_alert().unwrap(), "Avoids tree nuts.");
    assert_eq!(allergic.archive.staff_notes[&party.id], "Allergies: Tree nuts, kiwifruit");
    assert!(remarks(&allergic)[0].contains("\"kiwifruit\" is no allergen that is known here"));
    let tagged = with("Guest Tags", "Tips badly");
    assert_eq!((tagged.archive.bookings[0].contact.notes.as_str(), tagged.archive.staff_notes.len()), ("", 1));
}

#[test]
fn a_reference_that_was_taken_for_a_number_is_kept() {
    assert_eq!(booking("Reservation ID", "1001.0").reference.0, "1001");
}

#[test]
fn what_a_spreadsheet_has_dropped_from_a_number_is_put_back() {
    for (cell, phone) in [
        ("7700900803", "07700900803"),
        ("447700900804", "+447700900804"),
        ("79460123", "79460123"),
        ("7700 900803", "7700 900803"),
    ] {
        assert_eq!(booking("Phone", cell).contact.phone, phone);
    }
}
