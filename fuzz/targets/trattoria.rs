//! The restaurant of the targets that need one.

use std::sync::LazyLock;

use base::time::bundled_zones;
use restaurant::{Menu, Restaurant, Venue};

pub static VENUE: LazyLock<Venue> = LazyLock::new(|| {
    let restaurant =
        Restaurant::read(include_bytes!("../../examples/trattoria/restaurant.xml"), bundled_zones).unwrap();
    Venue {
        menu: Menu::read_for(include_bytes!("../../examples/trattoria/menu.xml"), &restaurant).unwrap(),
        restaurant,
    }
});
