//! What the weather means for one area, which may have a roof and a threshold of its own.

use base::time::{ClockTime, Instant, Span};
use restaurant::{Area, WeatherSettings};

use super::{Provider, Verdict, Weather};

impl Weather {
    /// Judges a sitting in an outside area.
    pub fn verdict_in(&self, area: &Area, settings: &WeatherSettings, sitting: Span, now: Instant) -> Verdict {
        let threshold = area.warmer_than.unwrap_or(settings.warmer_than);
        if !area.covered {
            return self.verdict(sitting, now, threshold);
        }
        match self.under_cover().verdict(sitting, now, threshold) {
            Verdict::Open { lowest } => Verdict::Sheltered { lowest },
            Verdict::WetNow | Verdict::WetLater => Verdict::Thunderstorm,
            other => other,
        }
    }

    /// Whether a sitting is so far off that asking again would tell no more.
    pub fn is_too_early_for(&self, sitting: Span, settings: &WeatherSettings, now: Instant) -> bool {
        let days = self.provider.unwrap_or(Provider::of(settings)).forecast_days();
        let last = self.forecast.last().filter(|_| self.failure.is_none());
        sitting.end > last.map_or(now.plus_minutes((days * ClockTime::DAY).into()), |block| block.reading.at)
    }

    /// The weather as it is under a roof, where only what is severe counts as wet.
    fn under_cover(&self) -> Self {
        let mut weather = self.clone();
        for reading in weather.current.iter_mut().chain(weather.forecast.iter_mut().map(|block| &mut block.reading)) {
            reading.wet = reading.severe.or(reading.wet.filter(|&wet| !wet));
        }
        weather
    }
}
