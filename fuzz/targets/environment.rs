//! Shadow Treasure's CSV. A tomb that is read saves as itself, and runs.
#![no_main]

use treasure::rules::{Simulation, Tomb};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(tomb) = Tomb::read(bytes) {
        assert_eq!(Tomb::read(tomb.to_csv().as_bytes()).as_ref(), Ok(&tomb));
        assert!(Simulation::new(&tomb).take(50).all(|tick| !format!("{tick:?}").contains("NaN")));
    }
});
