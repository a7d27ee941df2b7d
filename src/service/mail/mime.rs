//! A letter as the MIME message that a mail server is given.

use exchange::calendar::{Invitation, file_name};
use exchange::letter::{CalendarEvent, Letter};
use lettre::address::AddressError;
use lettre::message::header::{ContentTransferEncoding, ContentType, HeaderName, HeaderValue};
use lettre::message::{Attachment, Mailbox, MultiPart, SinglePart};
use lettre::{Address, Message};
use restaurant::Restaurant;

use super::html::html;
use crate::Fatal;

/// Who a letter is from and to.
pub struct Envelope {
    pub from: Address,
    /// The sender's name, if not the restaurant's.
    pub from_name: Option<String>,
    pub to: Address,
    /// The first half of its Message-ID. It is the same on every try, so that a mailbox can drop a repeat.
    pub id: String,
}

impl Envelope {
    pub fn to_message(&self, letter: &Letter, restaurant: &Restaurant) -> Result<Message, Fatal> {
        let name =
            self.from_name.as_ref().unwrap_or(&restaurant.name.text).split_whitespace().collect::<Vec<_>>().join(" ");
        let mut message = Message::builder()
            .from(Mailbox::new(Some(name), self.from.clone()))
            .to(self.to.clone().into())
            .subject(&letter.subject)
            .message_id(Some(format!("<{}@{}>", self.id, self.from.domain())))
            // RFC 3834: this keeps out-of-office replies away.
            .raw_header(HeaderValue::new(HeaderName::new_from_ascii_str("Auto-Submitted"), "auto-generated".into()));
        // An address that is not ASCII would need SMTPUTF8, and the letter matters more than the shortcut.
        let reply_to = address(letter.reply_to.as_ref().unwrap_or(&restaurant.email)).ok();
        if let Some(reply_to) = reply_to.filter(|reply_to| *reply_to != self.from && reply_to.user().is_ascii()) {
            message = message.reply_to(reply_to.into());
        }
        let readable = MultiPart::alternative()
            .singlepart(part(ContentType::TEXT_PLAIN, letter.text()))
            .singlepart(part(ContentType::TEXT_HTML, html(letter, restaurant)?));
        Ok(message.multipart(match &letter.calendar {
            Some(entry) => letter.locale.apply(|| self.with_calendar(readable, entry, restaurant))?,
            None => readable,
        })?)
    }

    /// The entry goes twice: as an alternative to the words, which is RFC 6047's invitation, and as a file for a
    /// program that knows no invitations.
    fn with_calendar(
        &self,
        readable: MultiPart,
        entry: &CalendarEvent,
        restaurant: &Restaurant,
    ) -> Result<MultiPart, Fatal> {
        let own_address = address(&restaurant.email).ok().filter(|own| *own != self.to);
        let invitation = Invitation {
            booking: &entry.booking,
            restaurant,
            written: entry.written,
            organizer: own_address.as_ref().unwrap_or(&self.from).as_ref(),
            sender: self.from.as_ref(),
            attendee: self.to.as_ref(),
        };
        let calendar = invitation.calendar();
        let kind = ContentType::parse(&format!("text/calendar; charset=utf-8; method={}", invitation.method()))?;
        let file =
            Attachment::new(file_name(&entry.booking)).body(calendar.clone(), ContentType::parse("application/ics")?);
        Ok(MultiPart::mixed().multipart(readable.singlepart(part(kind, calendar))).singlepart(file))
    }
}

fn part(kind: ContentType, content: String) -> SinglePart {
    SinglePart::builder().header(kind).header(ContentTransferEncoding::QuotedPrintable).body(content)
}

/// An international domain goes as punycode, which every server takes.
pub fn address(text: &str) -> Result<Address, AddressError> {
    let typed: Address = text.parse()?;
    Ok(idna::domain_to_ascii(typed.domain())
        .ok()
        .and_then(|domain| Address::new(typed.user(), domain).ok())
        .unwrap_or(typed))
}

/// An address, alone or as in `Trattoria <book@example.com>`.
pub fn mailbox(text: &str) -> Result<Mailbox, AddressError> {
    let Mailbox { name, email } = address(text).map(Mailbox::from).or_else(|_| text.parse())?;
    Ok(Mailbox::new(name, address(email.as_ref())?))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use booking::{Contact, Field};

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 500, max_global_rejects: 100_000, rng_seed: RngSeed::Fixed(2027), failure_persistence: None,
            ..ProptestConfig::default()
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
    fn a_sender_may_have_a_name() {
        for (text, name) in [
            ("t@café.example", None),
            ("<t@café.example>", None),
            ("Zoë's Trattoria <t@café.example>", Some("Zoë's Trattoria")),
            ("\"Eat, drink\" <t@café.example>", Some("Eat, drink")),
        ] {
            let found = mailbox(text).unwrap();
            assert_eq!((found.name.as_deref(), found.email.as_ref()), (name, "t@xn--caf-dma.example"));
        }
        assert!(mailbox("Trattoria t@eat.example").is_err());
    }

    #[test]
    fn an_international_domain_is_sent_as_punycode() {
        assert_eq!(address("ann@müller.example").unwrap().to_string(), "ann@xn--mller-kva.example");
    }
}
