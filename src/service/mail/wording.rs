//! The words of each letter about a booking. They are made from a [`Booking`], and so hold nothing that only staff see.

use base::text::people;
use base::time::Instant;
use booking::{Booking, News, Status, deposit};
use restaurant::Restaurant;

use super::letter::{CalendarEntry, Letter};
use crate::Service;

/// What every letter is written with.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    pub restaurant: &'a Restaurant,
    /// The site's public address.
    pub site: Option<&'a str>,
}

/// Something that happened to a booking.
pub struct Report<'a> {
    pub news: News,
    /// The booking as it then stood.
    pub booking: &'a Booking,
    pub at: Instant,
    /// Whether its guest did it, where that is known.
    pub is_by_guest: bool,
    /// What lets its guest confirm a request themselves, if they may.
    pub proof: Option<String>,
}

impl<'a> Writer<'a> {
    pub fn new(service: &'a Service, restaurant: &'a Restaurant) -> Self {
        Self { restaurant, site: service.settings.site_url() }
    }

    /// The whole address of a page such as `#/book`, if the site's is known.
    pub fn link(self, page: &str) -> Option<String> {
        Some(format!("{}/{page}", self.site?))
    }

    pub fn for_guest(self, report: &Report<'_>) -> Letter {
        let booking = report.booking;
        if let Some(wait) = booking.entry() {
            return self.waitlist(booking, wait);
        }
        let confirm =
            report.proof.as_ref().and_then(|proof| self.link(&format!("#/bookings/{}?proof={proof}", booking.id)));
        let words = match confirm {
            Some(_) => "We have your request. No table is held until you confirm it here, or we accept it.".into(),
            None => self.told_to_guest(report),
        };
        let letter = self.headed(report).paragraph(words).button("Confirm my booking", confirm);
        let letter = letter.deposit(booking, self.restaurant);
        let letter = match report.news {
            News::Cancelled | News::Declined => letter.button("Book another time", self.link("#/book")),
            _ => letter.button("See, change or cancel", self.link(&format!("#/bookings/{}", booking.id))),
        };
        self.with_facts(letter, booking)
    }

    /// The restaurant's copy, which it can answer to reach the guest.
    pub fn for_restaurant(self, report: &Report<'_>) -> Letter {
        let Booking { contact, sitting, .. } = report.booking;
        let deed = match report.news {
            News::Confirmed | News::Reinstated => "has booked",
            News::Requested if report.proof.is_some() => {
                "has asked for a booking from a network that has made many. You can accept it, unless they confirm it first"
            }
            News::Requested => "has asked for a booking, and is waiting for your answer",
            News::Changed => "has changed their booking",
            News::Cancelled if report.booking.cancelled_late => "has cancelled, late",
            News::Cancelled => "has cancelled",
            News::Declined => "was turned down",
            News::Waitlist => "has joined the waitlist",
        };
        let letter = self
            .headed(report)
            .paragraph(format!("{} {deed}.", contact.name))
            .button("Open the desk", self.link(&format!("#/host?date={}", sitting.date)));
        let letter = self
            .with_facts(letter, report.booking)
            .fact("Deposit", deposit::in_words(report.booking).unwrap_or_default())
            .fact("Phone", contact.dialable_phone())
            .fact("Email", &contact.email);
        Letter { reply_to: Some(contact.email.clone()), ..letter }
    }

    /// Its links only open the guest's page, since mail scanners follow links.
    pub fn reminder(self, booking: &Booking) -> Letter {
        let Restaurant { name, phone, .. } = self.restaurant;
        let reply = |answer: &str| self.link(&format!("#/bookings/{}?reply={answer}", booking.id));
        let request = match self.site {
            Some(_) => "Please tell us that you are coming, or cancel so that someone else can have it.".into(),
            None => format!("If you cannot come, please phone {phone} so that someone else can have it."),
        };
        let letter = Letter::new(self.subject("Reminder", booking), "See you soon")
            .paragraph(format!("You have a table at {} on {}. {request}", name.text, self.when(booking)))
            .button("I'm coming", reply("coming"))
            .button("Cancel", reply("cancel"))
            .deposit(booking, self.restaurant);
        self.with_facts(letter, booking)
    }

    pub fn test(self) -> Letter {
        Letter::new(format!("Test message from {}", self.restaurant.name.text), "Mail is working")
            .paragraph("This is how your guests' messages will look.")
            .paragraph(
                "If it went to spam, check the SPF and DKIM records of the sender's domain with your mail provider.",
            )
            .button("Open the site", self.link(""))
    }

    fn told_to_guest(self, report: &Report<'_>) -> String {
        let Restaurant { name, phone, .. } = self.restaurant;
        let name = &name.text;
        match (report.news, report.is_by_guest) {
            (News::Confirmed, _) => format!("Your table at {name} is booked. We look forward to seeing you."),
            (News::Requested | News::Waitlist, _) => {
                "We have your request. It is not a booking until we accept it, and we will write again to say.".into()
            }
            (News::Declined, _) => {
                format!("We are sorry that we cannot take this one. To find another day, phone {phone}.")
            }
            (News::Changed, true) => "We have your change. This is your booking now.".into(),
            (News::Changed, false) => format!("Your booking has been changed. If it does not suit you, phone {phone}."),
            (News::Cancelled, true) => "You have cancelled this booking. Thank you for letting us know.".into(),
            (News::Cancelled, false) => {
                format!("Your booking has been cancelled. If you did not expect this, phone {phone}.")
            }
            (News::Reinstated, _) => format!("Your booking at {name} stands again. We look forward to seeing you."),
        }
    }

    /// `Booking confirmed: Friday 15 January at 18:00 (KIWI-223-307)`, with the entry for a calendar.
    fn headed(self, report: &Report<'_>) -> Letter {
        let heading = match report.news {
            News::Confirmed => "Booking confirmed",
            News::Requested | News::Waitlist => "Booking requested",
            News::Declined => "Booking request declined",
            News::Changed => "Booking changed",
            News::Cancelled => "Booking cancelled",
            News::Reinstated => "Booking reinstated",
        };
        let calendar = CalendarEntry { booking: report.booking.clone(), written: report.at };
        Letter { calendar: Some(calendar), ..Letter::new(self.subject(heading, report.booking), heading) }
    }

    fn subject(self, start: &str, booking: &Booking) -> String {
        format!("{start}: {} ({})", self.when(booking), booking.reference)
    }

    fn when(self, Booking { sitting, .. }: &Booking) -> String {
        format!("{} at {}", sitting.date.long(), sitting.time_in_words(&self.restaurant.hours.zone))
    }

    fn with_facts(self, letter: Letter, booking: &Booking) -> Letter {
        let Booking { contact, order, .. } = booking;
        let may_move = booking.movable.is_some() && booking.status == Status::Confirmed;
        let caveat = if may_move { "\nThe restaurant may give you another table." } else { "" };
        let food: Vec<_> =
            order.lines.iter().map(|line| format!("{line}: {}", order.pricing.show(line.cost()))).collect();
        letter
            .fact("When", self.when(booking))
            .fact("Party", people(booking.guests))
            .fact("Where", format!("{}, {}{caveat}", booking.area_name, booking.tables_in_sentence()))
            .fact("Name", &contact.name)
            .fact("Reference", booking.reference.to_string())
            .fact("Food", food.join("\n"))
            .fact("Total", if food.is_empty() { String::new() } else { order.pricing.show(order.total()) })
            .fact("Allergies", booking.allergy_alert().unwrap_or_default())
            .fact("Notes", &contact.notes)
    }
}
