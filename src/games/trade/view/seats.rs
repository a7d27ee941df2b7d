//! The bar of this screen's players, by which it is passed from one to another.

use base::text::count;
use web::ui::Icon;
use yew::prelude::*;

use super::parts::{DOOR, FRIENDS, face, picture};
use super::seat::Seat;
use crate::rules::PlayerId;

pub fn view(seat: &Seat, on_add_player: &Callback<()>, on_invite: Option<&Callback<()>>) -> Html {
    let players = seat.session.seats(&seat.world).into_iter().map(|id| player(seat, id));
    html! {
        <div class="seats">
            <h1>{ "Trading Post" }</h1>
            <div role="group" aria-label="Players on this screen">{ for players }</div>
            if let Some(on_invite) = on_invite {
                <button
                    class="button round"
                    aria-label="Invite friends"
                    title="Invite friends"
                    onclick={on_invite.reform(drop)}
                >
                    { FRIENDS.view() }
                </button>
            }
            <button
                class="button round"
                aria-label="Add a player"
                title="Add a player"
                onclick={on_add_player.reform(drop)}
            >
                { Icon::PLUS.view() }
            </button>
            <button class="button round" aria-label="Quit" title="Quit" onclick={seat.tap_to_leave("quit")}>
                { DOOR.view() }
            </button>
        </div>
    }
}

fn player(seat: &Seat, id: PlayerId) -> Html {
    let world = &seat.world;
    let is_active = id == seat.me;
    let name = &world[id].name;
    let stars = world[id].stars;
    let is_asked = world.offers.iter().any(|offer| offer.to == id) || world.trade_of(id).is_some();
    let is_called = is_asked && !is_active;
    let label =
        format!("{name}, {}{}", count(stars as usize, "star", "stars"), if is_called { ", is needed" } else { "" });
    html! {
        <button class="button seat" aria-pressed={is_active.to_string()} aria-label={label} onclick={seat.pass_to(id)}>
            { face(&world[id]) }
            <span class="who">{ name }</span>
            <span class="stars">{ picture("star") }{ stars }</span>
            if is_called {
                <span class="badge call">{ "!" }</span>
            }
        </button>
    }
}
