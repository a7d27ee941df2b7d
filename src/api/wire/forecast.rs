//! The weather, as the service gives it.

use base::time::Instant;
use serde::{Deserialize, Serialize};
use weather::{Block, Failure, Provider, Reading, Weather};
use wording::InWords;

/// What a provider said.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Weather))]
pub struct WeatherBody {
    /// Who was asked.
    provider: Option<Provider>,
    /// When it was asked.
    asked: Option<Instant>,
    /// Conditions when it was asked.
    current: Option<Reading>,
    /// The forecast, in order of time.
    forecast: Vec<Block>,
    /// Why some or all of it is missing, in English.
    failure: Option<String>,
    /// The same, for a program.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cause: Option<Failure>,
}

impl From<Weather> for WeatherBody {
    fn from(Weather { provider, asked, current, forecast, failure }: Weather) -> Self {
        Self { provider, asked, current, forecast, failure: failure.as_ref().map(InWords::in_english), cause: failure }
    }
}

impl From<WeatherBody> for Weather {
    fn from(WeatherBody { provider, asked, current, forecast, failure, cause }: WeatherBody) -> Self {
        // An earlier release of the service gives only the words.
        Self { provider, asked, current, forecast, failure: cause.or(failure.map(|_| Failure::Unreachable)) }
    }
}
