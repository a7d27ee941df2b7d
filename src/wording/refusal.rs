//! Why a choice or a command is not allowed, as the guest or the host is told.

use base::language::{and_list, or_list, said};
use base::t;
use base::text::quoted;
use base::time::{ClockTime, Date};
use booking::{Damage, Field, MOST_OF_A_DISH, Refusal};
use restaurant::{Restaurant, TableNumber};

use crate::{InWords, InWordsAt, table_after_word};

/// Whole sentences, which call any table by its number.
impl InWords for Refusal {
    fn in_words(&self) -> String {
        sentences(self, &|table| table.to_string())
    }
}

impl InWordsAt for Refusal {
    fn in_words_at(&self, restaurant: &Restaurant) -> String {
        sentences(self, &|table| table_after_word(&restaurant.table_name(table)))
    }
}

fn sentences(refusal: &Refusal, name: &dyn Fn(TableNumber) -> String) -> String {
    match *refusal {
        Refusal::NoDate => t!("Please choose a date.").into(),
        Refusal::DatePassed(date) => t!("{date} has passed.", date = date.long()),
        Refusal::TooFarAhead { date, last } => {
            let in_words = if date.year() == last.year() { Date::long } else { Date::full };
            t!(
                "{date} is too far ahead. We take bookings up to {last_date}.",
                date = in_words(date),
                last_date = in_words(last)
            )
        }
        Refusal::Closed { date, ref reason } if reason.is_empty() => t!("We are closed on {date}.", date = date.long()),
        Refusal::Closed { date, ref reason } => {
            t!("We are closed on {date}: {reason}.", date = date.long(), reason = said(reason))
        }
        Refusal::NoTime => t!("Please choose a time.").into(),
        Refusal::NotASitting { date, time } => t!("No sitting starts at {time} on {date}.", time, date = date.long()),
        Refusal::TimePassed(time) => t!("{time} has already passed.", time),
        Refusal::ShortNotice { time, minutes, ref phone } => short_notice(time, minutes, phone),
        Refusal::TooLateForParty { time, guests } => t!(
            "At {time} there is not long enough before we close for a party of {guests}. Please choose an earlier time.",
            time,
            guests
        ),
        Refusal::OverLargestParty { most, ref phone } => {
            t!("We take parties of up to {most} online. For a larger one, please phone us on {phone}.", most, phone)
        }
        Refusal::NoGuests => t!("Please say how many people are coming.").into(),
        Refusal::SlotFull(time) => {
            t!("We cannot welcome that many more guests at {time}. Please choose another time, or phone us.", time)
        }

        Refusal::NoArea => t!("Please choose an area.").into(),
        Refusal::AreaTooFarAhead { ref area, days_ahead: 0 } => {
            t!("{area} can be booked for today only.", area = said(area))
        }
        Refusal::AreaTooFarAhead { ref area, days_ahead } => t!(
            "{area} can be booked up to {count} day ahead." | "{area} can be booked up to {count} days ahead.",
            count = days_ahead,
            area = said(area)
        ),
        Refusal::PartyTooLarge { ref area, capacity, guests } => t!(
            "{area} seats at most {seats}. For a party of {guests}, please phone us.",
            area = said(area),
            seats = capacity,
            guests
        ),
        Refusal::AskForRoom { ref room, guests } => {
            t!(
                "A party of {guests} would be spread over many tables here. Please ask for {room}.",
                guests,
                room = said(room)
            )
        }
        Refusal::Weather { ref area, verdict } => {
            t!("{area} is closed: {weather}.", area = said(area), weather = verdict.in_words())
        }
        Refusal::BeyondForecast(ref area) => t!(
            "{area} opens for booking nearer the day, when there is a forecast. Until then, please choose a room inside.",
            area = said(area)
        ),
        Refusal::NoShelter(ref area) => t!(
            "We have no place inside to keep for you then, and no forecast yet for {area}. Please choose another time.",
            area = said(area)
        ),
        Refusal::NoPlaceInside(ref room) => t!(
            "{room} would have no place for a party outside that was promised one. Decide its weather first.",
            room = said(room)
        ),
        Refusal::KeptInside(table) => t!(
            "Table {table} is kept for a party outside in case of bad weather, and there is no other for them.",
            table = name(table)
        ),
        Refusal::NoWeatherToDecide => t!("This party has no place inside to decide about.").into(),
        Refusal::NoTableOutside => t!("There is no longer a table outside for them.").into(),

        Refusal::UnknownEvent(ref id) => t!("There is no event {event}.", event = quoted(id)),
        Refusal::NotAtEvent { ref event, date, time, ref area } => {
            t!(
                "{event} is on {date} at {time}, in {area}.",
                event = said(event),
                date = date.long(),
                time,
                area = said(area)
            )
        }
        Refusal::KeptForEvent { ref area, ref event } => {
            t!("{area} is kept for {event} at that time.", area = said(area), event = said(event))
        }
        Refusal::EventFull { ref event, left: 0 } => {
            t!(context = "an event", "{event} is sold out.", event = said(event))
        }
        Refusal::EventFull { ref event, left } => t!(
            "{event} has only {count} seat left." | "{event} has only {count} seats left.",
            count = left,
            event = said(event)
        ),
        Refusal::EventMoved(ref event) => {
            t!("{event} has been moved since you booked, so more seats cannot be added yet.", event = said(event))
        }
        Refusal::EventCancelled(ref event) => t!("{event} has been cancelled.", event = said(event)),

        Refusal::NoTable => t!("Please choose a table.").into(),
        Refusal::NoRoom { guests, ref nearest } => no_room(guests, nearest),
        Refusal::UnknownTable(table) => t!("There is no table {table}.", table = table.to_string()),
        Refusal::OtherArea(table) => t!("Table {table} is in another area.", table = name(table)),
        Refusal::Taken(table) => t!("Table {table} is already taken.", table = name(table)),
        Refusal::Booked(table) => t!("Table {table} is booked at that time.", table = name(table)),
        Refusal::SeatsLeft { table, left, seats } => t!(
            "Table {table} has {left} of {count} seat left at that time."
                | "Table {table} has {left} of {count} seats left at that time.",
            count = seats,
            table = name(table),
            left
        ),
        Refusal::TooSmall { table, seats, guests } => t!(
            "Table {table} seats {seats}, which is too small for {guests} people.",
            table = name(table),
            seats,
            guests
        ),
        Refusal::TooFewSeats { seats, guests } => t!(
            "That is {count} seat for {guests} people. Please add another table."
                | "That is {count} seats for {guests} people. Please add another table.",
            count = seats,
            guests
        ),
        Refusal::SpareTable(table) => t!("Your party does not need table {table} as well.", table = name(table)),
        Refusal::UnderMinimum { table, least } => t!(
            "Table {table} is kept for parties of {least} or more. Please choose a smaller table.",
            table = name(table),
            least
        ),
        Refusal::PartyTooSmall { ref area, least } => {
            t!("{area} is for parties of {least} or more. Please choose another area.", area = said(area), least)
        }
        Refusal::NotAJoin => t!("Those tables cannot be pushed together. Please choose others, or phone us.").into(),
        Refusal::JoinDoesNotSuit { least, most } => {
            t!("Together, those tables are for parties of {least} to {most}. Please choose others.", least, most)
        }

        Refusal::UnknownDish(ref id) => t!("{dish} is not on the menu.", dish = quoted(id)),
        Refusal::SoldOut(ref dish) => t!("{dish} is sold out.", dish = said(dish)),
        Refusal::BadQuantity(ref id) => {
            t!("Please list {dish} once, with a quantity from 1 to {most}.", dish = quoted(id), most = MOST_OF_A_DISH)
        }
        Refusal::NotServed { ref dishes, date, time } => t!(
            "{dishes} is not served at {time} on {date}." | "{dishes} are not served at {time} on {date}.",
            count = dishes.len(),
            dishes = and_list(&all_said(dishes)),
            time,
            date = date.long()
        ),
        Refusal::NoOption { ref dish, ref choice, ref options } => t!(
            "{dish} needs one choice for {choice}: {options}.",
            dish = said(dish),
            choice = quoted(&said(choice)),
            options = or_list(&all_said(options))
        ),
        Refusal::UnknownOption { ref dish, ref option } => t!(
            "{dish} has no option {option}. Please choose from the menu again.",
            dish = said(dish),
            option = quoted(option)
        ),
        Refusal::UnknownAllergen(ref allergen) => t!(
            "{allergen} is not an allergen that our menu lists. Please tell us of it in the notes.",
            allergen = quoted(allergen)
        ),
        Refusal::TotalChanged(ref order) => {
            t!("Our prices have changed, and the total is now {amount}.", amount = order.pricing.show(order.total()))
        }
        Refusal::DinersClosed { ref phone } => {
            t!("This party's food can no longer be chosen here. Please phone us on {phone}.", phone)
        }
        Refusal::DinerHasChosen(ref name) => t!(
            "{name} has chosen already. If that is you, the organiser can change it. If not, please add your surname.",
            name
        ),
        Refusal::AllHaveChosen(guests) => t!("The booking is for {guests}, and that many have chosen already.", guests),
        Refusal::MoreDinersThanGuests(diners) => {
            t!("{diners} diners have chosen their food. Remove those who are not coming first.", diners)
        }
        Refusal::Contact(_, problem) => problem.in_words(),
        Refusal::Answer { ref label, problem, .. } => crate::answer::problem(label, problem),

        Refusal::NoWaitlist { ref phone } => t!("We keep no waitlist for that. Please phone us on {phone}.", phone),
        Refusal::NoSittingBetween { from, until } => t!(
            "No sitting for your party starts from {from} to {until}. Please put the earlier time first, or choose others.",
            from,
            until
        ),
        Refusal::AlreadyWaiting(date) => t!(
            "You are already on the waitlist for that part of {date}, and keep your place. No allergy or note from this \
             form was added to it. To change it, leave the list from its page or its email, and join again.",
            date = date.long()
        ),
        Refusal::AlreadyBooked { ref phone } => t!(
            "You already have a booking for that part of the day, so we cannot put you on the waitlist too. For another \
             time or a second table, please phone us on {phone}.",
            phone
        ),
        Refusal::HasJoinedAgain => {
            t!("This guest has joined the waitlist again for that service, and keeps that entry.").into()
        }
        Refusal::NoNeedToWait(time) => t!(
            "We have a table for you at {time}, so there is no need to wait. Book it, or choose times that leave it out.",
            time
        ),
        Refusal::NoOffer => t!("That table is not on offer now.").into(),
        Refusal::NotOnWaitlist => t!("That is a booking, and is not on the waitlist.").into(),
        Refusal::NotYetBooked => t!("That is a place on the waitlist, and not a booking.").into(),

        Refusal::NothingToPay => t!("There is nothing to pay for this booking now.").into(),
        Refusal::CannotRefund => t!("Stripe cannot refund that amount for this booking.").into(),

        Refusal::UnknownBooking => t!("We cannot find that booking.").into(),
        Refusal::NoLongerOpen => {
            t!("That booking has started or was cancelled, so it cannot be changed here. Please phone us.").into()
        }
        Refusal::NotExpected => {
            t!("This booking is not one that we are expecting. It may have been cancelled, or have started.").into()
        }
        Refusal::TooLateToChange { ref phone } => t!(
            "It is too near the time to change this booking online. Please phone us on {phone}. You can still cancel it here.",
            phone
        ),
        Refusal::TooManyBookings { most, ref phone } => t!(
            "You have reached our limit of {count} booking online. For another, please phone us on {phone}."
                | "You have reached our limit of {count} bookings online. For another, please phone us on {phone}.",
            count = most,
            phone
        ),
        Refusal::TooManyFromNetwork { ref phone } => {
            t!("Too many bookings have come from this network today. Please phone us on {phone}.", phone)
        }
        Refusal::NotTheGuestsToConfirm => {
            t!("This link does not confirm it. The booking's own page shows how it stands.").into()
        }
        Refusal::ChangedMeanwhile => t!("Someone else has just changed this booking. Please look at it again.").into(),
        Refusal::KeyReused => t!("That Idempotency-Key was used for a different booking.").into(),
        Refusal::BadLength => t!("The length must be from 15 minutes to 24 hours.").into(),
        Refusal::NoRoomIndoors(guests) => t!("No room has a free table for {guests} then. Try another time.", guests),
        Refusal::NoRoomForAll => {
            t!("There is not room inside for all of them. Move those that fit one at a time.").into()
        }
        Refusal::NothingToSwap => t!("Only two parties that hold tables can be swapped.").into(),
        Refusal::BadStaffNotes => t!(
            "The staff note may have at most {most} characters, and no hidden control character.",
            most = Field::Notes.limit()
        ),
        Refusal::BadLink(why) => why.in_words(),
        Refusal::Malformed(damage) => damaged(damage).into(),
    }
}

