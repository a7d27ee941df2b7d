//! What needs the host's attention, above every view: the weather, requests, money, mail, and bookings with no place.

use yew::prelude::*;

use super::commands::FloorCommand;
use super::deposit::DepositFlags;
use super::flag::{self, flag};
use super::requests::Requests;
use super::{Desk, DeskProps, Modal, labels, stranded};
use crate::booking::rules::desk::{HostCommand, weather_turned};
use crate::booking::rules::{Booking, Status};
use crate::text::count;
use crate::ui::{Tone, notice};

/// More than these on one day are listed as one flag.
const MOST_CLASHES_APART: usize = 2;

#[component]
pub fn Alerts(DeskProps { desk }: &DeskProps) -> Html {
    let unreadable = desk.listing.unreadable.iter().map(|why| {
        notice(Tone::Trouble, format!("A booking on this day {why}. It has been left as it is, and keeps its tables."))
    });
    html! {
        <>
            { weather(desk) }
            { clashes(desk) }
            { unreadable.collect::<Html>() }
            <Requests desk={desk.clone()} />
            <DepositFlags desk={desk.clone()} />
            { stranded::view(desk) }
            if desk.listing.mail.is_failing { { failing_mail(desk) } }
        </>
    }
}

/// Several parties are seated inside together, which can succeed where one at a time would not.
fn weather(desk: &Desk) -> Html {
    let board = desk.board();
    let turned = board.bookings.iter().filter_map(|booking| Some((booking, weather_turned(booking, board.context)?)));
    let (outside, verdicts): (Vec<&Booking>, Vec<_>) = turned.unzip();
    let Some(verdict) = verdicts.first() else { return unknown_weather(desk) };
    let trouble = format!("The weather has turned: {verdict}.");
    if let [booking] = outside[..] {
        return alert(
            desk,
            booking,
            &trouble,
            "Move indoors",
            desk.sender(FloorCommand::new(HostCommand::MoveIndoors, &outside)),
        );
    }
    let command = HostCommand::BringIn(outside.iter().skip(1).map(|booking| booking.id.clone()).collect());
    let onclick = desk.sender::<MouseEvent>(FloorCommand::new(command, &outside));
    let all = html! {
        <button class="button primary" {onclick}>{ format!("Bring all {} parties in", outside.len()) }</button>
    };
    flag(trouble, [all].into_iter().chain(outside.iter().map(|booking| flag::opener(desk, booking))).collect())
}

fn unknown_weather(desk: &Desk) -> Html {
    let is_outside = |party: &&Booking| {
        let is_to_come = party.status.holds_tables() && party.sitting.span.end > desk.now;
        is_to_come && desk.venue.restaurant.area(&party.area).is_some_and(|area| area.outside)
    };
    match (&desk.weather.failure, desk.day().parties().filter(is_outside).count()) {
        (None, _) | (_, 0) => Html::default(),
        (Some(cause), parties) => notice(
            Tone::Info,
            format!("The weather is unknown, because {cause}. {} outside.", count(parties, "party is", "parties are")),
        ),
    }
}

fn failing_mail(desk: &Desk) -> Html {
    if !desk.is_owner() {
        return notice(Tone::Trouble, "Some mail is not going out. Please tell the owner.");
    }
    flag(
        "Some mail is not going out.".into(),
        vec![html! { <a class="button" href="#/host?view=settings">{ "See why" }</a> }],
    )
}

fn clashes(desk: &Desk) -> Html {
    let clashing: Vec<_> = desk.listing.bookings.iter().filter(|booking| booking.status == Status::Clash).collect();
    if clashing.len() > MOST_CLASHES_APART {
        let words = format!("{} bookings clash with others, and hold no table. Sort out:", clashing.len());
        return flag(words, clashing.iter().map(|booking| flag::opener(desk, booking)).collect());
    }
    let sort_out = |booking: &Booking| {
        let open = desk.opener(Modal::Details(booking.clone()));
        alert(desk, booking, "It clashes with another booking, and holds no table.", "Sort it out", open)
    };
    clashing.into_iter().map(sort_out).collect()
}

fn alert(desk: &Desk, booking: &Booking, trouble: &str, remedy: &'static str, onclick: Callback<MouseEvent>) -> Html {
    let words = format!("{}, {}. {trouble}", labels::title(booking), labels::outline(booking, desk.zone()));
    flag(words, vec![flag::button(remedy.into(), onclick)])
}
