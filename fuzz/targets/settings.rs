//! The three XML files. A restaurant that is read must also give its sittings.
#![no_main]

use base::time::{Instant, bundled_zones};
use restaurant::{Menu, Restaurant};
use trade::rules::Atlas;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for problems in [Menu::read(bytes).err(), Atlas::read(bytes).err()].into_iter().flatten() {
        assert!(!problems.is_empty());
    }
    match Restaurant::read(bytes, bundled_zones) {
        Ok(Restaurant { hours, .. }) => {
            let today = hours.today(Instant(1_800_000_000));
            assert!(hours.sittings_for(today, 2).all(|one| hours.sitting_for(today, one.time, 2) == Some(one)));
        }
        Err(problems) => assert!(!problems.is_empty()),
    }
});
