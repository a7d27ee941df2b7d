//! Dates, clock times and instants, and the zone that joins them.
//!
//! The calendar is jiff's. These wrappers add the few formats that the site reads and writes,
//! which keeps jiff's parser, printer and zone database out of the download.

mod clock_time;
mod date;
mod instant;
mod reading;
mod zone;

pub use clock_time::ClockTime;
pub use date::{Date, WEEKDAYS};
pub use instant::{Instant, Span};
#[cfg(not(target_arch = "wasm32"))]
pub use zone::bundled_zones;
pub use zone::{Zone, ZoneRules};

const SECONDS_A_DAY: i64 = 86_400;

/// Stores a type as the text of its `Display` and `FromStr`.
macro_rules! stored_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                text.parse().map_err(|expected| serde::de::Error::custom(format!("expected {expected}")))
            }
        }
    };
}
pub(crate) use stored_as_text;