fn all_said(names: &[String]) -> Vec<String> {
    names.iter().map(|name| said(name)).collect()
}

fn short_notice(time: ClockTime, minutes: u32, phone: &str) -> String {
    if minutes.is_multiple_of(60) {
        t!(
            "Online bookings need {count} hour's notice. For {time}, please phone us on {phone}."
                | "Online bookings need {count} hours' notice. For {time}, please phone us on {phone}.",
            count = minutes / 60,
            time,
            phone
        )
    } else {
        t!(
            "Online bookings need {count} minute's notice. For {time}, please phone us on {phone}."
                | "Online bookings need {count} minutes' notice. For {time}, please phone us on {phone}.",
            count = minutes,
            time,
            phone
        )
    }
}

fn no_room(guests: u32, nearest: &[ClockTime]) -> String {
    if nearest.is_empty() {
        return t!("We have no table for {guests} at that time. Please try another day or area.", guests);
    }
    let times: Vec<_> = nearest.iter().map(|time| time.shown()).collect();
    t!("We have no table for {guests} at that time. We have one at {times}.", guests, times = or_list(&times))
}

fn damaged(damage: Damage) -> &'static str {
    match damage {
        Damage::Id => t!("The booking in the backup is damaged: its id or reference is not plain letters and digits."),
        Damage::Times => t!("The booking in the backup is damaged: its times do not match its date."),
        Damage::Seating => {
            t!("The booking in the backup is damaged: its tables or its number of guests are out of range.")
        }
        Damage::Area => {
            t!("The booking in the backup is damaged: the area that it asked for is not plain letters and digits.")
        }
        Damage::Answers => t!("The booking in the backup is damaged: an answer in it is not a short line of text."),
        Damage::Diners => t!("The booking in the backup is damaged: its diners do not fit it."),
        Damage::Wait => t!("The booking in the backup is damaged: it is on the waitlist, and does not say what for."),
    }
}
