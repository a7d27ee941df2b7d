//! The room: its scenery, its people, what lies there and the ways out.

use kit::geometry::Compass;
use kit::ui::arrow;
use yew::prelude::*;

use super::parts::{SWAP, face, image_or, item_picture, thing};
use super::seat::Seat;
use crate::rules::{Item, Player, PlayerId, Room};

pub fn view(seat: &Seat) -> Html {
    let world = &seat.world;
    let here = seat.player().room;
    let room = world.atlas.room(here);
    let others = world.present_in(here).filter(|&(id, _)| id != seat.me);
    html! {
        <section class="scene" aria-label="Room" tabindex="-1">
            <div class="backdrop">{ image_or(&room.backdrop, "scenery/meadow") }</div>
            <h2>{ &room.name }</h2>
            <div class="landmark"><span key={here.0}>{ image_or(&room.image, "map") }</span></div>
            <ul class="people" aria-label="People here">
                <li class="person me">{ face(seat.player()) }<span class="caption">{ "You" }</span></li>
                { for others.map(|(id, other)| person(seat, id, other)) }
            </ul>
            <ul class="floor" aria-label="Items here">
                { for world.floor(here).iter().map(|item| lying(seat, item)) }
            </ul>
            <>{ for Compass::ALL.map(|way| exit(seat, room, way)) }</>
        </section>
    }
}

fn person(seat: &Seat, id: PlayerId, other: &Player) -> Html {
    let wanted = seat.player().quest.to_trade_for().filter(|name| other.holds(name));
    let is_busy = seat.world.trade_of(id).is_some();
    html! {
        <li>
            <button
                class="person"
                aria-label={format!("Trade with {}", other.name)}
                onclick={seat.tap(format!("r_trade {}", other.name))}
            >
                { face(other) }
                <span class="caption">{ &other.name }</span>
                if is_busy {
                    <span class="bubble">{ SWAP.view() }</span>
                } else if let Some(name) = wanted {
                    <span class="bubble">{ item_picture(name) }</span>
                }
            </button>
        </li>
    }
}

fn lying(seat: &Seat, item: &Item) -> Html {
    let Item { id, kind } = item;
    html! {
        <li key={*id}>
            <button
                class="thing"
                aria-label={format!("Pick up {}", kind.name)}
                onclick={seat.tap(format!("pickup {}", item.label()))}
            >
                { thing(kind, seat.player()) }
            </button>
        </li>
    }
}

/// All four are always drawn, so that the keyboard's focus stays put from room to room.
fn exit(seat: &Seat, room: &Room, way: Compass) -> Html {
    let beyond = room.exits.iter().find(|&&(exit, _)| exit == way).map(|&(_, to)| seat.world.atlas.room(to));
    let label = beyond.map_or(format!("No way {way}"), |beyond| format!("Move {way} to {}", beyond.name));
    html! {
        <button
            class={classes!("exit", way.name())}
            aria-label={label}
            aria-disabled={beyond.is_none().then_some("true")}
            onclick={walk(seat, way).reform(drop)}
        >
            { arrow(way).view() }
            if let Some(beyond) = beyond {
                { image_or(&beyond.image, "map") }
            }
        </button>
    }
}

/// Something that takes one step. Walking into a wall ends no deal, so it needs no question.
pub fn walk(seat: &Seat, way: Compass) -> Callback<()> {
    let step = seat.commands(vec![format!("move {way}")]);
    let is_open = seat.world.atlas.room(seat.player().room).exits.iter().any(|&(exit, _)| exit == way);
    if is_open { seat.leaving(step) } else { step }
}
