//! Parties outside that have a place inside: the week's services with their forecast, and deciding where they sit.

mod by_itself;

pub use by_itself::use_deciding;

use base::t;
use base::time::Span;
use booking::board::{Day, DayShift};
use booking::host::HostCommand;
use booking::store::{Listing, Query, StoreError};
use booking::{Booking, DecideWeather, Decision};
use exchange::message::Message;
use futures_util::future::try_join_all;
use restaurant::Area;
use weather::{Failure, Verdict};
use web::store::Book;
use web::ui::{Shared, Tone, notice, send_links, use_watched, waiting};
use wording::prelude::*;
use yew::prelude::*;

use super::{Desk, DeskProps, flag};
use crate::state::{FloorCommand, labels};

const DAYS: i64 = 7;

#[component]
pub fn Week(DeskProps { desk }: &DeskProps) -> Html {
    let today = desk.venue.restaurant.hours.service_day(desk.now);
    let reader = desk.clone();
    let week = use_watched(desk.book.clone(), today, move |today| {
        let days = (0..DAYS).map(|days| reader.clone().list(Query::Day(today.plus_days(days))));
        try_join_all(days.collect::<Vec<_>>())
    });
    let day = |(days, listing): (i64, &Shared<Listing>)| {
        let date = today.plus_days(days);
        let own = &listing.bookings[listing.bookings.partition_point(|booking| booking.sitting.date < date)..];
        let shifts = Day { date, hours: &desk.venue.restaurant.hours, bookings: own }.shifts();
        let areas = desk.venue.restaurant.areas.iter().filter(|area| area.fallback.is_some());
        areas
            .flat_map(|area| shifts.iter().map(move |shift| (area, shift)))
            .map(|(area, shift)| service(desk, area, shift))
            .collect::<Html>()
    };
    match (&week.value, &week.trouble) {
        (_, Some(trouble)) => notice(Tone::Trouble, StoreError::in_words(trouble)),
        (Some(week), None) => html! { <div class="terrace-week">{ for (0..).zip(week).map(day) }</div> },
        (None, None) => waiting(t!("Opening the book…")),
    }
}

/// One shift in one area: its forecast, and each party with both of its places.
fn service(desk: &Desk, area: &Area, DayShift { name, day, span }: &DayShift<'_>) -> Html {
    let has_booked_it =
        |party: &&Booking| party.weather_decided.as_ref().map_or(&party.area, |booked| &booked.area) == &area.id;
    let parties: Vec<_> = day
        .bookings
        .iter()
        .filter(has_booked_it)
        .filter(|party| party.guests > 0 && party.is_here_or_coming(desk.now))
        .collect();
    let Some(span) = span.filter(|span| desk.now < span.end) else { return Html::default() };
    let rest = Span { start: span.start.max(desk.now), ..span };
    let forecast = match desk.weather.verdict_in(area, &desk.venue.restaurant.weather, rest, desk.now) {
        Verdict::Unknown(Failure::NoForecast) => t!("No forecast yet.").into(),
        verdict => t!("Forecast: {weather}.", weather = verdict.in_words()),
    };
    let row = |party: &&Booking| {
        let place = format!("{}, {}", party.area_name, party.tables_in_sentence());
        let words = format!("{} {}", party.sitting.time.shown(), labels::party(party));
        html! {
            <li key={party.id.0.clone()}>
                { flag::opener_on_its_day(words, desk, party) }
                <span>{ place }<small>{ wording::terrace::for_staff(party, &desk.venue.restaurant) }</small></span>
            </li>
        }
    };
    let next = parties.iter().filter_map(|party| party.fallback.as_ref()).map(|own| own.decide_at).min();
    let heading = format!("{}, {}", day.date.long(), name.in_words());
    html! {
        <section class={if parties.is_empty() { "card unbooked" } else { "card stack" }} aria-label={heading.clone()}>
            <h3>{ heading }<small class="quiet">{ format!(" {}", area.name) }</small></h3>
            <p>{ forecast }</p>
            if !parties.is_empty() {
                <ul>{ for parties.iter().map(row) }</ul>
                if let Some(next) = next {
                    <p class="quiet">{ t!("The house decides each party by the forecast, the first at {time}.", time = desk.clock(next)) }</p>
                }
                <div class="actions">{ buttons(desk, &parties) }</div>
            }
        </section>
    }
}

/// The decisions that would alter something for some parties.
pub fn buttons(desk: &Desk, parties: &[&Booking]) -> Html {
    let is_one = parties.len() == 1;
    let situation = desk.board().context.situation(&[], None);
    let is_in_time = |party: &Booking| {
        let area = party.weather_decided.as_ref().and_then(|booked| situation.restaurant.area(&booked.area));
        area.is_some_and(|area| situation.room_to_fall_back_on(area, party.sitting).is_some())
    };
    let button = |(decision, words): (Decision, &str)| {
        let is_altered = |party: &&Booking| {
            party.decision().is_some_and(|now| now != decision) && (decision != Decision::Later || is_in_time(party))
        };
        let altered: Vec<_> = parties.iter().copied().filter(is_altered).collect();
        let others = altered.iter().skip(1).map(|party| party.id.clone()).collect();
        let command = FloorCommand::new(HostCommand::Weather(DecideWeather { decision, others }), &altered)?;
        Some(flag::button(words.into(), desk.sender(Some(command))))
    };
    let offered = [
        (Decision::Outside, if is_one { t!("Sit outside") } else { t!("All sit outside") }),
        (Decision::Inside, if is_one { t!("Sit inside") } else { t!("All sit inside") }),
        (Decision::Later, t!("Decide later")),
    ];
    offered.into_iter().filter_map(button).collect()
}

/// On the device, the day's parties whose weather is decided, until each has said that it is coming.
pub fn untold(desk: &Desk) -> Html {
    let is_untold = |party: &&Booking| {
        let is_decided = party.decision().is_some_and(|decision| decision != Decision::Later);
        is_decided && !party.has_confirmed() && desk.now < party.sitting.span.start
    };
    let buttons: Vec<_> = desk.day().parties().filter(is_untold).map(|party| flag::opener(desk, party)).collect();
    html! {
        if matches!(desk.book, Book::Device(_)) && !buttons.is_empty() {
            { flag::folding_flag(t!("The weather is decided. Tell these parties where they sit:").into(), buttons) }
        }
    }
}

/// A book on the device sends no mail, so the host is given the message that tells a guest where they sit.
pub fn telling(desk: &Desk, booking: &Booking) -> Html {
    let is_decided = booking.decision().is_some_and(|decision| decision != Decision::Later);
    let has_mail = matches!(desk.book, Book::Shared(_)) && desk.listing.mail.is_on && !booking.contact.email.is_empty();
    if !is_decided || has_mail {
        return Html::default();
    }
    let restaurant = &desk.venue.restaurant;
    let message = desk.for_guest(booking).apply(|| {
        let words = wording::terrace::for_guest(booking, restaurant).unwrap_or_default();
        let subject = format!("{}, {}", restaurant.name.text, booking.sitting.in_words(desk.zone()));
        Message::new(subject.clone(), format!("{subject}. {words}"))
    });
    html! {
        <section class="stack" aria-label={t!("Tell them where they sit")}>
            <h3>{ t!("Tell them where they sit") }</h3>
            <div class="actions">{ send_links(&message, &booking.contact.email, &booking.contact.phone) }</div>
        </section>
    }
}
