//! What needs the host's attention: parties outside in bad weather, and bookings that have lost their place.

use std::collections::BTreeMap;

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
    let sort_out = |booking: &Booking, trouble: &str| {
        alert(desk, booking, trouble, "Sort it out", desk.opener(Panel::Details(booking.clone())))
    };
    let clashing = listing
        .bookings
        .iter()
        .filter(|booking| booking.status == Status::Clash)
        .map(|booking| sort_out(booking, "It clashes with another booking, and holds no table."));
    let stranded = stranded(listing, context).map(|(booking, why)| sort_out(booking, &why.to_string()));
    let unreadable = listing.unreadable.iter().map(|why| {
        notice(Tone::Trouble, format!("A booking on this day {why}. It has been left as it is, and keeps its tables."))
    });
    turned.chain(clashing).chain(stranded).chain(unreadable).collect()
}

/// The bookings that the owner's edits have left without their place.
pub fn stranded<'a>(listing: &'a Listing, context: Context<'a>) -> impl Iterator<Item = (&'a Booking, Stranded)> {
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
    pub stranded_here: usize,
    pub show_day: Callback<Date>,
}

/// The other coming days that have such bookings, which the host might not open until it is too late.
#[component]
pub fn StrandedElsewhere(Props { desk, date, now, stranded_here, show_day }: &Props) -> Html {
    const LOOK_EVERY_SECONDS: i64 = 600;
    let looker = desk.clone();
    let days = use_loaded((now.0 / LOOK_EVERY_SECONDS, *stranded_here), |_| async move {
        let mut days = BTreeMap::<Date, usize>::new();
        // The day's own list says so if the book cannot be read.
        if let Ok(coming) = looker.clone().list(Query::From(looker.context().first_open_date())).await {
            stranded(&coming, looker.context())
                .for_each(|(booking, _)| *days.entry(booking.sitting.date).or_default() += 1);
        }
        days
    });
    let Loading::Done(days) = &*days else { return Html::default() };
    let others = days.iter().filter(|(day, _)| *day != date);
    let total: usize = others.clone().map(|(_, bookings)| bookings).sum();
    let buttons = others.map(
        |(&day, _)| html! { <button class="button" onclick={show_day.reform(move |_| day)}>{ day.long() }</button> },
    );
    let words = format!(
        "{} the floor plan or the hours:",
        count(total, "booking on another day no longer fits", "bookings on other days no longer fit")
    );
    html! { if total > 0 { { notice(Tone::Trouble, html! { <div class="actions"><p>{ words }</p><>{ for buttons }</></div> }) } } }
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
