//! The map: who is where, and where the quest leads. Tapping a room walks there.

use web::platform::page;
use yew::prelude::*;

use super::parts::{face, image_or, item_picture};
use super::seat::Seat;
use crate::rules::{Progress, Room, RoomId};

/// More faces than this would hide the room.
const MOST_FACES: usize = 3;

pub fn view(seat: &Seat) -> Html {
    let atlas = &seat.world.atlas;
    let size = |measure: fn(&Room) -> u32| atlas.rooms.iter().map(measure).max().unwrap_or(1);
    let (columns, rows) = (size(|room| room.column), size(|room| room.row));
    let path = |from: &Room, to: &Room| format!("M{} {}L{} {}", from.column, from.row, to.column, to.row);
    let paths = atlas.rooms.iter().flat_map(|room| room.exits.iter().map(move |&(_, to)| path(room, atlas.room(to))));
    let wants =
        seat.player().quest.wants.iter().map(|kind| (kind.name.as_str(), seat.world.progress(seat.me, &kind.name)));
    let leads: Vec<_> = wants
        .filter_map(|(name, progress)| match progress {
            Progress::Lying(room) => Some((name, room)),
            Progress::With(holder) => Some((name, seat.world[holder].room)),
            Progress::Held | Progress::Scarce => None,
        })
        .collect();
    html! {
        <section class="chart card" aria-label="Map">
            <div style={format!("--columns:{columns};--rows:{rows}")}>
                <svg viewBox={format!(".5 .5 {columns} {rows}")} preserveAspectRatio="none" aria-hidden="true">
                    <path d={paths.collect::<String>()} />
                </svg>
                <>{ for atlas.room_ids().map(|id| place(seat, id, &leads)) }</>
            </div>
        </section>
    }
}

fn place(seat: &Seat, id: RoomId, leads: &[(&str, RoomId)]) -> Html {
    let room = seat.world.atlas.room(id);
    let is_here = seat.player().room == id;
    let mut people: Vec<_> = seat.world.present_in(id).collect();
    people.sort_by_key(|&(player, _)| player != seat.me);
    let lead = leads.iter().find(|&&(_, room)| room == id).map(|&(name, _)| name);
    let mentions = people.iter().map(|(_, player)| player.name.as_str()).chain(lead);
    let label = mentions.fold(format!("Walk to {}", room.name), |label, name| format!("{label}, {name}"));
    let walker = seat.clone();
    let onclick = move |_| {
        let route = walker.world.atlas.route(walker.player().room, id).unwrap_or_default();
        let moves = route.iter().map(|way| format!("move {way}"));
        let lines = if is_here { vec!["look".into()] } else { moves.collect() };
        // On a phone the room is off the screen by now.
        let go = walker.commands(lines).reform(|()| page::focus(".trade .scene"));
        if is_here { go } else { walker.leaving(go) }.emit(());
    };
    html! {
        <button class="place" style={format!("grid-area:{}/{}", room.row, room.column)} aria-label={label}
            aria-current={is_here.then_some("location")} {onclick}>
            { image_or(&room.image, "map") }
            <span class="caption">{ &room.name }</span>
            <span class="faces">{ for people.iter().take(MOST_FACES).map(|(_, player)| face(player)) }</span>
            if let Some(name) = lead {
                <span class="badge">{ item_picture(name) }</span>
            }
        </button>
    }
}
