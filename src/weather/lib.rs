//! Whether it is fit to sit outside.

mod area;
mod failure;
mod met_norway;
mod open_meteo;
mod open_weather_map;
mod provider;
mod verdict;

pub use failure::Failure;
pub use provider::Reply;
pub use verdict::Verdict;

use base::time::{Instant, Span};
use base::versioned::Versioned;
use serde::{Deserialize, Serialize};

/// How long an answer is used before the provider is asked again.
pub const FRESH_MINUTES: i64 = 10;
/// How long a provider is given to answer.
pub const TIMEOUT_SECONDS: u32 = 8;

/// A weather service.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Provider {
    /// Used when a key is set.
    OpenWeatherMap,
    /// Used when none is.
    MetNorway,
    /// Used when the owner asks for it. It is free only for non-commercial use.
    OpenMeteo,
}

/// What a provider said.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Weather {
    /// Who was asked.
    pub provider: Option<Provider>,
    /// When it was asked.
    pub asked: Option<Instant>,
    /// Conditions when it was asked.
    pub current: Option<Reading>,
    /// The forecast, in order of time.
    pub forecast: Vec<Block>,
    /// Why some or all of it is missing.
    pub failure: Option<Failure>,
}

impl Versioned for Weather {
    const VERSION: u32 = 1;
}

/// Conditions at a moment. Either value may be unknown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Reading {
    /// The moment.
    pub at: Instant,
    /// The temperature in °C.
    pub celsius: Option<f64>,
    /// Whether rain or snow falls.
    pub wet: Option<bool>,
    /// Whether there is a thunderstorm or snow, from which a roof is no shelter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub severe: Option<bool>,
    /// Whether what falls is snow or sleet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub snow: bool,
}

/// One step of a forecast: the temperature at its end, and whether it is wet at any point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Block {
    /// How long it lasts.
    pub hours: u8,
    /// Its end.
    pub reading: Reading,
}

impl Block {
    fn span(&self) -> Span {
        Span { start: self.reading.at.plus_minutes(-60 * i64::from(self.hours)), end: self.reading.at }
    }
}

impl Weather {
    /// What is known before anyone has asked.
    pub const UNKNOWN: &Self =
        &Self { provider: None, asked: None, current: None, forecast: Vec::new(), failure: None };

    /// Whether it is time to ask again.
    pub fn is_stale(&self, now: Instant) -> bool {
        self.asked.is_none_or(|start| !Span { start, end: start.plus_minutes(FRESH_MINUTES) }.contains(now))
    }
}

/// Wet if any known sign says so, dry if none does, and unknown with no sign at all.
fn any_wet(signs: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    signs.into_iter().flatten().reduce(|wet, sign| wet || sign)
}
