//! MET Norway's Locationforecast: a series of moments, each with its temperature and the hours that follow it.

use base::time::Instant;
use serde_json::Value;

use super::{Block, Reading, Weather, any_wet};

/// One moment of the series.
struct Step<'a> {
    at: Instant,
    data: &'a Value,
}

/// Fills `weather` from the reply. It observes nothing, so the present is the forecast for this moment.
pub(super) fn read(body: &Value, now: Instant, weather: &mut Weather) -> Option<()> {
    let series = body["properties"]["timeseries"].as_array()?;
    let steps: Vec<_> =
        series.iter().filter_map(|step| Some(Step { at: moment(&step["time"])?, data: &step["data"] })).collect();
    for (step, next) in steps.iter().zip(steps.iter().skip(1)) {
        let seconds = next.at.0 - step.at.0;
        // The steps are an hour apart for some days, and then six.
        let Some(hours) = u8::try_from(seconds / 3600).ok().filter(|hours| (1..=6).contains(hours)) else { continue };
        let following = &step.data[if hours == 1 { "next_1_hours" } else { "next_6_hours" }];
        weather.forecast.push(Block { hours, reading: reading(next.at, next.celsius(), following) });
        if (step.at..next.at).contains(&now) {
            let share = (now.0 - step.at.0) as f64 / seconds as f64;
            let celsius = step.celsius().zip(next.celsius()).map(|(before, after)| before + (after - before) * share);
            weather.current = Some(reading(now, celsius, following));
        }
    }
    (!weather.forecast.is_empty()).then_some(())
}

impl Step<'_> {
    fn celsius(&self) -> Option<f64> {
        self.data["instant"]["details"]["air_temperature"].as_f64()
    }
}

/// A symbol is a name such as `lightrainshowersandthunder_day`.
fn reading(at: Instant, celsius: Option<f64>, hours: &Value) -> Reading {
    let symbol = hours["summary"]["symbol_code"].as_str();
    let has = |words: &[&str]| symbol.map(|symbol| words.iter().any(|word| symbol.contains(word)));
    let volume = hours["details"]["precipitation_amount"].as_f64().map(|millimetres| millimetres > 0.0);
    let wet = any_wet([has(&["rain", "sleet", "snow", "thunder"]), volume]);
    Reading {
        at,
        celsius,
        wet,
        severe: has(&["sleet", "snow", "thunder"]),
        snow: has(&["sleet", "snow"]) == Some(true),
    }
}

/// `2027-03-06T18:00:00Z`.
fn moment(time: &Value) -> Option<Instant> {
    let (date, time) = time.as_str()?.strip_suffix(":00Z")?.split_once('T')?;
    Some(Instant::utc(date.parse().ok()?, time.parse().ok()?))
}
