//! Where rooms, traders and items come from: the files, and the passing student.

use std::mem;
use std::ops::Range;

use kit::transcript::Voice;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::traders::STOCK;
use super::{Atlas, Catalogue, Kind, Millis, Player, Presence, RoomId, Source, World, same};

const BETWEEN_STUDENTS: Range<Millis> = 20_000..45_000;
/// The student passes by a room that holds this many items, so a world left open stays small.
const CROWDED: usize = 8;
/// A new list of items is shown off in every room that holds fewer than this.
const HEAPED: usize = 16;

impl World {
    pub(super) fn populate(&mut self) {
        self.hire_traders();
        for room in self.atlas.room_ids().chain(self.atlas.room_ids()).chain([Atlas::START; 2]) {
            self.drop_anything(room);
        }
        self.next_student = self.time + self.random.random_range(BETWEEN_STUDENTS);
    }

    pub(super) fn start_again(&mut self, now: Millis) {
        let new = Self::new(self.atlas.clone(), self.catalogue.clone(), now, self.random.random());
        *self = Self { revision: self.revision, source: self.source.clone(), ..new };
    }

    pub(super) fn furnish(&mut self, atlas: &Atlas, catalogue: &Catalogue) {
        if self.atlas != *atlas {
            self.rebuild(atlas.clone());
        }
        if self.source == Source::Site {
            self.catalogue = catalogue.clone();
        }
    }

    /// The items that exist stay. Some from the new list appear at once.
    pub(super) fn restock(&mut self, catalogue: &Catalogue, source: Source) {
        (self.catalogue, self.source) = (catalogue.clone(), source);
        for room in self.atlas.room_ids() {
            if self.floor(room).len() < HEAPED {
                self.drop_anything(room);
            }
        }
        self.players
            .iter_mut()
            .for_each(|player| player.tell(Voice::Good, "New things have turned up all over the map."));
    }

    pub(super) fn let_student_pass(&mut self) {
        if self.next_student > self.time {
            return;
        }
        self.next_student = self.time + self.random.random_range(BETWEEN_STUDENTS);
        let rooms: Vec<_> = self.atlas.room_ids().filter(|&room| self.floor(room).len() < CROWDED).collect();
        let Some(room) = self.pick(&rooms) else { return };
        let Some(name) = self.drop_anything(room) else { return };
        let news = format!("A passing student drops {name} in {}.", self.atlas.room(room).name);
        self.players.iter_mut().for_each(|player| player.tell(Voice::Quiet, &news));
    }

    /// Puts a new item in any room.
    pub(super) fn scatter(&mut self, kind: Kind) {
        let item = self.make(kind);
        let room = self.random.random_range(0..self.floors.len());
        self.floors[room].push(item);
    }

    fn drop_anything(&mut self, room: RoomId) -> Option<String> {
        let kind = self.any_kind()?;
        let name = kind.name.clone();
        let item = self.make(kind);
        self.floors[room.0].push(item);
        Some(name)
    }

    fn any_kind(&mut self) -> Option<Kind> {
        self.catalogue.0.choose(&mut self.random).cloned()
    }

    /// Takes up an edited map. Whoever and whatever was in a room that has gone moves to the first room.
    fn rebuild(&mut self, atlas: Atlas) {
        let old = mem::replace(&mut self.atlas, atlas);
        let new_place = |room: &super::Room| self.atlas.rooms.iter().position(|new| new.id == room.id);
        let moved: Vec<_> = old.rooms.iter().map(|room| new_place(room).map_or(Atlas::START, RoomId)).collect();
        let floors = mem::replace(&mut self.floors, vec![Vec::new(); self.atlas.rooms.len()]);
        floors.into_iter().zip(&moved).for_each(|(items, room)| self.floors[room.0].extend(items));
        self.players.iter_mut().for_each(|player| player.room = moved[player.room.0]);
        for trader in self.traders() {
            if !self.atlas.traders.iter().any(|listed| same(&listed.name, &self[trader].name)) {
                self.leave(trader, Presence::Away);
            }
        }
        self.hire_traders();
    }

    /// A trader is left out if a person has their name. A person has a quest, and a trader never does.
    fn hire_traders(&mut self) {
        for listed in self.atlas.traders.clone() {
            let known = self.named(&listed.name);
            let trader = known.unwrap_or_else(|| self.enrol(Player::new(listed.name, String::new(), listed.room)));
            if self[trader].quest.wants.is_empty() {
                self[trader].image = listed.image;
                self.schedule_turn(trader);
                while let Some(kind) = self.any_kind().filter(|_| self.slots_used(trader) < STOCK - 1) {
                    let item = self.make(kind);
                    self[trader].bag.push(item);
                }
            }
        }
    }
}
