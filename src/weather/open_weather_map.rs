//! OpenWeatherMap's JSON: one reply for the present, and one for the forecast.

use base::time::Instant;
use serde_json::Value;

use super::{Block, Reading, Weather, any_wet};

/// Adds a reply of either kind to `weather`. `None` if it is neither.
pub(super) fn read(body: &Value, now: Instant, weather: &mut Weather) -> Option<()> {
    if let Some(list) = body["list"].as_array() {
        let block = |entry: &Value| Some(Block { hours: 3, reading: reading(entry, Instant(entry["dt"].as_i64()?)) });
        weather.forecast = list.iter().filter_map(block).collect();
    } else {
        body["main"].as_object()?;
        weather.current = Some(reading(body, now));
    }
    Some(())
}

fn reading(entry: &Value, at: Instant) -> Reading {
    let ids = entry["weather"].as_array().into_iter().flatten().map(|condition| condition["id"].as_u64());
    let codes = ids.clone().map(|id| id.map(|id| matches!(id, 200..=699 | 771 | 781)));
    let snow = ids.clone().flatten().any(|id| matches!(id, 600..=699));
    // Thunderstorms, snow, squalls and tornadoes.
    let severe = any_wet(ids.map(|id| id.map(|id| matches!(id, 200..=299 | 600..=699 | 771 | 781))));
    // A missing volume is no sign of dryness: real replies leave it out during showers.
    let volumes = ["rain", "snow"].into_iter().filter_map(|kind| entry[kind].as_object()).flat_map(|all| all.values());
    let volumes = volumes.map(|volume| volume.as_f64().is_some_and(|millimetres| millimetres > 0.0).then_some(true));
    Reading {
        at,
        celsius: entry["main"]["temp"].as_f64().map(celsius),
        wet: any_wet(codes.chain(volumes)),
        severe,
        snow,
    }
}

/// Kelvin is the service's default, and a reply does not state its unit. No air is this hot in °C.
fn celsius(temperature: f64) -> f64 {
    if temperature > 150.0 { temperature - 273.15 } else { temperature }
}
