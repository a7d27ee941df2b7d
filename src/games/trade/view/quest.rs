//! The three things to collect, each with a picture of where to get it.

use web::ui::Icon;
use yew::prelude::*;

use super::parts::{SWAP, face, image_or, item_picture, picture};
use super::seat::Seat;
use crate::rules::{Kind, Progress};

pub fn view(seat: &Seat) -> Html {
    html! {
        <section class="quest card" aria-label="Quest">
            <h2>{ picture("star") }<span>{ "Collect" }</span></h2>
            <ul>{ for seat.player().quest.wants.iter().map(|kind| want(seat, kind)) }</ul>
        </section>
    }
}

fn want(seat: &Seat, Kind { name, .. }: &Kind) -> Html {
    let world = &seat.world;
    let progress = seat.world.progress(seat.me, name);
    let (sign, words) = match progress {
        Progress::Held => (Icon::TICK.view(), "Got it".into()),
        Progress::Lying(room) => (image_or(&world.atlas.room(room).image, "map"), world.atlas.room(room).name.clone()),
        Progress::With(holder) => (face(&world[holder]), format!("Trade with {}", world[holder].name)),
        Progress::Scarce => (SWAP.view(), "Trade for it".into()),
    };
    html! {
        <li class={classes!((progress == Progress::Held).then_some("got"))}>
            <span class="goal">{ item_picture(name) }<span class="badge">{ sign }</span></span>
            <strong>{ name }</strong>
            <span class="quiet">{ words }</span>
        </li>
    }
}
