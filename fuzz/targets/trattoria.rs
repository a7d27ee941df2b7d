//! The restaurant of the targets that need one.

use std::sync::LazyLock;

use base::time::{Instant, bundled_zones};
use restaurant::{Menu, Restaurant, Venue};

/// A morning in January 2027.
#[allow(dead_code, reason = "not every target needs the time")]
pub const NOW: Instant = Instant(1_800_000_000);

pub static VENUE: LazyLock<Venue> = LazyLock::new(|| {
    let restaurant =
        Restaurant::read(include_bytes!("../../examples/trattoria/restaurant.xml"), bundled_zones).unwrap();
    Venue {
        menu: Menu::read_for(include_bytes!("../../examples/trattoria/menu.xml"), &restaurant).unwrap(),
        restaurant,
    }
});
