//! Q-Puzzle's level files. A level that is read saves as itself.
#![no_main]

use puzzle::rules::file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(level) = file::read(bytes) {
        assert_eq!(file::read(file::write(&level).as_bytes()).ok(), Some(level));
    }
});
