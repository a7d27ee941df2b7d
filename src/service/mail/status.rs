//! What staff can learn of the mail: whether it is going out, and whose address was refused.

use api::wire::{MailFailure, MailStatus};
use booking::BookingId;
use booking::store::MailNotes;
use lettre::Address;

use super::address;
use super::cause::Cause;
use super::failure::{Failure, Kind};
use crate::Service;
use crate::store::mail_status::{self, Sign};

/// Keeps what a try says of the mail as a whole.
pub async fn record(service: &Service, to: &Address, outcome: &Result<(), Failure>) -> sqlx::Result<()> {
    let to = to.to_string();
    let sign = match outcome {
        Ok(()) => Sign::Sent(to),
        Err(Failure { kind: Kind::Broken | Kind::Rejected, cause }) => Sign::Broken(cause.to_stored()),
        Err(Failure { kind: Kind::Refused, cause }) if own_address(service).as_ref() == Some(&to) => {
            Sign::OwnAddressRefused(to, cause.to_stored())
        }
        Err(_) => return Ok(()),
    };
    mail_status::record(service.store.pool(), sign, service.now()).await
}

pub async fn status(service: &Service) -> sqlx::Result<MailStatus> {
    let Some(mailer) = &service.mailer else { return Ok(MailStatus::default()) };
    let stored = mail_status::status(service.store.pool(), own_address(service)).await?;
    Ok(MailStatus {
        server: Some(mailer.host().into()),
        sender: mailer.sender(&service.files.venue().restaurant).map(|sender| sender.to_string()),
        has_links: service.settings.site_url().is_some(),
        failure: stored.failure.map(|failure| MailFailure { cause: worded(&failure.cause), ..failure }),
        own_address_refused: stored.own_address_refused.as_deref().map(worded),
        ..stored
    })
}

/// What the desk shows beside these bookings.
pub async fn notes(service: &Service, bookings: impl Iterator<Item = &BookingId>) -> sqlx::Result<MailNotes> {
    if service.mailer.is_none() {
        return Ok(MailNotes::default());
    }
    let mut notes = mail_status::notes(service.store.pool(), own_address(service), bookings).await?;
    notes.refused.values_mut().for_each(|cause| *cause = worded(cause));
    Ok(notes)
}

fn worded(stored: &str) -> String {
    Cause::from_stored(stored).in_words()
}

fn own_address(service: &Service) -> Option<String> {
    address(&service.files.venue().restaurant.email).ok().map(|own| own.to_string())
}
