//! The shared book, over HTTP.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{HostStore, Listing, Query, Store, StoreError};
use crate::booking::rules::desk::HostCommand;
use crate::booking::rules::weather::{TIMEOUT_SECONDS, Weather};
use crate::booking::rules::{Booking, BookingId, Command, Context, Hold};
use crate::json;
use crate::platform::http::Call;
use crate::time::Date;

/// Long enough for the service to wait for the weather before it answers.
const PATIENCE_SECONDS: u32 = TIMEOUT_SECONDS + 4;
/// A backup of a large book takes longer.
const BACKUP_PATIENCE_SECONDS: u32 = 300;

/// A service that keeps one book for everyone. It judges each command by its own clock and weather.
#[derive(Clone, PartialEq)]
pub struct SharedStore {
    api: String,
    /// The host's token, once signed in.
    session: String,
}

#[derive(Deserialize)]
struct Complaint {
    message: String,
}

#[derive(Deserialize)]
struct Session {
    token: String,
}

impl SharedStore {
    /// The book at the address that `restaurant.xml` gives.
    pub fn at(url: &str) -> Self {
        Self { api: format!("{}/api/v1", url.trim_end_matches('/')), session: String::new() }
    }

    /// The weather, which the service fetches with its own key.
    pub async fn weather(&self) -> Result<Weather, StoreError> {
        ask(Call::get(&format!("{}/weather", self.api))).await
    }

    /// Exchanges the passphrase for a token.
    pub async fn sign_in(&self, passphrase: &str) -> Result<String, StoreError> {
        let body = format!(r#"{{"passphrase":{}}}"#, json::write(&passphrase));
        ask(Call::post(&format!("{}/session", self.api)).json(&body)).await.map(|Session { token }| token)
    }

    /// The same book, as the host who has this token.
    pub fn signed_in(self, token: &str) -> Self {
        Self { session: token.into(), ..self }
    }

    /// Makes the token useless.
    pub async fn sign_out(&self) -> Result<(), StoreError> {
        answer(self.as_host(Call::delete(&format!("{}/host/session", self.api))), PATIENCE_SECONDS).await.map(drop)
    }

    fn as_host(&self, call: Call) -> Call {
        call.header("Authorization", &format!("Bearer {}", encode(&self.session)))
    }

    fn booking_url(&self, id: &BookingId) -> String {
        format!("{}/bookings/{}", self.api, encode(&id.0))
    }
}

impl Store for SharedStore {
    async fn holds(&self, date: Date) -> Result<Vec<Hold>, StoreError> {
        ask(Call::get(&format!("{}/availability?date={date}", self.api))).await
    }

    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError> {
        match answer(Call::get(&self.booking_url(id)), PATIENCE_SECONDS).await {
            Err(StoreError::Declined(_)) => Ok(None),
            body => read(&body?).map(Some),
        }
    }

    /// A new booking's `id` serves as the idempotency key. The service gives the booking an id of its own.
    async fn submit(&self, id: &BookingId, command: &Command, _: Context<'_>) -> Result<Booking, StoreError> {
        let call = match command {
            Command::Book(request) => Call::post(&format!("{}/bookings", self.api))
                .header("Idempotency-Key", &encode(&id.0))
                .json(&json::write(request)),
            Command::Change(request) => Call::put(&self.booking_url(id)).json(&json::write(request)),
            Command::Cancel => Call::delete(&self.booking_url(id)),
        };
        ask(call).await
    }
}

impl HostStore for SharedStore {
    async fn list(&self, query: &Query) -> Result<Listing, StoreError> {
        let (query, patience) = match query {
            Query::Day(date) => (format!("?date={date}"), PATIENCE_SECONDS),
            Query::Search(words) => (format!("?search={}", encode(words)), PATIENCE_SECONDS),
            Query::Everything => (String::new(), BACKUP_PATIENCE_SECONDS),
        };
        read(&answer(self.as_host(Call::get(&format!("{}/host/bookings{query}", self.api))), patience).await?)
    }

    async fn manage(&self, id: &BookingId, command: &HostCommand, _: Context<'_>) -> Result<Booking, StoreError> {
        let url = format!("{}/host/bookings/{}", self.api, encode(&id.0));
        ask(self.as_host(Call::post(&url)).json(&json::write(command))).await
    }
}

fn encode(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

async fn ask<T: DeserializeOwned>(call: Call) -> Result<T, StoreError> {
    read(&answer(call, PATIENCE_SECONDS).await?)
}

/// The body of a successful answer. Only a complaint in the service's own form is a definite no.
async fn answer(call: Call, patience_seconds: u32) -> Result<Vec<u8>, StoreError> {
    let (status, body) = call.send(patience_seconds).await.map_err(|cause| unavailable(&cause.to_string()))?;
    match (status, read(&body).map(|Complaint { message }| message)) {
        (200..=299, _) => Ok(body),
        (401, Ok(_)) => Err(StoreError::SignedOut),
        (429, Ok(message)) => Err(StoreError::Unavailable(message)),
        (400..=499, Ok(message)) => Err(StoreError::Declined(message)),
        _ => Err(unavailable(&format!("is not working just now (HTTP {status})"))),
    }
}

fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, StoreError> {
    json::decode(body).ok_or_else(|| unavailable("sent an answer that this page cannot read"))
}

fn unavailable(cause: &str) -> StoreError {
    StoreError::Unavailable(format!("The booking service {cause}."))
}
