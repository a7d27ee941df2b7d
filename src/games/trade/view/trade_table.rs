//! An open trade, which takes the place of the room.

use yew::prelude::*;

use super::parts::{SWAP, face, picture, thing};
use super::seat::Seat;
use crate::games::trade::rules::{Amount, Item, Refusal, Side, Trade};
use crate::ui::Icon;

pub fn view(seat: &Seat, trade: &Trade) -> Html {
    let (mine, theirs) = (trade.side(seat.me), trade.other(seat.me));
    let partner = &seat.world[theirs.player];
    let spare = partner.bag.iter().filter(|item| !theirs.items.contains(&item.id));
    let is_beside_me = seat.session.seats(&seat.world).contains(&theirs.player);
    html! {
        <section class="counter card" aria-label="Trade">
            <h2>{ picture("handshake") }{ format!("Trading with {}", partner.name) }</h2>
            <div class="pans">
                { pan(seat, mine, "You give".into(), "remove", "Take back") }
                { SWAP.view() }
                { pan(seat, theirs, format!("{} gives", partner.name), "ask", "Turn down") }
            </div>
            <div class="spare">
                <span class="quiet">{ format!("{} also has", partner.name) }</span>
                <ul>{ for spare.map(|item| button(seat, item, "ask", "Ask for")) }</ul>
            </div>
            <p>{ advice(seat, trade) }</p>
            <div class="actions">
                <button class="button yes" aria-disabled={mine.is_confirmed.then_some("true")} onclick={seat.tap("confirm")}>
                    { Icon::TICK.view() }{ "Confirm" }
                </button>
                <button class="button" onclick={seat.tap("cancel")}>{ Icon::CLOSE.view() }{ "Cancel" }</button>
                if is_beside_me {
                    <button class="button" onclick={seat.pass_to(theirs.player)}>{ face(partner) }{ format!("Pass to {}", partner.name) }</button>
                }
            </div>
        </section>
    }
}

fn pan(seat: &Seat, side: &Side, heading: String, command: &str, does: &str) -> Html {
    let items = seat.world.items_up(side);
    let worth: Amount = items.clone().map(|item| item.kind.price).sum();
    html! {
        <div class={classes!("pan", side.is_confirmed.then_some("agreed"))} role="group" aria-label={heading.clone()}>
            <h3>{ face(&seat.world[side.player]) }{ heading }</h3>
            <ul>{ for items.map(|item| button(seat, item, command, does)) }</ul>
            <p>
                <span>{ worth.money() }</span>
                if side.is_confirmed {
                    <strong>{ Icon::TICK.view() }{ "Confirmed" }</strong>
                }
            </p>
        </div>
    }
}

fn button(seat: &Seat, Item { id, kind }: &Item, command: &str, does: &str) -> Html {
    html! {
        <li key={*id}>
            <button class="thing" aria-label={format!("{does} {}", kind.name)} onclick={seat.tap(format!("{command} {}", kind.name))}>
                { thing(kind, seat.player()) }
            </button>
        </li>
    }
}

fn advice(seat: &Seat, trade: &Trade) -> String {
    let (mine, theirs) = (trade.side(seat.me), trade.other(seat.me));
    let partner = &seat.world[theirs.player];
    match seat.world.check_swap(trade) {
        Err(overflow @ Refusal::WouldOverflow(_)) => overflow.to_string(),
        _ if theirs.is_confirmed => format!("{} agrees. Confirm to swap!", partner.name),
        _ if partner.is_computer() && seat.player().bag.len() == mine.items.len() => {
            format!("{} wants more than you have. Cancel, and pick something up.", partner.name)
        }
        _ if mine.items.is_empty() => "Tap something in your inventory to put it up.".into(),
        _ if partner.is_computer() => format!("{} would like a little more.", partner.name),
        _ if mine.is_confirmed => format!("Waiting for {} to confirm…", partner.name),
        _ => "Confirm when you are happy with both sides.".into(),
    }
}
