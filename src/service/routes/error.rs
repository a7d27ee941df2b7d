//! Every answer that is not a success: `{"error": "table-taken", "message": "…"}`.
//!
//! The message is in the caller's language, unless only a programmer can cause it. The rest is the same in all.

use api::wire::ErrorBody;
use axum::Json;
use axum::extract::rejection::{JsonRejection, PathRejection, QueryRejection};
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use base::t;
use booking::Refusal;
use booking::store::StoreError;
use restaurant::Restaurant;
use serde::de::DeserializeOwned;
use wording::prelude::*;

use crate::store::unavailable;

/// A JSON body, or why it is not one, for the handler to turn into an [`ApiError`] with `?`.
pub type Body<T> = Result<Json<T>, JsonRejection>;
/// A query string, likewise.
pub type Parameters<T> = Result<axum::extract::Query<T>, QueryRejection>;

/// The id in an address. Nothing is found under one that is not text.
pub struct Id<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Id<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        Path::from_request_parts(parts, state).await.map(|Path(id)| Self(id)).map_err(|_| ApiError::nothing_here())
    }
}

/// A JSON answer, or why there is none.
pub type Answer<T> = Result<Json<T>, ApiError>;

pub struct ApiError {
    status: StatusCode,
    body: Box<ErrorBody>,
    retry_after_seconds: Option<i32>,
    /// The store's own error, if it is one.
    cause: Option<Box<StoreError>>,
}

impl ApiError {
    pub fn new(status: StatusCode, error: &'static str, message: impl ToString) -> Self {
        let body = Box::new(ErrorBody::new(error, message.to_string()));
        Self { status, body, retry_after_seconds: None, cause: None }
    }

    pub fn status(&self) -> StatusCode {
        self.status
    }

    /// As a page is told of it.
    pub fn into_cause(self) -> StoreError {
        self.cause.map_or(StoreError::Declined(self.body.message), |cause| *cause)
    }

    pub fn bad_request(message: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-request", message)
    }

    pub fn not_found(message: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found", message)
    }

    pub fn nothing_here() -> Self {
        Self::not_found(t!("There is nothing at this address."))
    }

    pub fn against_the_rules(message: impl ToString) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, "against-the-rules", message)
    }

    /// The answer to a write that was not done, with any table called by its label.
    pub fn not_written(error: StoreError, restaurant: &Restaurant) -> Self {
        let message = error.in_words_at(restaurant);
        let mut answer = Self::from(error);
        answer.body.message = message;
        answer
    }

    pub fn too_many_requests(message: &str, wait_seconds: i32) -> Self {
        Self {
            retry_after_seconds: Some(wait_seconds),
            ..Self::new(StatusCode::TOO_MANY_REQUESTS, "too-many-requests", message)
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(self.body)).into_response();
        if let Some(seconds) = self.retry_after_seconds {
            response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        let (status, name) = match &error {
            StoreError::Refused(Refusal::Booked(_) | Refusal::Taken(_) | Refusal::SeatsLeft { .. }) => {
                (StatusCode::CONFLICT, "table-taken")
            }
            StoreError::Refused(Refusal::NoRoom { .. } | Refusal::EventFull { .. }) => {
                (StatusCode::CONFLICT, "no-room")
            }
            StoreError::Refused(Refusal::NoNeedToWait(_)) => (StatusCode::CONFLICT, "time-is-free"),
            StoreError::Refused(Refusal::TooManyBookings { .. } | Refusal::TooManyFromNetwork { .. }) => {
                (StatusCode::TOO_MANY_REQUESTS, "too-many-bookings")
            }
            StoreError::Refused(Refusal::UnknownBooking) => (StatusCode::NOT_FOUND, "not-found"),
            StoreError::Refused(_) | StoreError::GuestRefused(_) | StoreError::Declined(_) => {
                (StatusCode::UNPROCESSABLE_ENTITY, "against-the-rules")
            }
            StoreError::SignedOut => (StatusCode::UNAUTHORIZED, "signed-out"),
            StoreError::Unreadable(_) | StoreError::Busy | StoreError::Unavailable(_) | StoreError::Unanswered(_) => {
                (StatusCode::SERVICE_UNAVAILABLE, "unavailable")
            }
        };
        let mut answer = Self::new(status, name, error.in_words());
        if let StoreError::Refused(refusal) = &error {
            *answer.body = answer.body.refusing(refusal);
        }
        answer.cause = Some(Box::new(error));
        answer
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        unavailable(error).into()
    }
}

impl From<JsonRejection> for ApiError {
    fn from(rejection: JsonRejection) -> Self {
        Self::new(rejection.status(), "bad-request", rejection.body_text())
    }
}

impl From<PathRejection> for ApiError {
    fn from(rejection: PathRejection) -> Self {
        Self::new(rejection.status(), "bad-request", rejection.body_text())
    }
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        Self::new(rejection.status(), "bad-request", rejection.body_text())
    }
}

/// The work's result, or the error of a book that did not answer in the time that a request has.
pub async fn bounded<T>(work: impl Future<Output = Result<T, StoreError>>) -> Result<T, StoreError> {
    crate::deadline::within(work).await.unwrap_or_else(|| {
        tracing::error!("a request ran out of time");
        Err(StoreError::Unanswered(t!("The book did not answer in time. Please try again.").into()))
    })
}
