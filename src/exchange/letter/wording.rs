//! The words of each letter about a booking. They are made from a [`Booking`], and so hold nothing that only staff see.

use base::language::{name_of, said};
use base::t;
use base::text::people;
use base::time::Instant;
use booking::{Booking, News, Status, Stranded};
use restaurant::{MessageKind, Restaurant};
use wording::prelude::*;

use super::{CalendarEvent, Letter};
use crate::labelled::priced_dishes;

/// What every letter is written with.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    /// Who it is from.
    pub restaurant: &'a Restaurant,
    /// The site's public address.
    pub site: Option<&'a str>,
}

/// Something that happened to a booking.
pub struct Report<'a> {
    /// What happened.
    pub news: News,
    /// The booking as it then stood.
    pub booking: &'a Booking,
    /// When it happened.
    pub at: Instant,
    /// Whether its guest did it, where that is known.
    pub is_by_guest: bool,
    /// What lets its guest confirm a request or an offer themselves, if they may.
    pub proof: Option<String>,
}

impl Writer<'_> {
    /// Tells a guest how their booking, or their entry on the waitlist, stands.
    pub fn for_guest(self, report: &Report<'_>) -> Letter {
        let booking = report.booking;
        let confirm = report.proof.as_ref().and_then(|proof| self.link_to(booking, &format!("proof={proof}")));
        if let Some(wait) = booking.entry() {
            return self.waitlist(booking, wait, confirm);
        }
        let words = match confirm {
            Some(_) => t!("We have your request. No table is held until you confirm it here, or we accept it.").into(),
            None => self.told_to_guest(report),
        };
        let letter = self
            .headed(report)
            .paragraph(words)
            .paragraph(self.about_the_weather(booking))
            .paragraph(self.about_its_event(booking))
            .owners_paragraph(self.owners_message(kind_of(report)))
            .button(t!("Confirm my booking"), confirm)
            .deposit(booking, self, Some(report.at));
        let letter = match report.news {
            _ if !booking.status.is_expected() && report.news == News::Refund => letter,
            News::Cancelled | News::Declined | News::Unpaid => {
                letter.button(t!("Book another time"), self.link_to_form(booking))
            }
            News::Weather | News::Refund => letter.button(t!("See, change or cancel"), self.link_to(booking, "")),
            _ => self.with_diners(letter.button(t!("See, change or cancel"), self.link_to(booking, "")), booking),
        };
        self.with_facts(self.with_consent(letter, booking), booking)
    }

    /// The restaurant's copy, which it can answer to reach the guest.
    pub fn for_restaurant(self, report: &Report<'_>) -> Letter {
        let Booking { contact, sitting, lang, .. } = report.booking;
        let letter = self
            .headed(report)
            .paragraph(told_to_restaurant(report))
            .button(t!("Open the desk"), self.link(&format!("#/host?date={}", sitting.date)));
        let other_lang = lang.as_ref().filter(|lang| !lang.is_like(&self.restaurant.languages.house()));
        let language = other_lang.map(|lang| name_of(lang, letter.locale.lang()));
        let letter = self
            .with_facts(letter, report.booking)
            .fact(
                wording::deposit::name(report.booking),
                wording::deposit::in_words(report.booking).unwrap_or_default(),
            )
            .fact(t!("Language"), language.unwrap_or_default())
            .fact(t!("Phone"), contact.dialable_phone())
            .fact(t!("Email"), &contact.email);
        Letter { reply_to: Some(contact.email.clone()), ..letter }
    }

    /// Asks a guest whether they are coming. Its links only open their page, since mail scanners follow links.
    pub fn reminder(self, booking: &Booking) -> Letter {
        let Restaurant { name, phone, hours, .. } = self.restaurant;
        let reply = |answer: &str| self.link_to(booking, &format!("reply={answer}"));
        let table = t!(
            "You have a table at {restaurant} on {date} at {time}.",
            restaurant = name.text,
            date = booking.sitting.date.long(),
            time = booking.sitting.time_in_words(&hours.zone),
        );
        let request = match self.site {
            Some(_) => t!("Please tell us that you are coming, or cancel so that someone else can have it.").into(),
            None => t!("If you cannot come, please phone {phone} so that someone else can have it.", phone),
        };
        let letter = self
            .about(booking, t!("Reminder"), t!("See you soon"), &self.when(booking))
            .paragraph(format!("{table} {request}"))
            .paragraph(self.about_the_weather(booking))
            .paragraph(self.about_its_event(booking))
            .owners_paragraph(self.owners_message(Some(MessageKind::Reminder)))
            .button(t!("I'm coming"), reply("coming"))
            .button(t!(context = "call a booking off", "Cancel"), reply("cancel"))
            .deposit(booking, self, None);
        self.with_facts(self.with_consent(letter, booking), booking)
    }

    /// Shows the owner that mail arrives.
    pub fn test(self) -> Letter {
        let subject = t!("Test message from {restaurant}", restaurant = self.restaurant.name.text);
        Letter::new(subject, t!("Mail is working"), self.restaurant)
            .paragraph(t!("This is how your guests' messages will look."))
            .paragraph(t!(
                "If it went to spam, check the SPF and DKIM records of the sender's domain with your mail provider."
            ))
            .button(t!("Open the site"), self.link(""))
    }

    /// The whole address of a page such as `#/book`, if the site's is known.
    pub(super) fn link(self, page: &str) -> Option<String> {
        Some(format!("{}/{page}", self.site?))
    }

    /// The whole address of a booking's page, with a `name=value` or nothing.
    pub(super) fn link_to(self, booking: &Booking, more: &str) -> Option<String> {
        self.link(&page_of(booking, more))
    }

    /// The address of the booking form, in a booking's language.
    pub(super) fn link_to_form(self, Booking { lang, .. }: &Booking) -> Option<String> {
        self.link(&lang.as_ref().map_or("#/book".into(), |lang| format!("#/book?lang={lang}")))
    }

    /// A letter whose subject is like `Booking confirmed: Friday 15 January at 18:00 (KIWI-223-307)`.
    pub(super) fn about(self, booking: &Booking, news: &str, heading: &str, when: &str) -> Letter {
        let subject = t!("{news}: {when} ({reference})", news, when, reference = booking.reference.0);
        Letter::new(subject, heading, self.restaurant)
    }

    fn about_its_event(self, booking: &Booking) -> String {
        let phone = &self.restaurant.phone;
        match Stranded::of(booking, self.restaurant, booking.made) {
            Some(Stranded::EventMoved) => {
                t!("This event has changed since you booked. We will be in touch, or you can phone {phone}.", phone)
            }
            _ => String::new(),
        }
    }

    fn about_the_weather(self, booking: &Booking) -> String {
        wording::terrace::for_guest(booking, self.restaurant).unwrap_or_default()
    }

    /// With the way to take back a consent, if one was given.
    pub(super) fn with_consent(self, letter: Letter, booking: &Booking) -> Letter {
        let link = booking.consents().next().and_then(|_| self.link_to(booking, "reply=consent"));
        letter.button(t!("Take back my consent"), link)
    }

    fn owners_message(&self, kind: Option<MessageKind>) -> &str {
        kind.and_then(|kind| self.restaurant.terms.message(kind)).unwrap_or_default()
    }

    fn told_to_guest(self, report: &Report<'_>) -> String {
        let (restaurant, phone) = (&self.restaurant.name.text, &self.restaurant.phone);
        match (report.news, report.is_by_guest) {
            (News::Confirmed, _) => {
                t!("Your table at {restaurant} is booked. We look forward to seeing you.", restaurant)
            }
            (News::Requested | News::Waitlist, _) => {
                t!("We have your request. It is not a booking until we accept it, and we will write again to say.")
                    .into()
            }
            (News::AwaitingPayment, _) if report.booking.status == Status::Confirmed => {
                t!("Your change costs more than you have paid, and is made once you pay the rest.").into()
            }
            (News::AwaitingPayment, _) => t!("This is not a booking until it is paid.").into(),
            (News::Unpaid, _) => t!("We did not have your payment in time, so no table is held for you.").into(),
            (News::Refund, _) if report.booking.is_unpaid() => {
                t!("Your payment came after the booking had lapsed, and we no longer have the table.").into()
            }
            (News::Refund, _) => t!("We are sending money back to you. If you have a question, phone {phone}.", phone),
            (News::Cancelled, false) if report.booking.event.is_some() => t!(
                "We are sorry: your places at {event} have been cancelled. If you have a question, phone {phone}.",
                event = said(&report.booking.event_name),
                phone
            ),
            (News::Declined, _) => {
                t!("We are sorry that we cannot take this one. To find another day, phone {phone}.", phone)
            }
            (News::Weather | News::DinersDue, _) => String::new(),
            (News::Changed, true) => t!("We have your change. This is your booking now.").into(),
            (News::Changed, false) => {
                t!("Your booking has been changed. If it does not suit you, phone {phone}.", phone)
            }
            (News::Cancelled, true) => t!("You have cancelled this booking. Thank you for letting us know.").into(),
            (News::Cancelled, false) => {
                t!("Your booking has been cancelled. If you did not expect this, phone {phone}.", phone)
            }
            (News::Reinstated, _) => {
                t!("Your booking at {restaurant} stands again. We look forward to seeing you.", restaurant)
            }
        }
    }

    /// The subject and the heading, with the entry for a calendar.
    fn headed(self, report: &Report<'_>) -> Letter {
        let heading = match report.news {
            News::Confirmed => t!("Booking confirmed"),
            News::Requested | News::Waitlist => t!("Booking requested"),
            News::Declined => t!("Booking request declined"),
            News::Changed | News::DinersDue => t!("Booking changed"),
            News::Weather if report.booking.is_brought_in() => t!("Your table is inside"),
            News::Weather => t!("Your table is outside"),
            News::Cancelled => t!("Booking cancelled"),
            News::Reinstated => t!("Booking reinstated"),
            News::AwaitingPayment if report.booking.status == Status::Confirmed => t!("Change awaiting payment"),
            News::AwaitingPayment => t!("Please pay to book"),
            News::Unpaid => t!("Booking lapsed"),
            News::Refund => t!("Your refund"),
        };
        let calendar = CalendarEvent { booking: report.booking.clone(), written: report.at };
        let calendar = (!report.booking.was_never_paid() && report.news != News::Refund).then_some(calendar);
        Letter { calendar, ..self.about(report.booking, heading, heading, &self.when(report.booking)) }
    }

    pub(super) fn when(self, Booking { sitting, .. }: &Booking) -> String {
        t!("{date} at {time}", date = sitting.date.long(), time = sitting.time_in_words(&self.restaurant.hours.zone))
    }

    fn with_facts(self, letter: Letter, booking: &Booking) -> Letter {
        let Booking { contact, order, .. } = booking;
        let food = priced_dishes(order);
        letter
            .fact(t!("Event"), said(&booking.event_name))
            .fact(t!("When"), self.when(booking))
            .fact(t!(context = "how many are coming", "Party"), people(booking.guests))
            .fact(t!("Where"), place(booking))
            .fact(t!("Name"), &contact.name)
            .fact(t!("Reference"), booking.reference.to_string())
            .fact(t!("Food"), food.join("\n"))
            .fact(t!("Total"), if food.is_empty() { String::new() } else { order.pricing.show(order.total()) })
            .fact(t!("Allergies"), booking.allergy_alert().unwrap_or_default())
            .fact(t!("Notes"), &contact.notes)
            .fact(t!("Answers"), wording::answer::lines(booking).join("\n"))
    }
}

