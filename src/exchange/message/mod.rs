//! A message that is written for someone to send from their own mail or messaging app.

mod reply;

use base::phone::Phone;
use base::text::{people, url_encode};
use base::time::Zone;
use booking::deposit::{self, DepositState};
use booking::{Booking, Status};
use restaurant::Restaurant;

use crate::calendar::description;

/// Some mail programs cut a longer `mailto:` address short.
const LONGEST_MAILTO: usize = 2000;
/// In characters. Phones join up to about ten parts of 153.
const LONGEST_TEXT: usize = 1500;

/// One message, in a long form for email and a short one for a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// An email's subject.
    pub subject: String,
    /// All that a text says. An email ends with it.
    pub text: String,
    /// What an email says first, where there is room.
    pub details: String,
}

impl Message {
    /// From a guest whose booking is on their device alone. `link` carries it to the desk.
    pub fn to_restaurant(booking: &Booking, restaurant: &Restaurant, link: &str) -> Self {
        let kind = match (booking.status, booking.revision) {
            (Status::Cancelled, _) => "Cancellation",
            (Status::Requested, 0) => "Request",
            (Status::Requested, _) => "Changed request",
            (_, 0) => "Booking",
            _ => "Changed booking",
        };
        let subject = format!("{kind}: {}, {}", booking.contact.name, party_in_words(booking, &restaurant.hours.zone));
        let phone = format!("Guest's phone: {}", booking.contact.dialable_phone());
        Self {
            text: format!("{subject}. Open this at the host's desk:\n{link}"),
            details: match booking.status {
                Status::Cancelled => format!("Please cancel booking {}.\n{phone}", booking.reference),
                _ => format!("{}\n{phone}", description(booking, restaurant)),
            },
            subject,
        }
    }

    /// The address that opens it as an email, if there is someone to send it to.
    pub fn by_email(&self, address: &str) -> Option<String> {
        let (user, domain) = address.trim().rsplit_once('@')?;
        let start = format!("mailto:{}@{}?subject={}", url_encode(user), url_encode(domain), url_encode(&self.subject));
        let with = |body: &str| format!("{start}&body={}", url_encode(&body.replace('\r', "").replace('\n', "\r\n")));
        let whole = with(format!("{}\n\n{}\n", self.details, self.text).trim_start());
        Some(if whole.len() <= LONGEST_MAILTO { whole } else { with(&self.text) })
    }

    /// The address that opens it as a text, if there is a number and it is short enough.
    pub fn by_text(&self, phone: &str, app: TextingApp) -> Option<String> {
        let number = Phone::first_in(phone)?.dialled();
        let pieces = self.text.split_inclusive(char::is_whitespace);
        let text: String = pieces.map(|piece| app.protected(piece)).collect();
        // Android reads the body after `?`, and iOS after `&`.
        (self.text.chars().count() <= LONGEST_TEXT).then(|| format!("sms:{number}?&body={}", url_encode(&text)))
    }

    /// A reminder for the host to send. `link` opens the guest's page, where there is one.
    pub fn reminder(booking: &Booking, restaurant: &Restaurant, link: Option<&str>) -> Self {
        let subject =
            format!("{}: your table for {}", restaurant.name.text, party_in_words(booking, &restaurant.hours.zone));
        let text = match link {
            Some(link) => format!("{subject}. Still coming? Reply, or confirm or cancel here:\n{link}"),
            None => format!("{subject}. Still coming? Please reply, or phone {}.", restaurant.phone),
        };
        Self { subject, text, details: String::new() }
    }

    /// Asks a guest for the deposit, while it is due.
    pub fn asking_for_deposit(booking: &Booking, restaurant: &Restaurant) -> Option<Self> {
        let DepositState::Due(_) = booking.deposit_state()? else { return None };
        let Restaurant { name, phone, hours, .. } = restaurant;
        let party = party_in_words(booking, &hours.zone);
        let deposit = deposit::for_message(booking, restaurant)?;
        Some(Self {
            subject: format!("Your deposit: {} ({})", name.text, booking.reference),
            text: format!("About your booking for {party}. {deposit}\n{}, {phone}", name.text),
            details: String::new(),
        })
    }
}

/// The kind of app that will open a text message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextingApp {
    /// Android's decodes the address, cuts it at each `&`, and decodes the body again, where `+` is a space.
    Android,
    /// Any other decodes the body once.
    Other,
}

impl TextingApp {
    /// One word of a text, in a form that arrives whole. Outside links, that form is the same for every app, so that
    /// a device which is taken for another still gets the link.
    fn protected(self, word: &str) -> String {
        let is_link = word.starts_with("https://") || word.starts_with("http://");
        match (is_link, self) {
            (true, Self::Android) => word.replace('%', "%25").replace('&', "%26").replace('+', "%2B"),
            (true, Self::Other) => word.into(),
            (false, _) if word.trim_end() == "&" => word.replace('&', "and"),
            (false, Self::Android) => word.replace('&', "＆").replace('%', "％").replace('+', "%2B"),
            (false, Self::Other) => word.replace('&', "＆").replace('%', "％"),
        }
    }
}

/// `2 people, Friday 15 January, 18:00`.
pub fn party_in_words(booking: &Booking, zone: &Zone) -> String {
    format!("{}, {}", people(booking.guests), booking.sitting.in_words(zone))
}
