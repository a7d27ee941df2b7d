//! Shared tombs and levels. What a link gives can be shared again.
#![no_main]

use hoa_hari::puzzle::rules::Level;
use hoa_hari::treasure::rules::link;

libfuzzer_sys::fuzz_target!(|code: &str| {
    if let Ok(tomb) = link::decode(code) {
        assert_eq!(link::decode(&link::encode(&tomb)), Ok(tomb));
    }
    if let Ok(level) = Level::from_code(code) {
        assert_eq!(Level::from_code(&level.code()).ok(), Some(level));
    }
});
