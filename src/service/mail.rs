//! Sends what the outbox owes. A message leaves the outbox only once the mail server has taken it.

use std::time::Duration;

use lettre::message::header::ContentType;
use lettre::message::{Attachment, Mailbox, MultiPart, SinglePart};
use lettre::{Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};

use super::settings::Settings;
use super::store::Recipient;
use super::{Fatal, Service, now};
use crate::booking::rules::{Booking, BookingId, Status, calendar_file, description};
use crate::booking::store::Store;
use crate::restaurant::Restaurant;

/// With the waits below, about four days.
const MOST_ATTEMPTS: i32 = 100;
const SEND_TIMEOUT: Duration = Duration::from_secs(60);

/// Takes one message for five minutes, so that another copy sends it only if this one dies.
const CLAIM: &str = "UPDATE outbox SET due = now() + INTERVAL '5 minutes', attempts = attempts + 1 \
    WHERE id = (SELECT id FROM outbox WHERE due <= now() ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED) \
    RETURNING id, booking, recipient, attempts";
/// Two seconds, doubling up to an hour.
const PUT_OFF: &str = "UPDATE outbox SET due = now() + least(2 ^ attempts, 3600) * INTERVAL '1 second' WHERE id = $1";
const REMOVE: &str = "DELETE FROM outbox WHERE id = $1";

pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Option<Address>,
}

impl Mailer {
    /// `None` when no mail server is set.
    pub fn new(settings: &Settings) -> Result<Option<Self>, Fatal> {
        let Some(url) = settings.smtp_url.as_deref().filter(|url| !url.is_empty()) else { return Ok(None) };
        let transport =
            AsyncSmtpTransport::<Tokio1Executor>::from_url(url).map_err(|error| format!("SMTP_URL: {error}"))?.build();
        let from =
            settings.mail_from.as_deref().map(str::parse).transpose().map_err(|error| format!("MAIL_FROM: {error}"))?;
        Ok(Some(Self { transport, from }))
    }

    pub async fn send_what_is_due(&self, service: &Service) -> Result<(), Fatal> {
        let pool = service.store.pool();
        while let Some((id, booking, recipient, attempts)) =
            sqlx::query_as::<_, (i64, String, String, i32)>(CLAIM).fetch_optional(pool).await?
        {
            let recipient = if recipient == Recipient::Guest.name() { Recipient::Guest } else { Recipient::Restaurant };
            let outcome = self.send(service, &BookingId(booking), recipient).await;
            let will_retry = outcome.is_err() && attempts < MOST_ATTEMPTS;
            match outcome {
                Ok(()) => tracing::info!(message_id = id, "mail sent"),
                Err(cause) => tracing::warn!(message_id = id, attempts, will_retry, cause, "mail not sent"),
            }
            sqlx::query(if will_retry { PUT_OFF } else { REMOVE }).bind(id).execute(pool).await?;
        }
        Ok(())
    }

    /// The cause leaves out the server's own words, which may quote the address.
    async fn send(&self, service: &Service, id: &BookingId, recipient: Recipient) -> Result<(), String> {
        let booking = service.store.find(id).await.map_err(|error| error.to_string())?.ok_or("the booking is gone")?;
        let (venue, site) = (service.files.venue(), service.settings.site_url.as_deref());
        let message = self.compose(&booking, &venue.restaurant, recipient, site).map_err(|error| error.to_string())?;
        match tokio::time::timeout(SEND_TIMEOUT, self.transport.send(message)).await {
            Ok(Ok(_)) => Ok(()),
            Ok(Err(error)) => {
                Err(error.status().map_or("no connection".into(), |code| format!("the server answered {code}")))
            }
            Err(_) => Err("the server did not answer".into()),
        }
    }

    fn compose(
        &self,
        booking: &Booking,
        restaurant: &Restaurant,
        recipient: Recipient,
        site: Option<&str>,
    ) -> Result<Message, Fatal> {
        let own_address = || restaurant.email.parse::<Address>().map_err(|_| "restaurant.xml has no usable <email>");
        let from = Mailbox::new(Some(restaurant.name.text.clone()), self.from.clone().map_or_else(own_address, Ok)?);
        let news = match booking.status {
            Status::Cancelled => "cancelled",
            _ if booking.revision > 0 => "changed",
            _ => "confirmed",
        };
        let when = format!("{} at {}", booking.sitting.date.long(), booking.sitting.time);
        let (to, last_line) = match recipient {
            Recipient::Guest => {
                let link = site.map(|site| {
                    format!("To see, change or cancel it: {}/#/bookings/{}", site.trim_end_matches('/'), booking.id)
                });
                (booking.contact.email.parse()?, link.unwrap_or_default())
            }
            Recipient::Restaurant => {
                (own_address()?, format!("Guest's phone: {} {}", booking.contact.phone, booking.contact.email))
            }
        };
        let text = format!(
            "Booking {news}: {when}, party of {}.\n\n{}\n\n{last_line}\n",
            booking.guests,
            description(booking, restaurant)
        );
        let calendar = Attachment::new(format!("booking-{}.ics", booking.reference))
            .body(calendar_file(booking, restaurant, now()), ContentType::parse("text/calendar; charset=utf-8")?);
        let message = Message::builder().from(from).to(Mailbox::new(None, to)).message_id(None);
        let message = message.subject(format!("Booking {news}: {when} ({})", booking.reference));
        Ok(message.multipart(MultiPart::mixed().singlepart(SinglePart::plain(text)).singlepart(calendar))?)
    }
}
