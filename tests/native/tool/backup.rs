use base::versioned::encode;
use booking::Status;
use exchange::backup::Archive;

use super::run_tool;
use crate::support::{FRIDAY, book, on_friday, request, venue};

#[test]
fn check_sums_up_a_backup_even_one_larger_than_other_files_may_be() {
    let booking = book(on_friday(&venue()), request(FRIDAY, "18:00", 4)).unwrap();
    let mut bookings = vec![booking.clone(); 6000];
    bookings.push(booking.marked(Status::Cancelled));
    let (folder, text) =
        (tempfile::tempdir().unwrap(), encode(&bookings.into_iter().map(booking::Record::from).collect::<Archive>()));
    assert!(text.len() > base::text::FILE_LIMIT);
    let file = folder.path().join("backup.json").display().to_string();
    std::fs::write(&file, &text).unwrap();
    let run = run_tool(&["check", &file], b"");
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    assert!(run.out.contains("a backup of 6001 bookings") && run.out.ends_with("Cancelled: 1\n  Confirmed: 6000\n"));

    std::fs::write(&file, &text[..500]).unwrap();
    let run = run_tool(&["check", &file], b"");
    assert!(
        run.status == 1 && run.errors.contains("backup.json, line 1: this is not a whole backup"),
        "{}",
        run.errors
    );
}
