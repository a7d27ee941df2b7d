//! The shared book, over HTTP.

mod guests;
mod mail;
mod related;
mod site;
mod staff;
mod unanswered;

pub use unanswered::Unanswered;

use base::json;
use base::language::Locale;
use base::text::url_encode;
use base::time::{Date, Instant};
use booking::deposit::StrayPayment;
use booking::host::HostCommand;
use booking::store::{HostStore, Listing, Query, Store, StoreError};
use booking::{
    Attempt, Booking, BookingId, Command, Context, Hold, HoldRequest, Occupancy, Record, Refusal, Reply, WaitRequest,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use weather::Weather;

use crate::wire::{BookingBody, ErrorBody, HostBody, RequestBody, Session, WeatherBody};

/// Long enough for the service to wait for the weather before it answers.
const TIMEOUT_SECONDS: u32 = weather::TIMEOUT_SECONDS + 4;
/// A page waits for the time before it shows a date.
const TIME_TIMEOUT_SECONDS: u32 = 4;
/// For work that the service gives minutes: a backup, a restore, a report, an erasure or a picture.
pub const LONG_TIMEOUT_SECONDS: u32 = 300;

/// A way of making HTTP requests.
pub trait Transport {
    /// The status and the body, or why there are none.
    async fn exchange(&self, request: Outgoing) -> Result<(u16, Vec<u8>), Unanswered>;
}

/// A request to the service.
pub struct Outgoing {
    /// Its method.
    pub method: Method,
    /// Its address.
    pub url: String,
    /// Its headers, in ASCII.
    pub headers: Vec<(&'static str, String)>,
    /// Its body.
    pub json: Option<String>,
    /// How long the answer may take.
    pub timeout_seconds: u32,
}

impl Outgoing {
    pub(super) fn with_json(self, body: &impl Serialize) -> Self {
        Self { json: Some(json::write(body)), ..self }
    }

    pub(super) fn allowing_minutes(self) -> Self {
        Self { timeout_seconds: LONG_TIMEOUT_SECONDS, ..self }
    }
}

/// The HTTP methods that the API uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "HTTP defines them")]
pub enum Method {
    Get,
    Post,
    Put,
    Delete,
}

/// A service's book. The service judges each command by its own clock and weather, so contexts are not used.
#[derive(Clone, PartialEq)]
pub struct Client<T> {
    transport: T,
    api: String,
    /// Empty until someone has signed in.
    session: Session,
    /// The key under which this visitor's table is held, where tables are.
    hold_key: Option<String>,
}

impl<T: Transport> Client<T> {
    /// The book at an address.
    pub fn over(transport: T, url: &str) -> Self {
        Self {
            transport,
            api: format!("{}/api/v1", url.trim_end_matches('/')),
            session: Session::default(),
            hold_key: None,
        }
    }

    /// The weather, which the service fetches with its own key.
    pub async fn weather(&self) -> Result<Weather, StoreError> {
        self.ask::<WeatherBody>(self.request(Method::Get, "weather")).await.map(Weather::from)
    }

    /// The time on the service's clock.
    pub async fn time(&self) -> Result<Instant, StoreError> {
        self.read(Outgoing { timeout_seconds: TIME_TIMEOUT_SECONDS, ..self.request(Method::Get, "time") }).await
    }

    /// The same book, as the visitor who has this key. What is held under it is not in their own way.
    pub fn holding_as(self, key: &str) -> Self {
        Self { hold_key: Some(url_encode(key)), ..self }
    }

    /// Keeps a table for the visitor, in place of any other.
    pub async fn hold_table(&self, request: &HoldRequest) -> Result<Hold, StoreError> {
        self.ask(self.request(Method::Put, "hold").with_json(request)).await
    }

    /// Gives up the visitor's table.
    pub async fn release_table(&self) -> Result<(), StoreError> {
        self.answer(self.request(Method::Delete, "hold")).await.map(drop)
    }

    /// Joins the waitlist. No two entries are made under one key.
    pub async fn join_waitlist(&self, key: &BookingId, request: &WaitRequest) -> Result<Booking, StoreError> {
        self.ask(self.with_key("waitlist", key, Some(json::write(request)))).await
    }

    /// The entry that a request made, without sending it again.
    pub async fn look_up_entry(&self, key: &BookingId, request: &WaitRequest) -> Result<Option<Booking>, StoreError> {
        self.ask_for_one(self.with_key("lookup", key, Some(json::write(&RequestBody::from(&request.request()))))).await
    }

    /// Accepts an entry's offer, or leaves the waitlist.
    pub async fn reply(&self, id: &BookingId, reply: Reply) -> Result<Booking, StoreError> {
        let request = match reply {
            Reply::Accept => self.request(Method::Post, &format!("waitlist/{}/accept", url_encode(&id.0))),
            Reply::Leave => self.request(Method::Delete, &format!("waitlist/{}", url_encode(&id.0))),
        };
        self.ask(request).await
    }

    /// The booking with the address at which to pay what is due.
    pub async fn ask_to_pay(&self, id: &BookingId) -> Result<Booking, StoreError> {
        self.ask(self.request(Method::Post, &format!("{}/pay", booking_path(id)))).await
    }

    /// The same book, as whoever has signed in.
    pub fn in_session(self, session: Session) -> Self {
        Self { session, ..self }
    }

    /// The name of the member of staff who is signed in. The service goes by the token alone.
    pub fn staff_name(&self) -> Option<&str> {
        self.session.staff.as_deref()
    }

    /// Makes the token useless.
    pub async fn sign_out(&self) -> Result<(), StoreError> {
        self.answer(self.as_host(Method::Delete, "session")).await.map(drop)
    }

    /// The payments that are on no booking.
    pub async fn stray_payments(&self) -> Result<Vec<StrayPayment>, StoreError> {
        self.ask(self.as_host(Method::Get, "payments")).await
    }

    /// Puts one of them on the booking that has this reference.
    pub async fn assign_payment(&self, id: &str, reference: &str) -> Result<Booking, StoreError> {
        let request = self.as_host(Method::Post, &format!("payments/{}", url_encode(id)));
        self.ask(request.with_json(&serde_json::json!({ "booking": reference }))).await
    }

    /// Takes one of them off the list.
    pub async fn set_payment_aside(&self, id: &str) -> Result<(), StoreError> {
        self.answer(self.as_host(Method::Delete, &format!("payments/{}", url_encode(id)))).await.map(drop)
    }

    pub(super) fn request(&self, method: Method, path: &str) -> Outgoing {
        let url = format!("{}/{path}", self.api);
        // A guest's reads have no words in them, and must match what the page has asked for ahead.
        let lang = (method != Method::Get).then(readers_language);
        let headers = self.hold_key.iter().map(|key| ("Hold-Key", key.clone())).chain(lang).collect();
        Outgoing { method, url, headers, json: None, timeout_seconds: TIMEOUT_SECONDS }
    }

    pub(super) fn as_host(&self, method: Method, path: &str) -> Outgoing {
        self.with_token(method, &format!("host/{path}"))
    }

    /// A request to one of the owner's routes, with the session's token.
    pub fn as_owner(&self, method: Method, path: &str) -> Outgoing {
        self.with_token(method, &format!("owner/{path}"))
    }

    fn with_token(&self, method: Method, path: &str) -> Outgoing {
        let headers =
            vec![("Authorization", format!("Bearer {}", url_encode(&self.session.token))), readers_language()];
        Outgoing { headers, ..self.request(method, path) }
    }

    fn with_key(&self, path: &str, key: &BookingId, json: Option<String>) -> Outgoing {
        let mut request = Outgoing { json, ..self.request(Method::Post, path) };
        request.headers.push(("Idempotency-Key", url_encode(&key.0)));
        request
    }

    pub(super) async fn ask<Answer: DeserializeOwned>(&self, request: Outgoing) -> Result<Answer, StoreError> {
        decode(self.answer(request).await?)
    }

    /// Asks what no rule can refuse. The reader of refusals is large, and so stays out of a guest's first download.
    async fn read<Answer: DeserializeOwned>(&self, request: Outgoing) -> Result<Answer, StoreError> {
        decode(self.exchange(request, |_| None).await?)
    }

    async fn ask_for_one<Answer: DeserializeOwned>(&self, request: Outgoing) -> Result<Option<Answer>, StoreError> {
        match self.ask(request).await {
            Err(StoreError::Refused(Refusal::UnknownBooking)) => Ok(None),
            answer => answer.map(Some),
        }
    }

    /// The body of a successful answer. Only an error in the service's own form is a definite no.
    pub(super) async fn answer(&self, request: Outgoing) -> Result<Vec<u8>, StoreError> {
        self.exchange(request, ErrorBody::read_refusal).await
    }

    async fn exchange(
        &self,
        request: Outgoing,
        read_refusal: fn(&ErrorBody) -> Option<Refusal>,
    ) -> Result<Vec<u8>, StoreError> {
        let (status, body) = self.transport.exchange(request).await?;
        if (200..=299).contains(&status) {
            return Ok(body);
        }
        Err(match (status, json::decode::<ErrorBody>(&body)) {
            (401, Some(_)) => StoreError::SignedOut,
            (400..=499, Some(error)) => match read_refusal(&error) {
                Some(refusal) => refusal.into(),
                None if status == 429 => StoreError::Unavailable(error.message),
                None => StoreError::Declined(error.message),
            },
            _ => Unanswered::Status(status).into(),
        })
    }
}

impl<T: Transport> Store for Client<T> {
    async fn occupancies(&self, date: Date) -> Result<Vec<Occupancy>, StoreError> {
        self.read(self.request(Method::Get, &format!("availability?date={date}"))).await
    }

    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError> {
        self.ask_for_one(self.request(Method::Get, &booking_path(id))).await
    }

    /// A new booking's `id` serves as the idempotency key. The service gives the booking an id of its own.
    async fn send(&self, id: &BookingId, command: &Command, _: Context<'_>) -> Result<Booking, StoreError> {
        let json = command.request().map(|request| json::write(&BookingBody::from(request)));
        let request = match command {
            Command::Book(_) => self.with_key("bookings", id, json),
            Command::Change(_) => Outgoing { json, ..self.request(Method::Put, &booking_path(id)) },
            Command::Cancel => self.request(Method::Delete, &booking_path(id)),
        };
        self.ask(request).await
    }

    async fn look_up(&self, attempt: &Attempt) -> Result<Option<Booking>, StoreError> {
        let request = match attempt.is_change() {
            true => self.request(Method::Get, &booking_path(&attempt.key)),
            false => self.with_key("lookup", &attempt.key, Some(json::write(&RequestBody::from(&attempt.request)))),
        };
        self.ask_for_one(request).await
    }
}

impl<T: Transport> HostStore for Client<T> {
    async fn list(&self, query: &Query) -> Result<Listing, StoreError> {
        let filter = match query {
            Query::Day(date) => format!("?date={date}"),
            Query::Floor { date, .. } => format!("?date={date}&with-present=true"),
            Query::From(date) => format!("?from={date}"),
            Query::Flagged(date) => format!("?from={date}&flagged=true"),
            Query::Event(id, first) => format!("?from={first}&event={}", url_encode(id)),
            Query::Between(first, last) => format!("?from={first}&until={last}"),
            Query::Search(words) => format!("?search={}", url_encode(words)),
            Query::OpenDeposits(_) => "?open-deposits=true".into(),
            Query::Related(related) => return self.related(related).await,
            Query::Everything => String::new(),
        };
        let request = self.as_host(Method::Get, &format!("bookings{filter}"));
        let is_long = matches!(query, Query::Between(..) | Query::Everything);
        self.ask(if is_long { request.allowing_minutes() } else { request }).await
    }

    async fn record(&self, id: &BookingId) -> Result<Option<Record>, StoreError> {
        self.ask_for_one(self.as_host(Method::Get, &booking_path(id))).await
    }

    async fn manage(&self, id: &BookingId, command: &HostCommand, _: Context<'_>) -> Result<Booking, StoreError> {
        let request = self.as_host(Method::Post, &booking_path(id)).with_json(&HostBody::from(command.clone()));
        self.ask(if command.restored().is_empty() { request } else { request.allowing_minutes() }).await
    }
}

pub(super) fn booking_path(id: &BookingId) -> String {
    format!("bookings/{}", url_encode(&id.0))
}

fn decode<Answer: DeserializeOwned>(body: Vec<u8>) -> Result<Answer, StoreError> {
    json::decode(body).ok_or_else(|| Unanswered::NotUnderstood.into())
}

/// Has the service word its answer for whoever reads this page.
fn readers_language() -> (&'static str, String) {
    ("Accept-Language", Locale::current().lang().to_string())
}
