//! The host's backup. One that is read can be previewed in full, and exported.
#![no_main]

mod trattoria;

use exchange::backup::Archive;
use exchange::spreadsheet::spreadsheet;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(backup) = Archive::read(bytes) {
        assert_eq!(backup.preview(&[], trattoria::NOW).len(), backup.bookings.len());
        assert!(spreadsheet(&trattoria::VENUE.restaurant.hours.zone, &backup.bookings).is_ok());
    }
});
