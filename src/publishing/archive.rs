//! A site, or some of its files, as a zip.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use base::time::Instant;
use jiff::tz::TimeZone;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

/// The list of a site's files, one to a line, by which the studio finds them all.
pub const FILE_LIST: &str = "files.txt";

/// The files are dated `now`, since many hosts tell that a file has changed by its date alone.
pub fn zip(files: &BTreeMap<String, Vec<u8>>, now: Instant) -> std::io::Result<Vec<u8>> {
    let at = TimeZone::UTC.to_datetime(jiff::Timestamp::from_second(now.0).unwrap_or_default());
    let [month, day, hour, minute, second] =
        [at.month(), at.day(), at.hour(), at.minute(), at.second()].map(i8::unsigned_abs);
    let date =
        DateTime::from_date_and_time(at.year().unsigned_abs(), month, day, hour, minute, second).unwrap_or_default();
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(3))
        .last_modified_time(date);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
