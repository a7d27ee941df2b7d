//! The host's backup. One that is read can be previewed in full, and exported.
#![no_main]

use hoa_hari::booking::rules::desk::{Backup, spreadsheet};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(backup) = Backup::read(bytes) {
        assert_eq!(backup.preview(&[]).len(), backup.bookings.len());
        assert!(spreadsheet(&backup.bookings).is_ok());
    }
});
