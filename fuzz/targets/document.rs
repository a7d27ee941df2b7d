//! The studio's own reading of restaurant.xml. What it opens it can write, and that changes no meaning.
#![no_main]

use base::time::bundled_zones;
use restaurant::document::{Document, Files};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(files) = Files::decode(bytes, b"<menu/>") else { return };
    let meaning = files.read(bundled_zones);
    match Document::open(&files, bundled_zones) {
        Ok(document) => {
            let checked = document.check(bundled_zones);
            // XML cannot hold these. The site's reader lets them through, and the studio drops them.
            let is_illegal = |sign: char| (sign.is_control() && !sign.is_ascii_whitespace()) || sign >= '\u{FFFE}';
            let may_differ = files.restaurant.contains(is_illegal) || files.restaurant.contains("&#");
            assert!(meaning.is_err() || may_differ || checked.ok() == meaning.ok());
        }
        Err(report) => assert!(meaning.is_err() && !report.is_empty()),
    }
});
