//! The weather, fetched with the service's own key and kept for all guests.

use std::time::Duration;

use tokio::sync::{Mutex, watch};

use super::Service;
use super::settings::Settings;
use crate::booking::rules::weather::{Provider, Reply, TIMEOUT_SECONDS, Weather};
use crate::restaurant::Restaurant;
use crate::time::Instant;

/// How long a failure is kept, so that guests who press Retry cannot use up the key's allowance.
const FAILURE_SECONDS: i64 = 10;

pub struct WeatherCache {
    client: reqwest::Client,
    /// The calls that were made, and what they gave. It stays locked while they are being made.
    last: Mutex<(Vec<String>, Weather)>,
    /// The weather, when a test has fixed it.
    fixed: watch::Sender<Option<Weather>>,
}

impl Service {
    pub(super) async fn weather_at(&self, restaurant: &Restaurant) -> Weather {
        super::deadline::paused(self.weather.get(restaurant, &self.settings, || self.now())).await
    }
}

impl WeatherCache {
    pub fn new(client: reqwest::Client) -> Self {
        Self { client, last: Mutex::default(), fixed: watch::Sender::default() }
    }

    pub fn fix(&self, weather: Weather) {
        self.fixed.send_replace(Some(weather));
    }

    async fn get(&self, restaurant: &Restaurant, settings: &Settings, now: impl Fn() -> Instant) -> Weather {
        if let Some(weather) = self.fixed.borrow().clone() {
            return weather;
        }
        let mut restaurant = restaurant.clone();
        let own_key = settings.openweather_key.clone();
        restaurant.weather.api_key = own_key.or(restaurant.weather.api_key);
        let provider = Provider::of(&restaurant.weather);
        let origin = settings.weather_origin.as_deref().unwrap_or(provider.origin());
        let urls: Vec<_> = provider.calls(&restaurant).iter().map(|path| format!("{origin}{path}")).collect();

        let mut last = self.last.lock().await;
        let (last_urls, weather) = &*last;
        let may_retry =
            weather.failure.is_some() && weather.asked.is_none_or(|asked| now().0 - asked.0 >= FAILURE_SECONDS);
        if *last_urls != urls || weather.is_stale(now()) || may_retry {
            let replies = futures_util::future::join_all(urls.iter().map(|url| self.fetch(url))).await;
            let weather = provider.read(&replies, now());
            if let Some(failure) = &weather.failure {
                tracing::warn!(failure, "no weather");
            }
            *last = (urls, weather);
        }
        last.1.clone()
    }

    /// The error's own text is not passed on, because it holds the address and so the key.
    async fn fetch(&self, url: &str) -> Reply {
        let fetch = async {
            let response = self.client.get(url).timeout(Duration::from_secs(TIMEOUT_SECONDS.into())).send().await?;
            Ok((response.status().as_u16(), response.bytes().await?.into()))
        };
        fetch.await.map_err(|error: reqwest::Error| match error.is_timeout() {
            true => format!("did not answer within {TIMEOUT_SECONDS} seconds"),
            false => "could not be reached".into(),
        })
    }
}
