//! What needs the host's attention: requests, parties outside in bad weather, and bookings that have lost their place.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::{Desk, Panel, list};
use crate::booking::rules::desk::{HostCommand, Stranded, weather_turned};
use crate::booking::rules::{Booking, Context, Status};
use crate::booking::store::{Listing, Query};
use crate::text::count;
use crate::time::{Date, Instant};
use crate::ui::{Loading, Tone, notice, use_loaded};

pub fn view(desk: &Desk, listing: &Listing, context: Context<'_>) -> Html {
    let turned = listing.bookings.iter().filter_map(|booking| {
        let verdict = weather_turned(booking, context)?;
        let (mover, id) = (desk.clone(), booking.id.clone());
        let onclick =
            Callback::from(move |_| mover.command(id.clone(), HostCommand::MoveIndoors, mover.announce.clone()));
        Some(alert(desk, booking, &format!("The weather has turned: {verdict}."), "Move indoors", onclick))
    });
    let outside: Vec<_> = listing.bookings.iter().filter(|booking| weather_turned(booking, context).is_some()).collect();
    let turned = bring_in(desk, &outside).into_iter().chain(turned);
    let sort_out = |booking: &Booking, trouble: &str| {
        alert(desk, booking, trouble, "Sort it out", desk.opener(Panel::Details(booking.clone())))
    };
    let clashing = listing
        .bookings
        .iter()
        .filter(|booking| booking.status == Status::Clash)
        .map(|booking| sort_out(booking, "It clashes with another booking, and holds no table."));
    let requests = requests(listing, context).map(|booking| {
        let words = format!("A party of {} asks for {}, and waits for an answer.", booking.guests, booking.area_name);
        alert(desk, booking, &words, "Answer", desk.opener(Panel::Details(booking.clone())))
    });
    let stranded = stranded(listing, context).map(|(booking, why)| sort_out(booking, &why.to_string()));
    let unreadable = listing.unreadable.iter().map(|why| {
        notice(Tone::Trouble, format!("A booking on this day {why}. It has been left as it is, and keeps its tables."))
    });
    turned.chain(requests).chain(clashing).chain(stranded).chain(unreadable).collect()
}

/// The requests that still wait for an answer.
fn requests<'a>(listing: &'a Listing, context: Context<'a>) -> impl Iterator<Item = &'a Booking> {
    listing.bookings.iter().filter(move |booking| booking.status == Status::Requested && booking.is_open(context.now))
}

/// How many of a listing's bookings would be pointed out from another day.
pub fn pending(listing: &Listing, context: Context<'_>) -> usize {
    stranded(listing, context).count() + requests(listing, context).count()
}

/// The bookings that the owner's edits have left without their place.
fn stranded<'a>(listing: &'a Listing, context: Context<'a>) -> impl Iterator<Item = (&'a Booking, Stranded)> {
    listing
        .bookings
        .iter()
        .filter_map(move |booking| Some((booking, Stranded::of(booking, &context.venue.restaurant, context.now)?)))
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    /// The day on show, which has its own alerts.
    pub date: Date,
    pub now: Instant,
    /// How many of those it has. The other days are looked at again when that changes.
    pub pending_here: usize,
    pub show_day: Callback<Date>,
}

/// The other coming days that have requests or such bookings, which the host might not open until it is too late.
#[component]
pub fn PendingElsewhere(Props { desk, date, now, pending_here, show_day }: &Props) -> Html {
    let takes_requests = desk.venue.restaurant.areas.iter().any(|area| area.by_request);
    let look_every_seconds = if takes_requests { 60 } else { 600 };
    let looker = desk.clone();
    let coming = use_loaded((now.0 / look_every_seconds, *pending_here), |_| async move {
        // The day's own list says so if the book cannot be read.
        looker.clone().list(Query::From(looker.context().first_open_date())).await.ok()
    });
    let Loading::Done(Some(coming)) = &*coming else { return Html::default() };
    let row = |bookings: Vec<&Booking>, one: &str, many: &str| {
        let days = bookings.iter().map(|booking| booking.sitting.date).filter(|day| day != date);
        let total = days.clone().count();
        let buttons = BTreeSet::from_iter(days).into_iter().map(
            |day| html! { <button class="button" onclick={show_day.reform(move |_| day)}>{ day.long() }</button> },
        );
        let content = html! { <div class="actions"><p>{ count(total, one, many) }</p><>{ for buttons }</></div> };
        html! { if total > 0 { { notice(Tone::Trouble, content) } } }
    };
    let waiting = row(
        requests(coming, desk.context()).collect(),
        "request on another day waits for an answer:",
        "requests on other days wait for an answer:",
    );
    let misfits = row(
        stranded(coming, desk.context()).map(|(booking, _)| booking).collect(),
        "booking on another day no longer fits the floor plan or the hours:",
        "bookings on other days no longer fit the floor plan or the hours:",
    );
    html! { <>{ waiting }{ misfits }</> }
}

/// Several parties are seated inside together, which can succeed where one at a time would not.
fn bring_in(desk: &Desk, outside: &[&Booking]) -> Option<Html> {
    let [first, others @ ..] = outside else { return None };
    let command = HostCommand::BringIn(others.iter().map(|booking| booking.id.clone()).collect());
    let id = first.id.clone();
    let desk = desk.clone();
    let onclick = move |_| desk.command(id.clone(), command.clone(), desk.announce.clone());
    let button = html! { <button class="button primary" {onclick}>{ format!("Bring all {} parties in", outside.len()) }</button> };
    (!others.is_empty()).then(|| html! { <div class="actions">{ button }</div> })
}

fn alert(desk: &Desk, booking: &Booking, trouble: &str, remedy: &'static str, onclick: Callback<MouseEvent>) -> Html {
    let content = html! {
        <div class="actions spread">
            <p><strong>{ list::title(booking) }</strong>{ format!(", {}. {trouble}", list::outline(booking, desk.zone())) }</p>
            <button class="button" {onclick}>{ remedy }</button>
        </div>
    };
    notice(Tone::Trouble, content)
}
