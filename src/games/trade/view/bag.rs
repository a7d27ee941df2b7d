//! The inventory: ten slots. A tap puts an item up in a trade, or else asks what to do with it.

use kit::geometry::Direction;
use kit::platform::input::Cover;
use kit::ui::{arrow, use_fresh_press};
use web::ui::{Dialog, Icon, Tone, notice, setter};
use yew::prelude::*;

use super::parts::{SORT, face, item_picture, picture, thing};
use super::seat::Seat;
use crate::rules::{BAG_LIMIT, Item, Kind, Offer};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub seat: Seat,
}

#[component]
pub fn Bag(Props { seat }: &Props) -> Html {
    let chosen = use_state(|| None);
    let choose = setter(&chosen);
    use_fresh_press(*chosen, Cover::Spot);
    let bag = &seat.player().bag;
    let used = seat.world.slots_used(seat.me);
    let held = bag.iter().map(|item| slot(seat, item, &choose));
    let offered = seat.world.offers_from(seat.me).map(|offer| kept_slot(seat, offer));
    let free = (used..BAG_LIMIT).map(|place| html! { <li key={format!("free {place}")} aria-hidden="true" /> });
    html! {
        <section class="bag card" aria-label="Inventory">
            <h2>
                { picture("backpack") }
                <span class="title">{ "Inventory" }</span>
                <span class="quiet">{ format!("{used} of {BAG_LIMIT}") }</span>
            </h2>
            <button class="button" onclick={seat.tap("sort")}>{ SORT.view() }{ "Sort" }</button>
            <ul>{ for held.chain(offered).chain(free) }</ul>
            if let Some(item) = bag.iter().find(|item| Some(item.id) == *chosen) {
                { choices(seat, item, choose.reform(|()| None)) }
            }
        </section>
    }
}

fn slot(seat: &Seat, item: &Item, choose: &Callback<Option<u64>>) -> Html {
    let &Item { id, ref kind } = item;
    let side = seat.world.trade_of(seat.me).filter(|trade| trade.is_open).map(|trade| trade.side(seat.me));
    let is_up = side.map(|side| side.items.contains(&id));
    let onclick = match is_up {
        Some(true) => seat.tap(format!("remove {}", item.label())),
        Some(false) => seat.tap(format!("add {}", item.label())),
        None => choose.reform(move |_| Some(id)),
    };
    let is_asked_for = side.and_then(|side| side.asked_for.as_ref()).is_some_and(|words| item.is_called(words));
    html! {
        <li key={id}>
            <button class={classes!("thing", is_asked_for.then_some("asked-for"))} title={facts(kind)}
                aria-pressed={is_up.map(|is_up| is_up.to_string())} {onclick}>
                { thing(kind, seat.player()) }
            </button>
        </li>
    }
}

fn kept_slot(seat: &Seat, Offer { to, item, .. }: &Offer) -> Html {
    html! {
        <li key={format!("kept {}", item.id)} class="thing kept">
            { item_picture(&item.kind.name) }
            <span class="caption">{ "On offer" }</span>
            <span class="badge">{ face(&seat.world[*to]) }</span>
        </li>
    }
}

fn facts(Kind { weight, price, .. }: &Kind) -> String {
    format!("Weight {weight}, price {}", price.money())
}

fn choices(seat: &Seat, item: &Item, on_close: Callback<()>) -> Html {
    let kind = &item.kind;
    let choice = |sign: Html, words: String, line: String| {
        let send = seat.tap(line);
        let on_close = on_close.clone();
        let onclick = move |event| {
            send.emit(event);
            on_close.emit(());
        };
        html! { <button class="button" {onclick}>{ sign }{ words }</button> }
    };
    let others = seat.world.present_in(seat.player().room).filter(|&(id, _)| id != seat.me);
    let offers = others.map(|(_, other)| {
        let sign = html! { <>{ picture("gift") }{ face(other) }</> };
        choice(sign, format!("Offer to {}", other.name), format!("offer {} {}", other.name, item.label()))
    });
    html! {
        <Dialog title={kind.name.clone()} on_close={&on_close}>
            <p class="close-up">{ item_picture(&kind.name) }{ facts(kind) }</p>
            if let Some(warning) = seat.world.warning_about(seat.me, item) {
                { notice(Tone::Trouble, warning.to_string()) }
            }
            <div class="item-choices">
                { choice(arrow(Direction::Down).view(), "Drop".into(), format!("drop {}", item.label())) }
                <>{ for offers }</>
                <button class="button" onclick={on_close.reform(drop)}>{ Icon::CLOSE.view() }{ "Keep" }</button>
            </div>
        </Dialog>
    }
}
