//! The host's answer to a link, written from the book.

use booking::{Booking, Refusal, SentLink, Status, deposit};
use restaurant::Restaurant;

use super::{Message, party_in_words};

impl Message {
    /// Says how a booking stands, and where that is not as its link asked. `refusal` is why it could not be taken.
    pub fn to_guest(booking: &Booking, link: &SentLink, refusal: Option<&Refusal>, restaurant: &Restaurant) -> Self {
        let party = party_in_words(booking, &restaurant.hours.zone);
        let (subject, news) = match booking.status {
            Status::Cancelled => ("Booking cancelled", format!("Your booking for {party} is cancelled.")),
            Status::Declined => (
                "Sorry, we cannot take your booking",
                format!("We are sorry that we cannot take {party}.{}", other_times(refusal)),
            ),
            Status::Confirmed | Status::Arrived => {
                let news = format!(
                    "Your booking is confirmed: {}{}",
                    particulars(booking, restaurant),
                    surprises(booking, link)
                );
                let deposit = deposit::for_message(booking, restaurant).map(|words| format!(" {words}"));
                ("Booking confirmed", news + &deposit.unwrap_or_default())
            }
            _ => ("About your booking", format!("Please phone us about your booking for {party}.")),
        };
        signed(subject, &news, booking, restaurant)
    }

    /// Says that a booking stays as it was.
    pub fn keeping(booking: &Booking, refusal: Option<&Refusal>, restaurant: &Restaurant) -> Self {
        let times = other_times(refusal);
        let booked = particulars(booking, restaurant);
        let news = format!("We are sorry that we cannot make that change.{times} Your booking stands: {booked}");
        signed("Sorry, we cannot change your booking", &news, booking, restaurant)
    }
}

fn signed(subject: &str, news: &str, booking: &Booking, restaurant: &Restaurant) -> Message {
    let Restaurant { name, phone, .. } = restaurant;
    Message {
        subject: format!("{subject}: {} ({})", name.text, booking.reference),
        text: format!("Hello {}. {news} {}, {phone}", booking.contact.name, name.text),
        details: String::new(),
    }
}

/// `2 people, Friday 15 January, 18:00, Kauri Room, table 4. Reference KIWI-482-719.`
fn particulars(booking: &Booking, restaurant: &Restaurant) -> String {
    let Booking { area_name, order, reference, .. } = booking;
    let party = party_in_words(booking, &restaurant.hours.zone);
    let table = if booking.movable.is_some() { String::new() } else { format!(", {}", booking.tables_in_sentence()) };
    let dishes: Vec<_> = order.lines.iter().map(|line| format!("{} {}", line.quantity, line.name)).collect();
    let food = match dishes.is_empty() {
        true => String::new(),
        false => format!(" Food: {}; {}.", dishes.join(", "), order.pricing.show(order.total())),
    };
    format!("{party}, {area_name}{table}.{food} Reference {reference}.")
}

fn surprises(booking: &Booking, SentLink { request, .. }: &SentLink) -> String {
    let has_other_table = !request.tables.is_empty() && !booking.is_at(&request.tables);
    let table = has_other_table.then_some(" We could not give you the table that you picked.");
    let food = (!booking.order.is_of(&request.items)).then_some(" The food is not quite as you ordered it.");
    table.into_iter().chain(food).collect()
}

fn other_times(refusal: Option<&Refusal>) -> String {
    match refusal {
        Some(refusal @ Refusal::NoRoom { .. }) => format!(" {refusal}"),
        _ => String::new(),
    }
}
