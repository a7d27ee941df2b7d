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

fn alert(desk: &Desk, booking: &Booking, trouble: &str, remedy: &'static str, onclick: Callback<MouseEvent>) -> Html {
    let content = html! {
        <div class="actions spread">
            <p><strong>{ list::title(booking) }</strong>{ format!(", {}. {trouble}", list::outline(booking, desk.zone())) }</p>
            <button class="button" {onclick}>{ remedy }</button>
        </div>
    };
    notice(Tone::Trouble, content)
}
