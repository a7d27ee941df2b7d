use booking::store::{HostStore, MemoryStore};
use exchange::backup::Batch;
use pollster::block_on;

use super::import;
use crate::support::trattoria::{at, trattoria};
use crate::support::utc;

#[test]
fn an_import_sets_off_no_reminder_whose_time_has_passed() {
    let venue = trattoria();
    let backup = import("Date,Time,Guests,Email,Made\n2027-03-06,19:00,2,ann@example.com,2027-02-01").archive;
    let is_reminded_if_imported = |moment| {
        let store = MemoryStore::default();
        let batch = Batch::all(&backup.preview(&[], crate::support::friday_morning()), &[], || [1; 16]).remove(0);
        block_on(store.manage(&batch.id, &batch.command, at(&venue, moment))).unwrap();
        block_on(store.record(&batch.id)).unwrap().unwrap().is_reminder_due(&venue.restaurant, utc("2027-03-06T10:00"))
    };
    assert!(is_reminded_if_imported("2027-03-04T10:00"));
    assert!(!is_reminded_if_imported("2027-03-06T09:59"));
}
