//! Open-Meteo's JSON: the present and an hourly forecast in one reply.

use base::time::Instant;
use serde_json::Value;

use super::{Block, Reading, Weather, any_wet};

/// WMO weather codes from here up are drizzle, rain, snow and storms.
const FIRST_WET_CODE: f64 = 51.0;

/// Fills `weather` from the reply. `None` if it holds neither part.
pub(super) fn read(body: &Value, now: Instant, weather: &mut Weather) -> Option<()> {
    let current = &body["current"];
    let hourly = &body["hourly"];
    let offset = body["utc_offset_seconds"].as_i64().unwrap_or(0);
    let blocks = hourly["time"].as_array().into_iter().flatten().enumerate().filter_map(|(index, time)| {
        Some(Block { hours: 1, reading: reading(moment(time, offset)?, |name| hourly[name][index].as_f64()) })
    });
    weather.forecast = blocks.collect();
    weather.current = current.is_object().then(|| reading(now, |name| current[name].as_f64()));
    (weather.current.is_some() || !weather.forecast.is_empty()).then_some(())
}

fn reading(at: Instant, value: impl Fn(&str) -> Option<f64>) -> Reading {
    let code = value("weather_code").map(|code| code >= FIRST_WET_CODE);
    let volume = value("precipitation").map(|millimetres| millimetres > 0.0);
    // Snow, snow showers and thunderstorms.
    let severe = value("weather_code").map(|code| matches!(code as u32, 71..=77 | 85..));
    let snow = value("weather_code").is_some_and(|code| matches!(code as u32, 71..=77 | 85 | 86));
    Reading { at, celsius: value("temperature_2m"), wet: any_wet([code, volume]), severe, snow }
}

/// A Unix time, as asked for, or the service's default: a local ISO time at the reply's one offset.
fn moment(time: &Value, offset: i64) -> Option<Instant> {
    time.as_i64().map(Instant).or_else(|| {
        let (date, time) = time.as_str()?.split_once('T')?;
        Some(Instant(Instant::utc(date.parse().ok()?, time.parse().ok()?).0.saturating_sub(offset)))
    })
}
