//! The `Idempotency-Key` header, under which a booking or an entry of the waitlist is made only once.

use api::wire::RequestBody;
use axum::http::{HeaderMap, HeaderName};
use base::json;
use booking::BookingId;

use super::ApiError;
use super::rate::ClientAddress;
use crate::Service;
use crate::store::Extras;

pub const HEADER: HeaderName = HeaderName::from_static("idempotency-key");

pub struct IdempotencyKey<'a>(&'a str);

impl<'a> IdempotencyKey<'a> {
    pub fn of(headers: &'a HeaderMap) -> Result<Self, ApiError> {
        let key = headers.get(HEADER).and_then(|key| key.to_str().ok());
        let missing = "Send an Idempotency-Key header of up to 255 characters, new for each booking.";
        key.and_then(Self::new).ok_or_else(|| ApiError::bad_request(missing))
    }

    pub fn new(key: &'a str) -> Option<Self> {
        (1..=255).contains(&key.len()).then_some(Self(key))
    }

    /// A retry makes the same id. The secret keeps it unguessable, however weak the key.
    pub fn id_for(&self, service: &Service, request: &RequestBody) -> BookingId {
        BookingId(service.secret.hash(&["booking", self.0, &json::write(request)]))
    }

    pub fn sent_by(&self, service: &Service, client: &ClientAddress) -> Sender {
        Sender {
            retry_key: service.secret.hash(&["retry", self.0]),
            address_hash: client.address_hash(service),
            is_counted: service.files.venue().restaurant.online.max_per_visitor.is_some(),
            mail_has_links: service.settings.site_url().is_some(),
        }
    }
}

/// What is stored with a new booking, to know a reused key and to count a visitor's bookings and mail.
pub struct Sender {
    retry_key: String,
    address_hash: Option<String>,
    is_counted: bool,
    mail_has_links: bool,
}

impl Sender {
    pub fn extras(&self) -> Extras<'_> {
        let sender_hash = self.address_hash.as_deref();
        let address_hash = sender_hash.filter(|_| self.is_counted);
        let (retry_key, mail_has_links) = (Some(&*self.retry_key), self.mail_has_links);
        Extras { retry_key, address_hash, sender_hash, mail_has_links, ..Extras::default() }
    }
}
