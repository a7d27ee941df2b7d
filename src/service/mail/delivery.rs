//! One try at one message: whether it is still to go, what it says, and what follows from the server's answer.

use std::time::Duration;

use base::time::Instant;
use base::versioned;
use booking::store::{HostStore, Store};
use booking::{Actor, Booking, Event, News, Status};
use exchange::letter::{Letter, Report, Writer};
use wording::prelude::*;

use super::cause::Cause;
use super::failure::{Failure, Kind};
use super::{Mailer, address, status};
use crate::store::outbox::QueuedMessage;
use crate::store::{Recipient, mail_status};
use crate::{Fatal, Service};

/// With the outbox's waits, about four days.
const MOST_ATTEMPTS: i32 = 100;
const TIMEOUT: Duration = Duration::from_secs(60);

/// What is logged names the message by its number alone.
pub async fn deliver(mailer: &Mailer, service: &Service, queued: &QueuedMessage) {
    if let Err(error) = attempt(mailer, service, queued).await {
        // If the database is what failed, the claim runs out instead.
        let _ = try_again(service, queued, &Failure::broken(Cause::Other(error.to_string()))).await;
    }
}

async fn attempt(mailer: &Mailer, service: &Service, queued: &QueuedMessage) -> Result<(), Fatal> {
    let pool = service.store.pool();
    let venue = service.files.venue();
    let restaurant = &venue.restaurant;
    let writer = Writer { restaurant, site: service.settings.site_url() };
    let latest =
        service.store.find(&queued.booking).await.map_err(|error| error.in_english())?.ok_or("the booking is gone")?;
    // The guest may have corrected their address since, or withdrawn it.
    let written_to = if queued.recipient == Recipient::Guest { &latest.contact.email } else { &restaurant.email };
    if written_to.is_empty() || (queued.recipient == Recipient::Guest && mail_status::is_refused(pool, &latest).await?)
    {
        return Ok(drop_unsent(service, queued).await?);
    }
    let Ok(to) = address(written_to) else {
        return refused(service, queued, &latest, &Cause::NotAnAddress).await;
    };
    // A message that has waited goes in the language that the booking has now.
    let locale = match queued.recipient {
        Recipient::Guest => restaurant.languages.for_guest(latest.lang.as_ref(), catalogues::find),
        Recipient::Restaurant => restaurant.languages.for_staff(None, catalogues::find),
    };
    let letter = match queued.reminder_day {
        Some(day) => {
            let record = service
                .store
                .record(&queued.booking)
                .await
                .map_err(|error| error.in_english())?
                .filter(|record| record.booking.sitting.date == day);
            match record.filter(|record| record.is_reminder_due(restaurant, service.now())) {
                Some(record) => locale.apply(|| writer.reminder(&record.booking)),
                None => return Ok(queued.withdraw(pool).await?),
            }
        }
        None => {
            let events = queued.events.iter().map(|event| versioned::decode::<Event>(event));
            let events: Vec<_> = events.collect::<Result<_, _>>().map_err(|why| format!("its event {why}"))?;
            match events.last().and_then(|event| event.booking.offer_ends()) {
                Some(ends) if latest.offer_ends() != Some(ends) => return Ok(queued.remove(pool, false).await?),
                // It stays in the outbox, by which the house knows to make the offer again.
                Some(ends) if ends <= service.now() => return Err("its offer has run out".into()),
                _ => {}
            }
            let has_left_the_list = matches!(latest.status, Status::Withdrawn | Status::Arrived | Status::Left);
            if has_left_the_list && events.last().is_some_and(|event| event.booking.status == Status::Waitlisted) {
                return Ok(queued.remove(pool, false).await?);
            }
            let asks_to_pay = |event: &Event| event.news() == Some(News::AwaitingPayment);
            let is_outdated = latest.payment_deadline().is_none() && events.last().is_some_and(asks_to_pay);
            if is_outdated && queued.recipient == Recipient::Guest {
                return Ok(queued.remove(pool, false).await?);
            }
            let told = queued.told.as_deref().map(versioned::decode::<Booking>).transpose();
            let told = told.map_err(|why| format!("what its guest knew {why}"))?;
            let Some(report) = report(&events, told.as_ref(), &latest, service.now()) else {
                return Ok(queued.remove(pool, false).await?);
            };
            let is_night = booking::next_daytime(service.now(), &restaurant.hours.zone) > service.now();
            let by_the_house = events.last().is_some_and(|event| event.by == Actor::House);
            if report.news == News::Weather && by_the_house && is_night {
                return Ok(queued.wait_for_morning(pool).await?);
            }
            let is_rationed = !events.is_empty() && events.iter().all(is_caused_by_a_guest);
            if is_rationed && !queued.draw_rations(pool, super::rations::of(service, queued, &latest, &to)).await? {
                tracing::info!(
                    message_id = queued.id,
                    "mail put off: its mailbox, booking or visitor has had its fill for the hour"
                );
                return Ok(());
            }
            let proof = latest.awaits_proof(restaurant).then(|| service.secret.proof_for(&latest));
            match report.news {
                News::DinersDue if !latest.takes_diners(restaurant, service.now()) => {
                    return Ok(queued.remove(pool, false).await?);
                }
                News::DinersDue => locale.apply(|| writer.diners_due(&latest)),
                _ => locale.apply(|| news_letter(writer, queued.recipient, &Report { proof, ..report })),
            }
        }
    };
    let outcome = mailer.send(&letter, &to, message_id(service, queued), restaurant, TIMEOUT).await;
    match &outcome {
        Ok(()) => {
            queued.remove(pool, true).await?;
            tracing::info!(message_id = queued.id, "mail sent");
        }
        Err(Failure { kind: Kind::Refused, cause }) => refused(service, queued, &latest, cause).await?,
        Err(failure) => try_again(service, queued, failure).await?,
    }
    Ok(status::record(service, &to, &outcome).await?)
}

