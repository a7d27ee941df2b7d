//! A spreadsheet of bookings. No row goes missing, the backup can be restored, and a second import adds nothing.
#![no_main]

mod trattoria;

use base::versioned::encode;
use booking::Status;
use exchange::backup::{Archive, Outcome};
use exchange::import::{DateOrder, Sheet};

use trattoria::VENUE;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(sheet) = Sheet::read(bytes) else { return };
    let order = Some(sheet.settle(None).unwrap_or(DateOrder::MonthFirst));
    let Ok(import) = sheet.import(order, &VENUE, &[]) else { return };
    let bookings = &import.archive.bookings;
    assert!(bookings.len() + import.remarks.len() >= sheet.row_count());
    assert_eq!(Archive::read(encode(&import.archive).as_bytes()).as_ref(), Ok(&import.archive));
    for (record, outcome) in import.archive.preview(&[], trattoria::NOW) {
        assert_eq!(outcome == Outcome::Added, record.booking.status != Status::Clash);
    }
    assert_eq!(sheet.import(order, &VENUE, bookings).unwrap().already_there, bookings.len());
});
