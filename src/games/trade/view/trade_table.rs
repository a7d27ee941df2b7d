//! An open trade, which takes the place of the room.

use web::ui::Icon;
use yew::prelude::*;

use super::caution::{Caution, illustrated, of_warning};
use super::parts::{SWAP, face, item_picture, picture, thing};
use super::seat::Seat;
use crate::rules::{Amount, Item, Refusal, Side, THE_TRADE, Trade, Warning};

pub fn view(seat: &Seat, trade: &Trade) -> Html {
    let mine = trade.side(seat.me);
    let theirs = trade.other(seat.me);
    let partner = &seat.world[theirs.player];
    let spare = partner.bag.iter().filter(|item| !theirs.items.contains(&item.id));
    let is_beside_me = seat.session.seats(&seat.world).contains(&theirs.player);
    let warnings = seat.world.warnings(seat.me);
    let send = |command: &str, item: &Item| seat.tap(format!("{command} {}", item.label()));
    let cancel = seat.tap(format!("cancel {} {THE_TRADE}", partner.name));
    html! {
        <section class="counter card" aria-label="Trade">
            <h2>{ picture("handshake") }{ format!("Trading with {}", partner.name) }</h2>
            <div class="pans">
                { pan(seat, mine, "You give".into(), "Take back", |item| send("remove", item)) }
                { SWAP.view() }
                { pan(seat, theirs, format!("{} gives", partner.name), "Turn down", |item| turn_down(seat, item)) }
            </div>
            <div class="spare">
                <span class="quiet">{ format!("{} also has", partner.name) }</span>
                <ul>{ for spare.map(|item| button(seat, item, "Ask for", send("ask", item))) }</ul>
            </div>
            <p class="advice">
                { warnings.iter().map(|warning| html! {
                    <strong>{ Icon::ALERT.view() }{ warning.to_string() }</strong>
                }).collect::<Html>() }
                <span>{ advice(seat, trade) }</span>
            </p>
            <div class="actions">
                <button
                    class="button yes"
                    aria-disabled={mine.is_confirmed.then_some("true")}
                    onclick={confirm(seat, &warnings)}
                >
                    { Icon::TICK.view() }{ "Confirm" }
                </button>
                <button class="button" onclick={cancel}>{ Icon::CLOSE.view() }{ "Cancel" }</button>
                if is_beside_me {
                    <button class="button" onclick={seat.pass_to(theirs.player)}>
                        { face(partner) }{ format!("Pass to {}", partner.name) }
                    </button>
                }
            </div>
        </section>
    }
}

fn confirm(seat: &Seat, warnings: &[Warning]) -> Callback<MouseEvent> {
    if warnings.is_empty() {
        return seat.tap("confirm");
    }
    let words = warnings.iter().map(of_warning).collect();
    let go_ahead = seat.commands(vec!["confirm".into()]);
    seat.tap_with(Caution { title: "Swap anyway?".into(), words, no: "Look again", yes: "Swap", go_ahead })
}

/// A child taps the thing that they want, so this tap asks before it does the opposite.
fn turn_down(seat: &Seat, item: &Item) -> Callback<MouseEvent> {
    let name = &item.kind.name;
    seat.tap_with(Caution {
        title: format!("Do you want {name}?"),
        words: illustrated(item_picture(name), "It is yours when you both confirm.".into()),
        no: "Yes, I want it",
        yes: "No, take it back",
        go_ahead: seat.commands(vec![format!("ask {}", item.label())]),
    })
}

fn pan(seat: &Seat, side: &Side, heading: String, does: &str, tap: impl Fn(&Item) -> Callback<MouseEvent>) -> Html {
    let items = seat.world.items_up(side);
    let worth: Amount = items.clone().map(|item| item.kind.price).sum();
    html! {
        <div class={classes!("pan", side.is_confirmed.then_some("agreed"))} role="group" aria-label={heading.clone()}>
            <h3>{ face(&seat.world[side.player]) }{ heading }</h3>
            <ul>{ for items.map(|item| button(seat, item, does, tap(item))) }</ul>
            <p>
                <span>{ worth.money() }</span>
                if side.is_confirmed {
                    <strong>{ Icon::TICK.view() }{ "Confirmed" }</strong>
                }
            </p>
        </div>
    }
}

fn button(seat: &Seat, Item { id, kind }: &Item, does: &str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <li key={*id}>
            <button class="thing" aria-label={format!("{does} {}", kind.name)} {onclick}>
                { thing(kind, seat.player()) }
            </button>
        </li>
    }
}

fn advice(seat: &Seat, trade: &Trade) -> String {
    let mine = trade.side(seat.me);
    let theirs = trade.other(seat.me);
    let partner = &seat.world[theirs.player];
    match seat.world.check_swap(trade) {
        Err(overflow @ Refusal::WouldOverflow(_)) => overflow.to_string(),
        _ if theirs.items.is_empty()
            && !partner.bag.is_empty()
            && (partner.is_computer() || !mine.items.is_empty()) =>
        {
            format!("Tap something that {} has, to ask for it.", partner.name)
        }
        _ if theirs.items.is_empty() && !mine.items.is_empty() => format!("{} has nothing to give.", partner.name),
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