/// Anyone can join a waitlist, so what the house then writes of the entry is their doing too.
fn is_caused_by_a_guest(event: &Event) -> bool {
    event.by == Actor::Guest || (event.by == Actor::House && event.booking.status.is_entry())
}

/// A reminder can be queued again, once its booking has an address that works.
async fn drop_unsent(service: &Service, queued: &QueuedMessage) -> sqlx::Result<()> {
    let pool = service.store.pool();
    if queued.reminder_day.is_some() { queued.withdraw(pool).await } else { queued.remove(pool, false).await }
}

async fn refused(service: &Service, queued: &QueuedMessage, booking: &Booking, cause: &Cause) -> Result<(), Fatal> {
    log_failure(queued, cause, false);
    if queued.recipient == Recipient::Guest {
        mail_status::note_refusal(service.store.pool(), booking, &cause.to_stored()).await?;
    }
    Ok(drop_unsent(service, queued).await?)
}

async fn try_again(service: &Service, queued: &QueuedMessage, Failure { kind, cause }: &Failure) -> sqlx::Result<()> {
    let will_retry = queued.attempts < MOST_ATTEMPTS;
    log_failure(queued, cause, will_retry);
    if will_retry {
        queued.put_off(service.store.pool(), *kind == Kind::Rejected).await
    } else {
        queued.remove(service.store.pool(), false).await
    }
}

fn log_failure(queued: &QueuedMessage, cause: &Cause, will_retry: bool) {
    let cause = cause.in_words();
    tracing::warn!(message_id = queued.id, attempts = queued.attempts, will_retry, cause, "mail not sent");
}

fn news_letter(writer: Writer<'_>, recipient: Recipient, report: &Report<'_>) -> Letter {
    match recipient {
        Recipient::Guest => writer.for_guest(report),
        Recipient::Restaurant => writer.for_restaurant(report),
    }
}

/// Several events are told as the last of them left the booking. A guest who has not heard that it stands still does.
/// There is no report if the booking is just as they were `told`.
fn report<'a>(events: &'a [Event], told: Option<&Booking>, latest: &'a Booking, now: Instant) -> Option<Report<'a>> {
    let news_of = |(place, event): (usize, &Event)| match told {
        Some(told) if place + 1 == events.len() => News::between(told, &event.booking),
        _ => event.news(),
    };
    let news = events.iter().enumerate().filter_map(news_of).reduce(|earlier, later| match (earlier, later) {
        (News::Confirmed | News::Reinstated, News::Changed | News::Weather) | (_, News::DinersDue) => earlier,
        _ => later,
    });
    let last = events.last();
    Some(Report {
        news: news.or_else(|| told.is_none().then(|| news_without_event(latest)))?,
        booking: last.map_or(latest, |event| &event.booking),
        proof: None,
        at: last.map_or(now, |event| event.at),
        is_by_guest: last.is_some_and(|event| event.by == Actor::Guest || event.action == booking::Action::Paid),
    })
}

/// For a message that was queued before there were events.
fn news_without_event(booking: &Booking) -> News {
    match booking.status {
        Status::Cancelled => News::Cancelled,
        _ if booking.revision > 0 => News::Changed,
        _ => News::Confirmed,
    }
}

/// A reminder keeps its id even if it is withdrawn for the night and queued again.
fn message_id(service: &Service, queued: &QueuedMessage) -> String {
    let which = queued.reminder_day.map_or_else(|| queued.id.to_string(), |day| day.to_string());
    service.secret.hash(&["message", &queued.booking.0, &which])
}
