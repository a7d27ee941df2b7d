//! The rooms, and the ways between them.

use std::collections::VecDeque;

use kit::geometry::Compass;
use serde::{Deserialize, Serialize};

/// A room's place in [`Atlas::rooms`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomId(pub usize);

/// Everything in `world.xml`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Atlas {
    /// The rooms. Each can be reached from every other.
    pub rooms: Vec<Room>,
    /// The computer's players.
    pub traders: Vec<Trader>,
}

/// A place to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Its name in the file, by which it is known again after an edit.
    pub id: String,
    /// Its name on the page.
    pub name: String,
    /// What `look` says.
    pub description: String,
    /// The address of its landmark's picture, which may be empty.
    pub image: String,
    /// The address of the scenery behind it, which may be empty.
    pub backdrop: String,
    /// Its column on the map, from 1.
    pub column: u32,
    /// Its row on the map, from 1.
    pub row: u32,
    /// Where each way out leads.
    pub exits: Vec<(Compass, RoomId)>,
}

/// A player whom the computer plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trader {
    /// One word.
    pub name: String,
    /// The address of their picture, which may be empty.
    pub image: String,
    /// Where they begin.
    pub room: RoomId,
}

impl Atlas {
    /// Where a new player arrives: the first room of the file.
    pub const START: RoomId = RoomId(0);

    /// A room.
    pub fn room(&self, id: RoomId) -> &Room {
        &self.rooms[id.0]
    }

    /// The id of every room.
    pub fn room_ids(&self) -> impl Iterator<Item = RoomId> + use<> {
        (0..self.rooms.len()).map(RoomId)
    }

    /// A shortest walk between two rooms.
    pub fn route(&self, from: RoomId, to: RoomId) -> Option<Vec<Compass>> {
        let mut seen = vec![false; self.rooms.len()];
        let mut queue = VecDeque::from([(from, Vec::new())]);
        while let Some((room, walk)) = queue.pop_front() {
            if room == to {
                return Some(walk);
            }
            if !std::mem::replace(&mut seen[room.0], true) {
                queue.extend(self.room(room).exits.iter().map(|&(way, next)| (next, [&walk[..], &[way]].concat())));
            }
        }
        None
    }
}
