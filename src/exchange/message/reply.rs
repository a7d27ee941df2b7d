//! The host's answer to a link, written from the book.

use base::language::said;
use base::t;
use booking::{Booking, Refusal, SentLink, Status};
use restaurant::Restaurant;
use wording::prelude::*;

use super::{Message, party_in_words, subject_for_guest};

impl Message {
    /// Says how a booking stands, and where that is not as its link asked. `refusal` is why it could not be taken.
    pub fn to_guest(booking: &Booking, link: &SentLink, refusal: Option<&Refusal>, restaurant: &Restaurant) -> Self {
        let people_and_time = party_in_words(booking, &restaurant.hours.zone);
        let mut sentences = Vec::new();
        let news = match booking.status {
            Status::Cancelled => {
                sentences.push(t!("Your booking for {people_and_time} is cancelled.", people_and_time));
                t!("Booking cancelled")
            }
            Status::Declined => {
                sentences.push(t!("We are sorry that we cannot take {people_and_time}.", people_and_time));
                sentences.extend(other_times(refusal));
                t!("Sorry, we cannot take your booking")
            }
            Status::Confirmed | Status::Arrived => {
                sentences.push(t!("Your booking is confirmed: {details}.", details = seating(booking, restaurant)));
                sentences.extend(food_and_reference(booking).chain(surprises(booking, link)));
                sentences.extend(wording::terrace::for_guest(booking, restaurant));
                sentences.extend(wording::deposit::for_message(booking, restaurant, None));
                t!("Booking confirmed")
            }
            _ => {
                sentences.push(t!("Please phone us about your booking for {people_and_time}.", people_and_time));
                t!("About your booking")
            }
        };
        signed(news, &sentences, booking, restaurant)
    }

    /// Says that a booking stays as it was.
    pub fn keeping(booking: &Booking, refusal: Option<&Refusal>, restaurant: &Restaurant) -> Self {
        let mut sentences = vec![t!("We are sorry that we cannot make that change.").into()];
        sentences.extend(other_times(refusal));
        sentences.push(t!("Your booking stands: {details}.", details = seating(booking, restaurant)));
        sentences.extend(food_and_reference(booking));
        signed(t!("Sorry, we cannot change your booking"), &sentences, booking, restaurant)
    }
}

fn signed(news: &str, sentences: &[String], booking: &Booking, restaurant: &Restaurant) -> Message {
    let Restaurant { name, phone, .. } = restaurant;
    let greeting = t!("Hello {name}.", name = booking.contact.name);
    let text = format!("{greeting} {} {}, {phone}", sentences.join(" "), name.text);
    Message::new(subject_for_guest(news, booking, restaurant), text)
}

/// `2 people, Friday 15 January, 18:00, Kauri Room, table 4`.
fn seating(booking: &Booking, restaurant: &Restaurant) -> String {
    let mut items = vec![party_in_words(booking, &restaurant.hours.zone), said(&booking.area_name)];
    items.extend(booking.event.as_ref().map(|_| said(&booking.event_name)));
    items.extend(booking.movable.is_none().then(|| booking.tables_in_sentence()));
    items.join(", ")
}

fn food_and_reference(Booking { order, reference, .. }: &Booking) -> impl Iterator<Item = String> {
    // `×` would halve what a text message holds.
    let dishes: Vec<_> = order.lines.iter().map(|line| format!("{} {}", line.quantity, line.name_in_words())).collect();
    let food = (!dishes.is_empty())
        .then(|| t!("Food: {dishes}; {total}.", dishes = dishes.join(", "), total = order.pricing.show(order.total())));
    food.into_iter().chain([t!("Reference {reference}.", reference = reference.0)])
}

fn surprises(booking: &Booking, SentLink { request, .. }: &SentLink) -> impl Iterator<Item = String> {
    let has_other_table = !request.tables.is_empty() && !booking.is_at(&request.tables);
    let table = has_other_table.then(|| t!("We could not give you the table that you picked."));
    let food = (!booking.order.is_of(&request.items)).then(|| t!("The food is not quite as you ordered it."));
    table.into_iter().chain(food).map(String::from)
}

fn other_times(refusal: Option<&Refusal>) -> Option<String> {
    refusal.filter(|refusal| matches!(refusal, Refusal::NoRoom { .. })).map(|refusal| refusal.in_words())
}
