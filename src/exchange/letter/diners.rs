//! What an organiser is told of the link at which each diner chooses.

use base::t;
use booking::Booking;

use super::{Letter, Writer};

impl Writer<'_> {
    /// With the way to the organiser's page, which has the link to pass round, while diners can choose.
    pub(super) fn with_diners(self, letter: Letter, booking: &Booking) -> Letter {
        let deadline =
            booking.diners_deadline(self.restaurant).filter(|_| booking.status == booking::Status::Confirmed);
        let Some((deadline, page)) = deadline.zip(self.organisers_page(booking)) else { return letter };
        let until = wording::diners::deadline(deadline, &self.restaurant.hours.zone);
        let words = t!("Everyone in your party can choose their own food, at a link that you pass round.");
        letter.paragraph(format!("{words} {until}")).button(t!("Your diners, and their link"), Some(page))
    }

    /// Tells an organiser that the deadline is near.
    pub fn diners_due(self, booking: &Booking) -> Letter {
        let heading = t!("Not everyone has chosen yet");
        let letter =
            self.about(booking, heading, heading, &self.when(booking)).paragraph(wording::diners::progress(booking));
        self.with_diners(letter, booking)
    }

    /// It is the shared book's own page, wherever the site is.
    fn organisers_page(self, booking: &Booking) -> Option<String> {
        let apart = self.restaurant.service_url.as_deref().filter(|url| url.starts_with("http"));
        Some(format!("{}/{}", apart.or(self.site)?.trim_end_matches('/'), diners_page_of(booking)))
    }
}

/// The address of an organiser's page, from the shared book's root.
pub fn diners_page_of(Booking { id, .. }: &Booking) -> String {
    format!("diners?booking={id}")
}
