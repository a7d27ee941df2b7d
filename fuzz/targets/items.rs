//! Trading Post's items CSV. Whatever is refused is explained.
#![no_main]

use trade::rules::Catalogue;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match Catalogue::read(bytes) {
    Ok((Catalogue(kinds), _)) => assert!(kinds.iter().all(|kind| !kind.name.is_empty())),
    Err(problems) => assert!(!problems.is_empty()),
});
