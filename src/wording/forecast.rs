//! The weather, and what it means for sitting outside.

use base::language::number;
use base::t;
use weather::{Failure, Provider, Reading, TIMEOUT_SECONDS, Verdict};

use crate::InWords;

/// The reason, as a whole clause that follows a colon: `it is raining now`.
impl InWords for Verdict {
    fn in_words(&self) -> String {
        match *self {
            Self::Open { lowest } => t!(
                context = "after a colon",
                "dry, and {temperature} or warmer during the sitting",
                temperature = degrees(lowest)
            ),
            Self::Sheltered { lowest } => t!(
                context = "after a colon",
                "under cover, and {temperature} or warmer during the sitting",
                temperature = degrees(lowest)
            ),
            Self::WetNow => t!(context = "after a colon", "it is raining now").into(),
            Self::WetLater => t!(context = "after a colon", "rain is forecast during the sitting").into(),
            Self::SnowNow => t!(context = "after a colon", "it is snowing now").into(),
            Self::SnowLater => t!(context = "after a colon", "snow is forecast during the sitting").into(),
            Self::Thunderstorm => t!(context = "after a colon", "a thunderstorm is expected").into(),
            Self::Cold { lowest, threshold } => t!(
                context = "after a colon",
                "it will be too cold, at {temperature}, and it must stay above {threshold}",
                temperature = degrees(lowest),
                threshold = degrees(threshold)
            ),
            Self::Unknown(failure) => {
                t!(context = "after a colon", "the weather is unknown, because {cause}", cause = failure.in_words())
            }
        }
    }
}

/// The cause, as a whole clause that follows "because". The API gives it in English as the weather's `failure`.
impl InWords for Failure {
    fn in_words(&self) -> String {
        match *self {
            Self::Unreachable => t!(context = "after “because”", "the weather service could not be reached").into(),
            Self::TimedOut => t!(
                context = "after “because”",
                "the weather service did not answer within {seconds} seconds",
                seconds = TIMEOUT_SECONDS
            ),
            Self::NotUnderstood => {
                t!(context = "after “because”", "the weather service sent an answer that we cannot read").into()
            }
            Self::KeyRefused => {
                t!(context = "after “because”", "the weather service refused the restaurant's key").into()
            }
            Self::TooManyRequests => {
                t!(context = "after “because”", "the weather service is getting too many requests").into()
            }
            Self::Error(code) => {
                t!(context = "after “because”", "the weather service answered with error {code}", code)
            }
            Self::NoBook => t!(context = "after “because”", "the booking service did not answer").into(),
            Self::NoForecast => t!(context = "after “because”", "we have no forecast for that time").into(),
        }
    }
}

/// `Now 21.5 °C and dry.`, or as much of that as is known.
pub fn present_weather(reading: Reading) -> Option<String> {
    Some(match (reading.celsius.map(degrees), reading.wet) {
        (Some(temperature), Some(true)) if reading.snow => t!("Now {temperature} and snowing.", temperature),
        (Some(temperature), Some(true)) => t!("Now {temperature} and wet.", temperature),
        (Some(temperature), Some(false)) => t!("Now {temperature} and dry.", temperature),
        (Some(temperature), None) => t!("Now {temperature}.", temperature),
        (None, Some(true)) if reading.snow => t!("Now snowing.").into(),
        (None, Some(true)) => t!("Now wet.").into(),
        (None, Some(false)) => t!("Now dry.").into(),
        (None, None) => return None,
    })
}

/// The words of the link that a provider's terms ask for.
pub fn attribution(provider: Provider) -> &'static str {
    match provider {
        Provider::OpenWeatherMap => t!("Weather data provided by OpenWeather"),
        Provider::MetNorway => t!("Based on data from MET Norway"),
        Provider::OpenMeteo => t!("Weather data by Open-Meteo.com"),
    }
}

/// `18 °C` or `−2.5 °C`.
fn degrees(celsius: f64) -> String {
    let rounded = (celsius * 10.0).round() / 10.0;
    format!("{}{}\u{A0}°C", if rounded < 0.0 { "−" } else { "" }, number(rounded.abs(), 1))
}
