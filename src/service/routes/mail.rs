//! How mail is going, and a message to try it with.

use api::wire::{MailStatus, TestMessage, TestOutcome};
use axum::Json;
use axum::extract::State;
use base::t;

use super::description::*;
use super::error::{Answer, Body};
use super::rate::ClientAddress;
use super::{ApiError, Shared};
use crate::mail;

const TESTS_PER_MINUTE: u32 = 5;

/// Whether mail is going out, and if not, why
#[utoipa::path(
    get, path = "/mail", operation_id = "mailStatus", security(("session" = [])),
    responses(
        (status = 200, description = "As of the last try by any copy", body = MailStatus),
        SignedOut, OwnerOnly, Unavailable
    )
)]
pub async fn status(State(service): Shared) -> Answer<MailStatus> {
    Ok(Json(mail::status(&service).await?))
}

/// Send a test message now. If it goes, whatever is waiting is tried again at once
#[utoipa::path(
    post, path = "/mail/test", operation_id = "testMail", request_body = TestMessage, security(("session" = [])),
    responses(
        (status = 200, description = "What came of it", body = TestOutcome),
        BadRequest, SignedOut, OwnerOnly, TooLarge, NotJson, AgainstTheRules, TooManyRequests, Unavailable
    )
)]
pub async fn test(State(service): Shared, client: ClientAddress, body: Body<TestMessage>) -> Answer<TestOutcome> {
    let mailer = service
        .mailer
        .as_ref()
        .ok_or_else(|| ApiError::against_the_rules(t!("No mail server is set. The service needs SMTP_URL.")))?;
    let to = mail::address(body?.to.trim())
        .map_err(|_| ApiError::against_the_rules(t!("Please give an address like name@example.com.")))?;
    client.rate_limit(&service, "test mail", TESTS_PER_MINUTE).await?;
    Ok(Json(TestOutcome { failure: mailer.send_test(&service, to).await? }))
}
