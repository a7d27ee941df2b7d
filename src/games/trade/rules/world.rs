//! The whole state of a game, and the questions that can be asked of it.

use std::ops::{Index, IndexMut};

use base::versioned::{self, Unreadable, Versioned};
use kit::transcript::Voice;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{Atlas, BAG_LIMIT, Catalogue, Item, Kind, Millis, Offer, Player, PlayerId, RoomId, Source, Trade, words};

/// Everything that the players share.
///
/// Every item is in exactly one place: on a floor, in a bag or in an offer. A trade only points
/// at items, which stay in their bags until the swap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    /// Rises with every request, so that the later of two copies is known.
    pub revision: u64,
    /// The rooms.
    pub atlas: Atlas,
    /// The kinds of item that can turn up.
    pub catalogue: Catalogue,
    /// Where the catalogue came from.
    pub source: Source,
    /// What lies in each room.
    pub floors: Vec<Vec<Item>>,
    /// Everyone who has ever joined.
    pub players: Vec<Player>,
    /// The offers that wait for an answer, oldest first.
    pub offers: Vec<Offer>,
    /// The trades that are asked for or open.
    pub trades: Vec<Trade>,
    /// How many items have been made.
    pub items_made: u64,
    /// The world's own time. Unlike a device's clock, it never runs backwards.
    pub(super) time: Millis,
    /// What the device's clock said at `time`.
    pub(super) device_time: Millis,
    pub(super) next_student: Millis,
    pub(super) random: Xoshiro256PlusPlus,
}

impl Versioned for World {
    const VERSION: u32 = 1;
}

impl World {
    /// A new world, with items scattered and the computer traders in place.
    pub fn new(atlas: Atlas, catalogue: Catalogue, now: Millis, seed: u64) -> Self {
        let mut world = Self {
            revision: 0,
            floors: vec![Vec::new(); atlas.rooms.len()],
            atlas,
            catalogue,
            source: Source::Site,
            players: Vec::new(),
            offers: Vec::new(),
            trades: Vec::new(),
            items_made: 0,
            time: 0,
            device_time: now,
            next_student: 0,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
        };
        world.populate();
        world
    }

    /// Reads a stored world. One that refers to a room or a player that it lacks is damaged.
    pub fn decode(stored: &str) -> Result<Self, Unreadable> {
        versioned::decode::<Self>(stored)?.checked()
    }

    pub(crate) fn checked(self) -> Result<Self, Unreadable> {
        let exits = self.atlas.rooms.iter().flat_map(|room| &room.exits).map(|&(_, to)| to);
        let homes = self.atlas.traders.iter().map(|trader| trader.room);
        let mut rooms = exits.chain(homes).chain(self.players.iter().map(|player| player.room)).chain([Atlas::START]);
        let offering = self.offers.iter().map(|offer| [offer.from, offer.to]);
        let mut dealers = offering.chain(self.trades.iter().map(Trade::players)).flatten();
        let is_sound = self.floors.len() == self.atlas.rooms.len()
            && rooms.all(|room| room.0 < self.floors.len())
            && dealers.all(|player| player.0 < self.players.len());
        drop((rooms, dealers));
        if is_sound { Ok(self) } else { Err(Unreadable::Damaged) }
    }

    /// The world's time when the device's clock says `now`.
    pub fn time_at(&self, now: Millis) -> Millis {
        self.time.saturating_add(now.saturating_sub(self.device_time))
    }

    /// Everyone who has ever joined.
    pub fn everyone(&self) -> impl DoubleEndedIterator<Item = (PlayerId, &Player)> + Clone {
        self.players.iter().enumerate().map(|(place, player)| (PlayerId(place), player))
    }

    /// Everyone who is in the game now.
    pub fn present(&self) -> impl Iterator<Item = (PlayerId, &Player)> + Clone {
        self.everyone().filter(|(_, player)| player.is_present())
    }

    /// Everyone who is in a room now.
    pub fn present_in(&self, room: RoomId) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.present().filter(move |(_, player)| player.room == room)
    }

    /// The player of a name, in any letter case.
    pub fn named(&self, name: &str) -> Option<PlayerId> {
        words::find(name, self.players.iter().map(|player| player.name.as_str())).ok().map(PlayerId)
    }

    /// What lies in a room.
    pub fn floor(&self, room: RoomId) -> &[Item] {
        &self.floors[room.0]
    }

    /// The slots that a player is using. An item on offer keeps its slot.
    pub fn slots_used(&self, player: PlayerId) -> usize {
        self[player].bag.len() + self.offers_from(player).count()
    }

    pub(super) fn has_free_slot(&self, player: PlayerId) -> bool {
        self.slots_used(player) < BAG_LIMIT
    }

    /// A new item, for the caller to put somewhere.
    pub fn make(&mut self, kind: Kind) -> Item {
        self.items_made += 1;
        Item { id: self.items_made, kind }
    }

    pub(super) fn pick<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        choices.choose(&mut self.random).cloned()
    }

    /// Tells everyone in a room, except those who have been told in other words.
    pub(super) fn tell_room(&mut self, room: RoomId, except: &[PlayerId], text: &str) {
        for (place, player) in self.players.iter_mut().enumerate() {
            if player.room == room && !except.contains(&PlayerId(place)) {
                player.tell(Voice::Quiet, text);
            }
        }
    }

    /// Tells a player "You drop Kite." and the rest of the room "Tui drops Kite."
    pub(super) fn narrate(&mut self, actor: PlayerId, verb: &str, rest: &str) {
        self[actor].tell(Voice::Quiet, format!("You {verb} {rest}"));
        self.tell_room(self[actor].room, &[actor], &format!("{} {verb}s {rest}", self[actor].name));
    }

    pub(super) fn names<const N: usize>(&self, players: [PlayerId; N]) -> [String; N] {
        players.map(|player| self[player].name.clone())
    }
}

impl Index<PlayerId> for World {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.players[id.0]
    }
}

impl IndexMut<PlayerId> for World {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.players[id.0]
    }
}
