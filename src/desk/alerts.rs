//! What needs the host's attention: parties outside in bad weather, and bookings with no table.

use yew::prelude::*;

use super::{Desk, Panel, list};
use crate::booking::rules::desk::{HostCommand, weather_turned};
use crate::booking::rules::{Booking, Context, Status};
use crate::booking::store::Listing;
use crate::ui::{Tone, notice};

pub fn view(desk: &Desk, listing: &Listing, context: Context<'_>) -> Html {
    let turned = listing.bookings.iter().filter_map(|booking| {
        let verdict = weather_turned(booking, context)?;
        let (mover, id) = (desk.clone(), booking.id.clone());
        let onclick =
            Callback::from(move |_| mover.command(id.clone(), HostCommand::MoveIndoors, mover.announce.clone()));
        Some(alert(desk, booking, &format!("The weather has turned: {verdict}."), "Move indoors", onclick))
    });
    let outside: Vec<_> =
        listing.bookings.iter().filter(|booking| weather_turned(booking, context).is_some()).collect();
    let turned = bring_in(desk, &outside).into_iter().chain(turned);
    let sort_out = |booking: &Booking, trouble: &str| {
        alert(desk, booking, trouble, "Sort it out", desk.opener(Panel::Details(booking.clone())))
    };
    let clashing = listing
        .bookings
        .iter()
        .filter(|booking| booking.status == Status::Clash)
        .map(|booking| sort_out(booking, "It clashes with another booking, and holds no table."));
    let unreadable = listing.unreadable.iter().map(|why| {
        notice(Tone::Trouble, format!("A booking on this day {why}. It has been left as it is, and keeps its tables."))
    });
    turned.chain(clashing).chain(unreadable).collect()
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
