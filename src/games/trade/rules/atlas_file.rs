//! Reads `world.xml`.

use base::text::Problems;
use base::text::xml::value::{Parse, identifier, number, one_of, text};
use base::text::xml::{self, Element, Unique};
use kit::geometry::Compass;

use super::atlas::{Atlas, Room, RoomId, Trader};
use super::player::player_name;
use super::words::fold;

/// The map is at most this many rooms across and down.
const MAP_SIDE: u32 = 10;
const MOST_TRADERS: usize = 6;

impl Atlas {
    /// Reads the file, or lists everything that is wrong with it.
    pub fn read(bytes: &[u8]) -> Result<Self, Problems> {
        xml::read(bytes, "world", |root| {
            let mut elements = root.some_children("room", (MAP_SIDE * MAP_SIDE) as usize);
            let ids: Vec<_> = elements.iter_mut().map(|room| room.required("id", identifier)).collect();
            let mut unique = Unique::default();
            // Everything is read before anything is given up on, so that one run finds every mistake.
            let rooms = elements.iter_mut().zip(&ids).map(|(room, id)| read_room(room, id.clone(), &ids, &mut unique));
            let rooms: Vec<_> = rooms.collect();
            let traders = root.children("trader", MOST_TRADERS).into_iter();
            let traders = traders.filter_map(|trader| read_trader(trader, &ids, &mut unique)).collect();
            let atlas = Self { rooms: rooms.into_iter().collect::<Option<_>>()?, traders };
            atlas.report_cut_off(&elements);
            Some(atlas)
        })
    }

    fn report_cut_off(&self, elements: &[Element<'_>]) {
        for (id, element) in self.room_ids().zip(elements) {
            let room = &self.room(id).id;
            let start = &self.room(Self::START).id;
            if self.route(Self::START, id).is_none() {
                element.report(format!("no exits lead from the first room, {start}, to {room}"));
            } else if self.route(id, Self::START).is_none() {
                element.report(format!("no exits lead from {room} back to the first room, {start}"));
            }
        }
    }
}

fn room_id(ids: &[Option<String>]) -> impl Parse<RoomId> {
    move |value| {
        let place = ids.iter().position(|id| id.as_ref().is_some_and(|id| id.eq_ignore_ascii_case(value)));
        place.map(RoomId).ok_or_else(|| "the id of a <room>".to_owned())
    }
}

fn read_room(room: &mut Element<'_>, id: Option<String>, ids: &[Option<String>], unique: &mut Unique) -> Option<Room> {
    let id = id.inspect(|id| unique.claim(room, format!("room id {id}")));
    let place = room.required("column", number(1..=MAP_SIDE)).zip(room.required("row", number(1..=MAP_SIDE)));
    let place = place.inspect(|(column, row)| unique.claim(room, format!("place, column {column} of row {row}")));
    let name = room.required_child("name").and_then(|mut name| name.value(text));
    let [description, image, backdrop] = ["description", "image", "backdrop"].map(|child| room.child_text(child));
    let mut ways = Unique::default();
    let names = Compass::ALL.map(|way| (way.name(), way));
    let read_exit = |mut exit: Element<'_>| {
        let way = exit.required("direction", one_of(&names));
        way.inspect(|way| ways.claim(&exit, format!("exit to the {way}"))).zip(exit.required("to", room_id(ids)))
    };
    let exits: Vec<_> = room.children("exit", names.len()).into_iter().map(read_exit).collect();
    let ((column, row), exits) = (place?, exits.into_iter().collect::<Option<_>>()?);
    Some(Room { id: id?, name: name?, description, image, backdrop, column, row, exits })
}

fn read_trader(mut trader: Element<'_>, ids: &[Option<String>], unique: &mut Unique) -> Option<Trader> {
    let name =
        trader.required("name", player_name).inspect(|name| unique.claim(&trader, format!("trader {}", fold(name))));
    let room = trader.required("room", room_id(ids));
    let image = trader.child_text("image");
    Some(Trader { name: name?, image, room: room? })
}
