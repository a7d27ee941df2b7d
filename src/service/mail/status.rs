//! What staff can learn of the mail: whether it is going out, and whose address was refused.

use api::wire::MailStatus;
use booking::BookingId;
use booking::store::MailNotes;
use lettre::Address;

use super::address;
use super::failure::{Failure, Kind};
use crate::Service;
use crate::store::mail_status::{self, Sign};

/// Keeps what a try says of the mail as a whole.
pub async fn record(service: &Service, to: &Address, outcome: &Result<(), Failure>) -> sqlx::Result<()> {
    let to = to.to_string();
    let sign = match outcome {
        Ok(()) => Sign::Sent(to),
        Err(Failure { kind: Kind::Broken | Kind::Rejected, cause }) => Sign::Broken(cause),
        Err(Failure { kind: Kind::Refused, cause }) if own_address(service).as_ref() == Some(&to) => {
            Sign::OwnAddressRefused(to, cause)
        }
        Err(_) => return Ok(()),
    };
    mail_status::record(service.store.pool(), sign, service.now()).await
}

pub async fn status(service: &Service) -> sqlx::Result<MailStatus> {
    let Some(mailer) = &service.mailer else { return Ok(MailStatus::default()) };
    Ok(MailStatus {
        server: Some(mailer.host().into()),
        sender: mailer.sender(&service.files.venue().restaurant).map(|sender| sender.to_string()),
        has_links: service.settings.site_url().is_some(),
        ..mail_status::status(service.store.pool(), own_address(service)).await?
    })
}

/// What the desk shows beside these bookings.
pub async fn notes(service: &Service, bookings: impl Iterator<Item = &BookingId>) -> sqlx::Result<MailNotes> {
    match service.mailer {
        Some(_) => mail_status::notes(service.store.pool(), own_address(service), bookings).await,
        None => Ok(MailNotes::default()),
    }
}
fn own_address(service: &Service) -> Option<String> {
    address(&service.files.venue().restaurant.email).ok().map(|own| own.to_string())
}
