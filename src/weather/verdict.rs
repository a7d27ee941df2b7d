//! The rule: dry throughout the sitting, and warmer than the threshold.

use base::time::{Instant, Span};
use serde::{Deserialize, Serialize};

use super::{Failure, Reading, Weather};

/// For a sitting that starts within this long, present conditions count.
const SOON_MINUTES: i64 = 120;
/// For one that starts within this long, so does the present temperature, whatever the forecast says.
const ABOUT_TO_START_MINUTES: i64 = 30;
/// Temperatures further apart than this are not joined up, unless a step of the forecast is as long.
const LONGEST_GAP_MINUTES: i64 = 240;

/// What the weather means for one sitting outside.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Dry and warm.
    Open {
        /// The lowest temperature during the sitting, in °C.
        lowest: f64,
    },
    /// Warm, under a roof.
    Sheltered {
        /// The lowest temperature during the sitting, in °C.
        lowest: f64,
    },
    /// It is wet now, and the sitting is soon.
    WetNow,
    /// It will be wet during the sitting.
    WetLater,
    /// It is snowing now, and the sitting is soon.
    SnowNow,
    /// It will snow during the sitting.
    SnowLater,
    /// A thunderstorm closes even a covered area, as snow does.
    Thunderstorm,
    /// Not warm enough.
    Cold {
        /// The lowest temperature during the sitting, in °C.
        lowest: f64,
        /// What it had to exceed.
        threshold: f64,
    },
    /// It cannot be told, for this reason.
    Unknown(Failure),
}

impl Verdict {
    /// Whether guests may sit outside.
    pub fn is_open(&self) -> bool {
        matches!(self, Self::Open { .. } | Self::Sheltered { .. })
    }
}

impl Weather {
    /// Judges a sitting. Anything known to be wet or cold closes it, whatever else is unknown.
    pub fn verdict(&self, sitting: Span, now: Instant, threshold: f64) -> Verdict {
        let soon = sitting.start <= now.plus_minutes(SOON_MINUTES);
        let present = self.current.filter(|_| soon);
        if let Some(present) = present.filter(|present| present.wet == Some(true)) {
            return if present.snow { Verdict::SnowNow } else { Verdict::WetNow };
        }
        let wet =
            self.forecast.iter().filter(|block| block.span().overlaps(sitting) && block.reading.wet == Some(true));
        if let Some(snow) = wet.map(|block| block.reading.snow).max() {
            return if snow { Verdict::SnowLater } else { Verdict::WetLater };
        }

        let (mut temperatures, has_every_temperature) = self.temperatures(sitting);
        let has_forecast = has_every_temperature && self.is_forecast_dry(sitting);
        let present_celsius = present.and_then(|present| present.celsius);
        if !has_forecast || sitting.start <= now.plus_minutes(ABOUT_TO_START_MINUTES) {
            temperatures.extend(present_celsius);
        }
        let is_dry_now = present.is_some_and(|present| present.wet == Some(false));
        let is_known = if soon { is_dry_now && (has_forecast || present_celsius.is_some()) } else { has_forecast };
        match temperatures.into_iter().reduce(f64::min) {
            Some(lowest) if lowest <= threshold => Verdict::Cold { lowest, threshold },
            Some(lowest) if is_known => Verdict::Open { lowest },
            _ => Verdict::Unknown(self.failure.unwrap_or(Failure::NoForecast)),
        }
    }

    /// Whether blocks known to be dry cover the whole sitting.
    fn is_forecast_dry(&self, sitting: Span) -> bool {
        let dry = self.forecast.iter().filter(|block| block.reading.wet == Some(false)).map(|block| block.span());
        dry.fold(sitting.start, |dry_until, span| if span.contains(dry_until) { span.end } else { dry_until })
            >= sitting.end
    }

    /// The temperatures at which the sitting could be coldest, and whether they cover all of it.
    fn temperatures(&self, sitting: Span) -> (Vec<f64>, bool) {
        let point = |reading: Reading| Some((reading.at, reading.celsius?));
        let mut points: Vec<_> = self.forecast.iter().filter_map(|block| point(block.reading)).collect();
        if let Some(present) = self.current.and_then(point) {
            points.insert(points.partition_point(|&(at, _)| at < present.0), present);
        }
        let mut temperatures = Vec::new();
        let mut known_until = sitting.start;
        for (&(from, before), &(to, after)) in points.iter().zip(points.iter().skip(1)) {
            let gap = Span { start: from, end: to };
            let is_one_step = || self.forecast.iter().any(|block| block.reading.at == to && block.span().start <= from);
            if from < to && gap.overlaps(sitting) && (to <= from.plus_minutes(LONGEST_GAP_MINUTES) || is_one_step()) {
                let at = |moment: Instant| match moment {
                    _ if moment >= to => after,
                    _ if moment <= from => before,
                    _ => before + (after - before) * (moment.0 - from.0) as f64 / (to.0 - from.0) as f64,
                };
                temperatures.extend([at(sitting.start), at(sitting.end)]);
                if gap.contains(known_until) {
                    known_until = to;
                }
            }
        }
        (temperatures, known_until >= sitting.end)
    }
}
