//! Shared tombs and levels. What a link gives can be shared again.
#![no_main]

use puzzle::rules::Level;
use treasure::rules::link;

libfuzzer_sys::fuzz_target!(|code: &str| {
    if let Ok(tomb) = link::decode(code) {
        assert_eq!(link::decode(&link::encode(&tomb)), Ok(tomb));
    }
    if let Ok(level) = Level::from_code(code) {
        assert_eq!(Level::from_code(&level.code()).ok(), Some(level));
    }
});
