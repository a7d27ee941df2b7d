//! Stripe's API, and sending one call to it.

use std::num::NonZeroU32;
use std::time::Duration;

use exchange::stripe::{API_VERSION, Call};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use reqwest::StatusCode;
use reqwest::header::CONTENT_TYPE;
use serde_json::Value;

use crate::settings::Settings;

const ORIGIN: &str = "https://api.stripe.com";
/// Two calls and their writes fit in the time for which the outbox hands one out.
const TIMEOUT: Duration = Duration::from_secs(15);
/// Stripe allows some hundreds of reads for each payment, so a page that polls asks it less and less.
const FIRST_QUESTIONS: NonZeroU32 = NonZeroU32::new(10).unwrap();
const QUESTIONS_AN_HOUR: NonZeroU32 = NonZeroU32::new(120).unwrap();

pub struct Stripe {
    client: reqwest::Client,
    origin: String,
    key: String,
    questions: DefaultKeyedRateLimiter<String>,
}

/// Why a call did not do what it asked. None of these holds the key.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// It was not done, and would be refused again. This is Stripe's code for why.
    #[error("Stripe refused: {0}")]
    Refused(String),
    #[error("Stripe does not take the key")]
    BadKey,
    /// It may have been done all the same, and is safe to make again.
    #[error("Stripe did not answer: {0}")]
    Unanswered(String),
}

impl Stripe {
    /// `None` when no key is set.
    pub fn new(settings: &Settings, client: &reqwest::Client) -> Option<Self> {
        Some(Self {
            client: client.clone(),
            origin: settings.stripe_origin.as_deref().unwrap_or(ORIGIN).trim().trim_end_matches('/').into(),
            key: settings.stripe_key()?.into(),
            questions: RateLimiter::keyed(Quota::per_hour(QUESTIONS_AN_HOUR).allow_burst(FIRST_QUESTIONS)),
        })
    }

    /// Whether no real money moves. Stripe's keys say so in their names.
    pub fn is_in_test_mode(&self) -> bool {
        self.key.split('_').nth(1) == Some("test")
    }

    /// Counts one question about a session, unless there have been too many.
    pub fn may_ask_about(&self, session: &str) -> bool {
        self.questions.retain_recent();
        self.questions.check_key(&session.to_owned()).is_ok()
    }

    /// The object that Stripe answers with.
    pub async fn send(&self, Call { path, post }: &Call) -> Result<Value, Failure> {
        let address = format!("{}{path}", self.origin);
        let request = match post.clone() {
            None => self.client.get(address),
            Some((key, form)) => {
                let request = self.client.post(address).header(CONTENT_TYPE, "application/x-www-form-urlencoded");
                request.header("idempotency-key", key).body(form)
            }
        };
        let request = request.bearer_auth(&self.key).header("stripe-version", API_VERSION).timeout(TIMEOUT);
        let lost = |error: reqwest::Error| Failure::Unanswered(error.without_url().to_string());
        let response = request.send().await.map_err(lost)?;
        let status = response.status();
        let body = serde_json::from_slice::<Value>(&response.bytes().await.map_err(lost)?).unwrap_or_default();
        let code = body["error"]["code"].as_str().or(body["error"]["type"].as_str());
        match (status, code) {
            _ if status.is_success() && body.is_object() => Ok(body),
            (StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN, _) => Err(Failure::BadKey),
            (StatusCode::BAD_REQUEST | StatusCode::PAYMENT_REQUIRED | StatusCode::NOT_FOUND, Some(code)) => {
                Err(Failure::Refused(code.into()))
            }
            _ => Err(Failure::Unanswered(status.to_string())),
        }
    }
}
