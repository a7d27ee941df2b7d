use exchange::import::{Column, Question, Sheet};

use super::{OPEN_TABLE, import, outlines, remarks};
use crate::support::trattoria::trattoria;

#[test]
fn open_tables_columns_are_known() {
    let import = import(OPEN_TABLE);
    let expected = [
        "2027-03-06 18:00 2 Zoë Ng 3 Confirmed",
        "2027-03-14 19:30 4 O'Neil, Sam 7 Left",
        "2027-03-14 12:30 4 Al Bright 8 No-show",
    ];
    assert_eq!((outlines(&import), remarks(&import)), (expected.map(String::from).into(), vec![]));
    let lengths: Vec<_> = import.archive.bookings.iter().map(|booking| booking.sitting.span.minutes()).collect();
    assert_eq!(lengths, [120, 120, 90]);
    assert_eq!(import.archive.bookings[0].contact.phone, "07700 900123");
}

#[test]
fn res_diarys_columns_are_known() {
    let import = import(
        "BookingDate,VisitDate,VisitTime,PartySize,Tables,Status,BookingComments,FirstName,Surname,BookingReference\n\
         20/02/2027 09:15,06/03/2027,19:00:00,4,\"3, 4\",Confirmed,\"High chair;\nno nuts\",Ann,Lee,BXK42Q",
    );
    assert_eq!(outlines(&import), ["2027-03-06 19:00 4 Ann Lee 3+4 Confirmed"]);
    let booking = &import.archive.bookings[0];
    let notes = import.archive.staff_notes[&booking.id].as_str();
    assert_eq!((notes, booking.reference.0.as_str()), ("High chair;\nno nuts", "BXK42Q"));
    assert_eq!(booking.made, crate::support::utc("2027-02-20T09:15"));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let header = OPEN_TABLE.lines().next().unwrap();
    let separated = |by| OPEN_TABLE.replace(',', by).replace(&format!("Neil{by}"), "Neil,");
    for saved in [
        format!("\u{FEFF}{}", OPEN_TABLE.replace('\n', "\r\n")),
        separated(";"),
        separated("\t"),
        separated(", "),
        format!("Reservations\nExported,2027-03-01\n\n{OPEN_TABLE}{header}\n,,,\nTotal,,,,10\n"),
        format!("```csv\n{OPEN_TABLE}```"),
        OPEN_TABLE.replace(header, &header.to_uppercase().replace(' ', "_")),
    ] {
        let read = import(&saved);
        assert_eq!(read.archive, import(OPEN_TABLE).archive, "{saved}");
        assert!(remarks(&read).iter().all(|remark| remark.contains("\"Total\" is not a booking")), "{saved}");
    }
    let utf16: Vec<_> = OPEN_TABLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Sheet::read(&utf16), Sheet::read(OPEN_TABLE.as_bytes()));
}

#[test]
fn columns_can_be_mapped_by_hand_with_a_header_or_without() {
    for header in ["Wann,Um,Köpfe,Wer\n", ""] {
        let mut sheet = Sheet::read(format!("{header}14.03.2027,19:00,2,Ann\n").as_bytes()).unwrap();
        let needed = [Column::Date, Column::Time, Column::Guests];
        assert_eq!(sheet.import(None, &trattoria(), &[]), Err(Question::Columns(needed.into())));
        sheet.columns = needed.into_iter().chain([Column::Name]).map(Some).collect();
        assert!(outlines(&sheet.import(None, &trattoria(), &[]).unwrap())[0].starts_with("2027-03-14 19:00 2 Ann"));
    }
}

#[test]
fn a_row_whose_cells_have_slipped_is_not_misread() {
    let import = import("Date,Time,Name,Guests,Table\n2027-03-06,19:00,Flat 4,2,2,3");
    assert!(import.archive.bookings.is_empty() && remarks(&import)[0].contains("more cells than the header"));
}

#[test]
fn a_file_that_would_lose_rows_or_is_no_spreadsheet_is_refused() {
    let too_many = format!("Date,Time,Guests\n{}", "a,b,c\n".repeat(50_001));
    for (file, cause) in [
        (OPEN_TABLE.replace("Al B", "\"Al B"), "line 4: a quote"),
        (OPEN_TABLE.replace("Zoë", "\"Zoë"), "line 2: a quote"),
        (String::new(), "line 1: the file is empty"),
        ("PK\u{3}\u{4}".into(), "Save it as .xlsx or CSV"),
        (r#"{"version":1,"data":{}}"#.into(), "line 1: expected a CSV file"),
        (too_many, "line 50002: a spreadsheet may have at most 50000 rows"),
    ] {
        let messages = Sheet::read(file.as_bytes()).unwrap_err().messages("f");
        assert!(messages[0].contains(cause), "{messages:?}");
    }
}

#[test]
fn a_booking_above_the_header_is_kept_whichever_way_its_date_is_written() {
    for date in ["14/03/2027", "03/14/2027"] {
        let import = import(&format!("{date},19:00,Ann,2\nDate,Time,Name,Guests\n{date},12:00,Bob,2"));
        assert_eq!(import.archive.bookings.len(), 2, "{date}");
    }
}
