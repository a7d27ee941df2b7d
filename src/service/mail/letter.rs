//! What one message says.

use lettre::address::AddressError;
use lettre::message::header::ContentType;
use lettre::message::{Attachment, Mailbox, MultiPart, SinglePart};
use lettre::{Address, Message};

use crate::booking::rules::{Booking, News, calendar_file, description};
use crate::restaurant::Restaurant;
use crate::service::Fatal;
use crate::service::store::Recipient;
use crate::time::Instant;

/// It is made from a [`Booking`], and so cannot hold what only staff may see.
pub struct Letter<'a> {
    pub news: News,
    /// The booking as it stood when there was this to tell.
    pub booking: &'a Booking,
    pub written: Instant,
    pub recipient: Recipient,
    pub guest_address: &'a str,
    pub restaurant: &'a Restaurant,
    /// The site's public address.
    pub site: Option<&'a str>,
}

impl Letter<'_> {
    /// The message, from `sender` or else from the restaurant's own address.
    pub fn compose(&self, sender: Option<Address>) -> Result<Message, Fatal> {
        let Self { booking, restaurant, .. } = *self;
        let own_address = || address(&restaurant.email).map_err(|_| "restaurant.xml has no usable <email>");
        let from = Mailbox::new(Some(restaurant.name.text.clone()), sender.map_or_else(own_address, Ok)?);
        let (to, last_line) = match self.recipient {
            Recipient::Guest => (address(self.guest_address)?, self.link().unwrap_or_default()),
            Recipient::Restaurant => (
                own_address()?,
                format!("Guest's phone: {} {}", booking.contact.dialable_phone(), booking.contact.email),
            ),
        };
        let headline = self.headline();
        let text = format!(
            "{headline}, party of {}.\n\n{}\n\n{last_line}\n",
            booking.guests,
            description(booking, restaurant)
        );
        let calendar = Attachment::new(format!("booking-{}.ics", booking.reference)).body(
            calendar_file(booking, restaurant, self.written),
            ContentType::parse("text/calendar; charset=utf-8")?,
        );
        let message = Message::builder().from(from).to(Mailbox::new(None, to)).message_id(None);
        let message = message.subject(format!("{headline} ({})", booking.reference));
        Ok(message.multipart(MultiPart::mixed().singlepart(SinglePart::plain(text)).singlepart(calendar))?)
    }

    /// `Booking confirmed: Friday 15 January at 18:00`.
    fn headline(&self) -> String {
        let news = match self.news {
            News::Confirmed => "confirmed",
            News::Requested => "requested",
            News::Declined => "request declined",
            News::Changed => "changed",
            News::Cancelled => "cancelled",
            News::Reinstated => "reinstated",
        };
        let sitting = self.booking.sitting;
        format!("Booking {news}: {} at {}", sitting.date.long(), sitting.time_in_words(&self.restaurant.hours.zone))
    }

    fn link(&self) -> Option<String> {
        let site = self.site?.trim_end_matches('/');
        Some(format!("To see, change or cancel it: {site}/#/bookings/{}", self.booking.id))
    }
}

/// An international domain goes as punycode, which every server takes.
fn address(text: &str) -> Result<Address, AddressError> {
    let typed: Address = text.parse()?;
    Ok(idna::domain_to_ascii(typed.domain())
        .ok()
        .and_then(|domain| Address::new(typed.user(), domain).ok())
        .unwrap_or(typed))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::booking::rules::{Contact, Field};

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 500, max_global_rejects: 100_000, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn whatever_address_a_guest_may_give_can_be_sent_to(
            email in "([a-z]{1,3}|[ -~é例\u{200B}]){1,4}@([a-z]{1,3}|[-_.0ü例\\[]){1,3}\\.([a-z]{2}|[-.1א])",
        ) {
            let contact = Contact { email, ..Contact::default() }.tidied();
            prop_assume!(contact.problem(Field::Email).is_none());
            let mailbox = Mailbox::new(None, address(&contact.email).unwrap());
            let message = Message::builder().from(mailbox.clone()).to(mailbox.clone()).body(String::new()).unwrap();
            prop_assert_eq!(message.envelope().to(), [mailbox.email]);
        }
    }

    #[test]
    fn an_international_domain_is_sent_as_punycode() {
        assert_eq!(address("ann@müller.example").unwrap().to_string(), "ann@xn--mller-kva.example");
    }
}
