//! Which service to ask, and how to take its answer.

use base::json;
use base::text::url_encode;
use base::time::Instant;
use restaurant::{Restaurant, WeatherSettings};
use serde_json::Value;

use super::{Failure, Provider, Weather, met_norway, open_meteo, open_weather_map};

/// An HTTP status and body, or why there was no answer.
pub type Reply = Result<(u16, Vec<u8>), Failure>;

impl Provider {
    /// The service that these settings call for.
    pub fn of(settings: &WeatherSettings) -> Self {
        match settings {
            WeatherSettings { api_key: Some(_), .. } => Self::OpenWeatherMap,
            WeatherSettings { prefers_open_meteo: true, .. } => Self::OpenMeteo,
            _ => Self::MetNorway,
        }
    }

    /// The one that a page on some host asks by itself. MET Norway may turn away a page that has no public name.
    pub fn for_page(settings: &WeatherSettings, host: &str) -> Self {
        let is_local = matches!(host, "localhost" | "127.0.0.1" | "[::1]") || host.ends_with(".localhost");
        match Self::of(settings) {
            Self::MetNorway if is_local => Self::OpenMeteo,
            provider => provider,
        }
    }

    /// The name and link that its terms ask to be shown beside its data.
    pub fn credit(self) -> (&'static str, &'static str) {
        match self {
            Self::OpenWeatherMap => ("OpenWeather", "https://openweathermap.org/"),
            Self::MetNorway => ("MET Norway", "https://api.met.no/"),
            Self::OpenMeteo => ("Open-Meteo", "https://open-meteo.com/"),
        }
    }

    /// The name and address of the licence of its data.
    pub fn licence(self) -> (&'static str, &'static str) {
        match self {
            Self::OpenWeatherMap => ("ODbL", "https://opendatacommons.org/licenses/odbl/"),
            Self::MetNorway | Self::OpenMeteo => ("CC BY 4.0", "https://creativecommons.org/licenses/by/4.0/"),
        }
    }

    /// How many days ahead its forecast reaches at most.
    pub fn forecast_days(self) -> u32 {
        match self {
            Self::OpenWeatherMap => 5,
            Self::MetNorway => 9,
            Self::OpenMeteo => 16,
        }
    }

    /// The scheme and host of its API.
    pub fn origin(self) -> &'static str {
        match self {
            Self::OpenWeatherMap => "https://api.openweathermap.org",
            Self::MetNorway => "https://api.met.no",
            Self::OpenMeteo => "https://api.open-meteo.com",
        }
    }

    /// The paths to fetch from [`origin`](Self::origin): one or two.
    pub fn calls(self, restaurant: &Restaurant) -> Vec<String> {
        let settings = &restaurant.weather;
        let latitude = json::write(&settings.latitude);
        let longitude = json::write(&settings.longitude);
        match self {
            Self::OpenWeatherMap => {
                let key = url_encode(settings.api_key.as_deref().unwrap_or_default());
                let query = format!("lat={latitude}&lon={longitude}&appid={key}&units=metric");
                vec![format!("/data/2.5/weather?{query}"), format!("/data/2.5/forecast?{query}")]
            }
            Self::MetNorway => {
                // It refuses more than four decimals.
                let [latitude, longitude] = [settings.latitude, settings.longitude]
                    .map(|degrees| json::write(&((degrees * 1e4).round() / 1e4)));
                vec![format!("/weatherapi/locationforecast/2.0/compact?lat={latitude}&lon={longitude}")]
            }
            Self::OpenMeteo => {
                let outside = restaurant.areas.iter().filter(|area| area.outside);
                let days_ahead = outside.map(|area| area.days_ahead).max().unwrap_or(0);
                let values = "temperature_2m,precipitation,weather_code";
                // One for today, and since its days are UTC's, two more for the last sitting wherever the restaurant
                // is.
                let days = (days_ahead + 3).min(16);
                vec![format!(
                    "/v1/forecast?latitude={latitude}&longitude={longitude}&hourly={values}&current={values}\
                     &timeformat=unixtime&forecast_days={days}"
                )]
            }
        }
    }

    /// Reads the replies to [`calls`](Self::calls). What can be read is kept when the rest cannot.
    pub fn read(self, replies: &[Reply], now: Instant) -> Weather {
        let mut weather = Weather { provider: Some(self), asked: Some(now), ..Weather::default() };
        for reply in replies {
            let outcome = body(reply).and_then(|body| {
                let understood = match self {
                    Self::OpenWeatherMap => open_weather_map::read(&body, now, &mut weather),
                    Self::MetNorway => met_norway::read(&body, now, &mut weather),
                    Self::OpenMeteo => open_meteo::read(&body, now, &mut weather),
                };
                understood.ok_or(Failure::NotUnderstood)
            });
            weather.failure = weather.failure.or(outcome.err());
        }
        weather
    }
}

fn body(reply: &Reply) -> Result<Value, Failure> {
    let (status, bytes) = reply.as_ref().map_err(|&failure| failure)?;
    let body = json::parse(bytes);
    // OpenWeatherMap repeats the status as `cod`, a number or a string, and has sent errors under 200.
    let code = body.as_ref().and_then(|body| body["cod"].as_u64().or_else(|| body["cod"].as_str()?.parse().ok()));
    match if *status == 200 { code.unwrap_or(200) } else { u64::from(*status) } {
        // With 203, MET Norway says that a version of its API is to end.
        200 | 203 => body.ok_or(Failure::NotUnderstood),
        401 => Err(Failure::KeyRefused),
        429 => Err(Failure::TooManyRequests),
        code => Err(Failure::Error(code)),
    }
}
