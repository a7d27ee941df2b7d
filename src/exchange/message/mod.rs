//! A message that is written for someone to send from their own mail or messaging app.
//!
//! One to a guest is worded in the locale that is in force, which should be that of their booking.

mod reply;

use base::language::Catalogues;
use base::phone::Phone;
use base::t;
use base::text::{people, url_encode};
use base::time::Zone;
use booking::deposit::DepositState;
use booking::{Booking, Status};
use restaurant::Restaurant;

use crate::calendar::description;
use crate::labelled::labelled;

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
    /// What a text has for `&`, in the message's language.
    and: &'static str,
}

impl Message {
    /// One with no details.
    pub fn new(subject: String, text: String) -> Self {
        Self { subject, text, details: String::new(), and: t!(context = "for & in a text message", "and") }
    }

    /// From a guest whose booking is on their device alone. `link` carries it to the desk.
    ///
    /// The house reads it, so it is in the house's language whatever is in force. `catalogues` should have that one.
    pub fn to_restaurant(booking: &Booking, restaurant: &Restaurant, link: &str, catalogues: Catalogues) -> Self {
        restaurant.languages.for_staff(None, catalogues).apply(|| {
            let kind = match (booking.status, booking.revision) {
                (Status::Cancelled, _) => t!("Cancellation"),
                (Status::Requested, 0) => t!(context = "a booking that waits for an answer", "Request"),
                (Status::Requested, _) => t!("Changed request"),
                (_, 0) => t!("Booking"),
                _ => t!("Changed booking"),
            };
            let party = party_in_words(booking, &restaurant.hours.zone);
            let event = booking.event.as_ref().map(|_| format!(", {}", booking.event_name)).unwrap_or_default();
            let subject = labelled(kind, &format!("{}, {party}{event}", booking.contact.name));
            // The desk finds the link by its form, so no translation may touch it.
            let text = format!("{subject}. {}\n{link}", t!("Open this at the host's desk:"));
            let about = match booking.status {
                Status::Cancelled => t!("Please cancel booking {reference}.", reference = booking.reference.0),
                _ => description(booking, restaurant),
            };
            let phone = t!("Guest's phone: {phone}", phone = booking.contact.dialable_phone());
            Self { details: format!("{about}\n{phone}"), ..Self::new(subject, text) }
        })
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
        let text: String = pieces.map(|piece| app.protected(piece, self.and)).collect();
        // Android reads the body after `?`, and iOS after `&`.
        (self.text.chars().count() <= LONGEST_TEXT).then(|| format!("sms:{number}?&body={}", url_encode(&text)))
    }

    /// A reminder for the host to send. `link` opens the guest's page, where there is one.
    pub fn reminder(booking: &Booking, restaurant: &Restaurant, link: Option<&str>) -> Self {
        let subject = t!(
            "{restaurant}: your table for {people_and_time}",
            restaurant = restaurant.name.text,
            people_and_time = party_in_words(booking, &restaurant.hours.zone),
        );
        let question = match link {
            Some(link) => format!("{}\n{link}", t!("Still coming? Reply, or confirm or cancel here:")),
            None => t!("Still coming? Please reply, or phone {phone}.", phone = restaurant.phone),
        };
        let text = format!("{subject}. {question}");
        Self::new(subject, text)
    }

    /// Asks a guest for the deposit, while it is due. `page` is the address of their booking's page, if it has one.
    pub fn asking_for_deposit(booking: &Booking, restaurant: &Restaurant, page: Option<String>) -> Option<Self> {
        let DepositState::Due(_) = booking.deposit_state()? else { return None };
        let Restaurant { name, phone, hours, .. } = restaurant;
        let about =
            t!("About your booking for {people_and_time}.", people_and_time = party_in_words(booking, &hours.zone));
        let deposit = wording::deposit::for_message(booking, restaurant, page)?;
        Some(Self::new(
            subject_for_guest(t!("Your deposit"), booking, restaurant),
            format!("{about} {deposit}\n{}, {phone}", name.text),
        ))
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
    fn protected(self, word: &str, and: &str) -> String {
        let is_link = word.starts_with("https://") || word.starts_with("http://");
        match (is_link, self) {
            (true, Self::Android) => word.replace('%', "%25").replace('&', "%26").replace('+', "%2B"),
            (true, Self::Other) => word.into(),
            (false, _) if word.trim_end() == "&" => word.replace('&', and),
            (false, Self::Android) => word.replace('&', "＆").replace('%', "％").replace('+', "%2B"),
            (false, Self::Other) => word.replace('&', "＆").replace('%', "％"),
        }
    }
}

/// `Booking confirmed: Hoa Hari (KIWI-482-719)`.
fn subject_for_guest(news: &str, booking: &Booking, restaurant: &Restaurant) -> String {
    labelled(news, &format!("{} ({})", restaurant.name.text, booking.reference))
}

/// `2 people, Friday 15 January, 18:00`.
pub fn party_in_words(booking: &Booking, zone: &Zone) -> String {
    format!("{}, {}", people(booking.guests), booking.sitting.in_words(zone))
}

/// The address of a booking's page in its language, for a text message.
pub fn short_page_of(Booking { id, lang, .. }: &Booking) -> String {
    format!("#/bookings/{id}{}", lang.as_ref().map(|lang| format!("?lang={lang}")).unwrap_or_default())
}
