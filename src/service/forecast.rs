//! The weather, fetched with the service's own key and kept for all guests.

use std::time::Duration;

use base::time::Instant;
use reqwest::StatusCode;
use reqwest::header::{DATE, EXPIRES, HeaderMap, HeaderValue, IF_MODIFIED_SINCE, LAST_MODIFIED, USER_AGENT};
use restaurant::Restaurant;
use tokio::sync::{Mutex, watch};
use weather::{FRESH_MINUTES, Failure, Provider, Reply, TIMEOUT_SECONDS, Weather};
use wording::prelude::*;

use super::settings::Settings;

/// How long a failure is kept, so that guests who press Retry cannot use up the key's allowance.
const FAILURE_SECONDS: i64 = 10;
/// However long a provider says that its answer lasts, it is asked again after this.
const LONGEST_KEPT: Duration = Duration::from_secs(3 * 3600);

pub struct WeatherCache {
    client: reqwest::Client,
    /// The calls that were made, and what they gave. It stays locked while they are being made.
    last: Mutex<(Vec<Call>, Weather)>,
    /// The weather, when a test has fixed it.
    fixed: watch::Sender<Option<Weather>>,
}

/// One address, and its last reply.
struct Call {
    url: String,
    reply: Reply,
    /// Until when the provider asks not to be called again.
    expires: Option<Instant>,
    modified: Option<HeaderValue>,
}

impl WeatherCache {
    pub fn new(client: reqwest::Client) -> Self {
        Self { client, last: Mutex::default(), fixed: watch::Sender::default() }
    }

    pub fn fix(&self, weather: Weather) {
        self.fixed.send_replace(Some(weather));
    }

    pub(crate) async fn get(&self, restaurant: &Restaurant, settings: &Settings, now: impl Fn() -> Instant) -> Weather {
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
        let (calls, weather) = &mut *last;
        let is_other = !calls.iter().map(|call| &call.url).eq(&urls);
        let may_retry =
            weather.failure.is_some() && weather.asked.is_none_or(|asked| now().0 - asked.0 >= FAILURE_SECONDS);
        if is_other || weather.is_stale(now()) || may_retry {
            let agent = user_agent(&restaurant, settings);
            let renew = |url| self.renew(url, calls.iter().find(|call| call.url == *url), &agent, now());
            *calls = futures_util::future::join_all(urls.iter().map(renew)).await;
            *weather = provider.read(&calls.iter().map(|call| call.reply.clone()).collect::<Vec<_>>(), now());
            if let Some(failure) = &weather.failure {
                tracing::warn!(failure = failure.in_english(), "no weather");
            }
        }
        weather.clone()
    }

    /// The error's own text is not passed on, because it holds the address and so the key.
    async fn renew(&self, url: &String, last: Option<&Call>, agent: &str, now: Instant) -> Call {
        if let Some(last) = last.filter(|last| last.expires.is_some_and(|expires| now < expires)) {
            return Call { url: url.clone(), reply: last.reply.clone(), modified: last.modified.clone(), ..*last };
        }
        let fetch = async {
            let mut request = self.client.get(url).header(USER_AGENT, agent);
            if let Some(modified) = last.and_then(|last| last.modified.clone()) {
                request = request.header(IF_MODIFIED_SINCE, modified);
            }
            let response = request.timeout(Duration::from_secs(TIMEOUT_SECONDS.into())).send().await?;
            let (status, headers) = (response.status(), response.headers());
            let expires = match status {
                StatusCode::TOO_MANY_REQUESTS => Some(now.plus_minutes(FRESH_MINUTES)),
                _ => lifetime(headers).map(|lifetime| Instant(now.0 + lifetime.min(LONGEST_KEPT).as_secs() as i64)),
            };
            let modified = headers.get(LAST_MODIFIED).filter(|_| status.is_success()).cloned();
            let (reply, modified) = match last.filter(|_| status == StatusCode::NOT_MODIFIED) {
                Some(last) => (last.reply.clone(), last.modified.clone()),
                None => (Ok((status.as_u16(), response.bytes().await?.into())), modified),
            };
            Ok(Call { url: url.clone(), reply, expires, modified })
        };
        fetch.await.unwrap_or_else(|error: reqwest::Error| {
            let cause = if error.is_timeout() { Failure::TimedOut } else { Failure::Unreachable };
            Call { url: url.clone(), reply: Err(cause), expires: None, modified: None }
        })
    }
}

/// How long an answer stands, by the provider's own clock.
fn lifetime(headers: &HeaderMap) -> Option<Duration> {
    let moment = |name| httpdate::parse_http_date(headers.get(name)?.to_str().ok()?).ok();
    moment(EXPIRES)?.duration_since(moment(DATE).unwrap_or_else(std::time::SystemTime::now)).ok()
}

/// MET Norway's terms have a server name itself, with a way to reach whoever runs it.
fn user_agent(restaurant: &Restaurant, settings: &Settings) -> String {
    let contacts = settings.site_url().into_iter().chain([restaurant.email.as_str()]);
    let contacts =
        contacts.filter(|contact| !contact.is_empty() && contact.bytes().all(|byte| byte.is_ascii_graphic()));
    contacts.fold(concat!("HoaHari/", env!("CARGO_PKG_VERSION")).into(), |agent: String, contact| agent + " " + contact)
}
