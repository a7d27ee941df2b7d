//! What needs the host's attention, above every view: the weather, requests, money, mail, and bookings with no place.

use base::t;
use base::versioned::Unreadable;
use booking::board::weather_turned;
use booking::host::{HostCommand, Placing};
use booking::{Booking, Status, Stranded};
use web::store::Book;
use web::ui::{Tone, notice};
use wording::prelude::*;
use yew::prelude::*;

use super::backup_flag::BackupFlag;
use super::deposit::DepositFlags;
use super::flag::flag;
use super::live::use_flagged;
use super::{Desk, needs_table, requests, stranded};
use crate::state::{FloorCommand, labels};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    /// Whether the view that restores and imports is on show. Either may flag bookings on any day.
    pub may_import: bool,
}

#[component]
pub fn Alerts(Props { desk, may_import }: &Props) -> Html {
    let is_flagged = |booking: &&Booking| {
        matches!(booking.status, Status::Requested | Status::Clash)
            || Stranded::of(booking, &desk.venue.restaurant, desk.now).is_some()
    };
    let mut flagged: Vec<_> = desk.listing.bookings.iter().filter(is_flagged).collect();
    let coming = use_flagged(desk, (flagged.len(), *may_import));
    let others = coming.bookings.iter().filter(|booking| booking.sitting.date != desk.date).filter(is_flagged);
    flagged.extend(others.filter(|booking| desk.floor_of(booking) != desk.date));
    let unreadable = desk.listing.unreadable.iter().map(|why| {
        let words = match why {
            Unreadable::Newer => t!("A booking on this day was saved by a newer version of this site. \
                 It has been left as it is, and keeps its tables."),
            Unreadable::Damaged => {
                t!("A booking on this day is damaged. It has been left as it is, and keeps its tables.")
            }
        };
        notice(Tone::Trouble, words)
    });
    html! {
        <>
            { weather(desk) }
            { still_seated(desk) }
            { needs_table::view(desk, &flagged) }
            { unreadable.collect::<Html>() }
            { requests::view(desk, &flagged) }
            <DepositFlags desk={desk.clone()} />
            { stranded::view(desk, &flagged) }
            if desk.listing.mail.is_failing { { failing_mail(desk) } }
            if let Book::Device(store) = desk.book { <BackupFlag desk={desk.clone()} {store} /> }
        </>
    }
}

/// Several parties are seated inside together, which can succeed where one at a time would not.
fn weather(desk: &Desk) -> Html {
    let board = desk.board();
    let turned = board.bookings.iter().filter_map(|booking| Some((booking, weather_turned(booking, board.context)?)));
    let (outside, verdicts): (Vec<&Booking>, Vec<_>) = turned.unzip();
    let Some(verdict) = verdicts.first() else { return unknown_weather(desk) };
    let trouble = t!("The weather has turned: {reason}.", reason = verdict.in_words());
    if let [booking] = outside[..] {
        return alert(
            desk,
            booking,
            &trouble,
            t!("Move indoors"),
            desk.sender(FloorCommand::new(HostCommand::MoveIndoors, &outside)),
        );
    }
    let command = HostCommand::BringIn(outside.iter().skip(1).map(|booking| booking.id.clone()).collect());
    let onclick = desk.sender::<MouseEvent>(FloorCommand::new(command, &outside));
    let words = match outside.len() {
        2 => t!("Bring both parties in").into(),
        count => t!("Bring {count} party in" | "Bring all {count} parties in", count),
    };
    let all = html! { <button class="button primary" {onclick}>{ words }</button> };
    flag(trouble, [all].into_iter().chain(outside.iter().map(|booking| super::flag::opener(desk, booking))).collect())
}

fn unknown_weather(desk: &Desk) -> Html {
    let is_outside = |party: &&Booking| {
        party.is_here_or_coming(desk.now) && desk.venue.restaurant.area(&party.area).is_some_and(|area| area.outside)
    };
    match (&desk.weather.failure, desk.day().parties().chain(desk.carried_over()).filter(is_outside).count()) {
        (None, _) | (_, 0) => Html::default(),
        (Some(cause), parties) => notice(
            Tone::Info,
            t!(
                "The weather is unknown, because {cause}. {count} party is outside."
                    | "The weather is unknown, because {cause}. {count} parties are outside.",
                count = parties,
                cause = cause.in_words()
            ),
        ),
    }
}

fn failing_mail(desk: &Desk) -> Html {
    if !desk.is_owner() {
        return notice(Tone::Trouble, t!("Some mail is not going out. Please tell the owner."));
    }
    flag(
        t!("Some mail is not going out.").into(),
        vec![html! { <a class="button" href="#/host?view=settings">{ t!("See why") }</a> }],
    )
}

/// Yesterday's parties keep their tables until they are cleared, which this does with one press.
fn still_seated(desk: &Desk) -> Html {
    let seated = desk.carried_over().iter().filter(|booking| booking.status == Status::Arrived);
    let cleared: Vec<_> = seated.map(|booking| Placing::of(booking).marked(Status::Left)).collect();
    if cleared.is_empty() {
        return Html::default();
    }
    let words = t!(
        "{count} party from yesterday is still seated." | "{count} parties from yesterday are still seated.",
        count = cleared.len()
    );
    let onclick = desk.sender::<MouseEvent>(FloorCommand::placing(cleared, &[], &desk.listing));
    notice(
        Tone::Info,
        html! {
            <div class="flag"><p>{ words }</p>{ super::flag::button(t!("They have all left").into(), onclick) }</div>
        },
    )
}

fn alert(desk: &Desk, booking: &Booking, trouble: &str, remedy: &'static str, onclick: Callback<MouseEvent>) -> Html {
    let words = format!("{}, {}. {trouble}", labels::title(booking), labels::outline(booking, desk.zone()));
    flag(words, vec![super::flag::button(remedy.into(), onclick)])
}
