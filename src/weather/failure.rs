//! Why the weather is not known.

use serde::{Deserialize, Serialize};

/// Why some or all of the weather is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = WeatherFailure))]
pub enum Failure {
    /// The provider could not be reached.
    Unreachable,
    /// It did not answer in time.
    TimedOut,
    /// Its answer cannot be read.
    NotUnderstood,
    /// It refused the restaurant's key.
    KeyRefused,
    /// It is getting too many requests.
    TooManyRequests,
    /// It answered with this other error code.
    Error(u64),
    /// The shared book, which asks the provider, did not answer.
    NoBook,
    /// The forecast does not cover the time.
    NoForecast,
}