/// The address of a booking's page from the site's root, with a `name=value` or nothing. The shared book answers what
/// stands before the `#` with no script. A static host ignores that, and its page reads the rest.
pub fn page_of(Booking { id, lang, .. }: &Booking, more: &str) -> String {
    let after = |sign: &str| if more.is_empty() { String::new() } else { format!("{sign}{more}") };
    let lang = lang.as_ref().map(|lang| format!("&lang={lang}")).unwrap_or_default();
    format!("?booking={id}{lang}{}#/bookings/{id}{}", after("&"), after("?"))
}

/// Which of the owner's paragraphs goes with a report. A request that is changed is still no confirmation.
fn kind_of(report: &Report<'_>) -> Option<MessageKind> {
    match report.news {
        News::Confirmed | News::Changed | News::Reinstated if report.booking.status != Status::Requested => {
            Some(MessageKind::Confirmation)
        }
        News::Cancelled => Some(MessageKind::Cancellation),
        _ => None,
    }
}

fn told_to_restaurant(report: &Report<'_>) -> String {
    let name = &report.booking.contact.name;
    match report.news {
        News::Confirmed | News::Reinstated => t!("{name} has booked.", name),
        News::Requested if report.proof.is_some() => t!(
            "{name} has asked for a booking from a network that has made many. You can accept it, unless they confirm it first.",
            name,
        ),
        News::Requested => t!("{name} has asked for a booking, and is waiting for your answer.", name),
        News::Changed | News::Weather | News::DinersDue | News::AwaitingPayment | News::Refund => {
            t!("{name} has changed their booking.", name)
        }
        News::Cancelled if report.booking.cancelled_late => t!("{name} has cancelled, late.", name),
        News::Cancelled | News::Unpaid => t!("{name} has cancelled.", name),
        News::Declined => t!("{name} was turned down.", name),
        News::Waitlist => t!("{name} has joined the waitlist.", name),
    }
}

fn place(booking: &Booking) -> String {
    let area = said(&booking.area_name);
    let tables = booking.tables_in_sentence();
    match booking.status {
        _ if booking.awaits_a_table() => area,
        Status::Confirmed if booking.movable.is_some() && booking.shared_seats.is_none() => {
            format!("{area}, {tables}\n{}", t!("The restaurant may give you another table."))
        }
        _ => format!("{area}, {tables}"),
    }
}
