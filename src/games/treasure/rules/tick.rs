//! What happened on one tick, as lines for the logs and as words.

use kit::geometry::Point;

use super::{Kind, Piece, Tomb};

/// What she did before stepping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// She ate the sandwich with this index.
    Ate(usize),
    /// She fired.
    Fired,
}

/// What she stepped towards, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The nearest zombie, because she has the energy.
    Zombie,
    /// The nearest zombie, because there is nothing left to eat.
    ZombieWhileHungry,
    /// The nearest sandwich, because her energy is low.
    Sandwich,
    /// The treasure, because no zombie is left.
    Treasure,
}

/// A shot's move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// Where it got to.
    pub at: Point,
    /// The index of the zombie that it removed, if it arrived.
    pub hit: Option<usize>,
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Chase: she met a zombie.
    MetZombie,
    /// Chase: she wanted a zombie, and there is none.
    NoZombie,
    /// Chase: she wanted a sandwich, and there is none.
    NoSandwich,
    /// Hunt: she reached the treasure.
    Success,
    /// Hunt: zombies are left, and no energy.
    Exhausted,
}

impl Ending {
    /// The reason, as a sentence.
    pub fn reason(self) -> &'static str {
        match self {
            Self::MetZombie => "She met a zombie, which took 3 energy and ended the chase.",
            Self::NoZombie => "She has energy for a chase, but there is no zombie to walk to.",
            Self::NoSandwich => "Her energy is under 3, and there is no sandwich to walk to.",
            Self::Success => "No zombie is left, and she has reached the treasure.",
            Self::Exhausted => "Her energy is under 3, with zombies left and no sandwich to eat.",
        }
    }
}

/// One of the texts that a run writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Log {
    /// `x,y,energy` for each tick. A hunt's ends with its result line.
    Trace,
    /// `x,y` of the player.
    Path,
    /// `x,y` of each shot, from its starting point.
    Shots,
}

/// All that one tick did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tick {
    /// Where she stood as it began: the position that is printed and logged.
    pub from: Point,
    /// Where she stands after it.
    pub to: Point,
    /// Her energy after it.
    pub energy: i32,
    /// What she did first.
    pub deed: Option<Deed>,
    /// Why she stepped, and towards what place. She does not on the last tick.
    pub step: Option<(Aim, Point)>,
    /// The shot that flew.
    pub shot: Option<Shot>,
    /// Set on the last tick.
    pub ending: Option<Ending>,
}

impl Tick {
    /// The line that a hunt ends with, if this tick ended one.
    pub fn result(&self) -> Option<String> {
        match self.ending? {
            Ending::Success => Some(format!("{},success!", self.energy)),
            Ending::Exhausted => Some(self.energy.to_string()),
            Ending::MetZombie | Ending::NoZombie | Ending::NoSandwich => None,
        }
    }

    /// The lines that this tick adds to a log.
    pub fn lines(&self, log: Log) -> impl Iterator<Item = String> + use<> {
        let lines = match log {
            Log::Trace => [self.result().or_else(|| Some(format!("{},{}", self.from, self.energy))), None],
            Log::Path => [self.result().is_none().then(|| self.from.to_string()), None],
            Log::Shots => [
                (self.deed == Some(Deed::Fired)).then(|| self.from.to_string()),
                self.shot.map(|shot| shot.at.to_string()),
            ],
        };
        lines.into_iter().flatten()
    }

    /// What disappeared.
    pub fn removed(&self) -> impl Iterator<Item = Piece> + use<> {
        let eaten = match self.deed {
            Some(Deed::Ate(index)) => Some(Piece { kind: Kind::Sandwich, index }),
            _ => None,
        };
        eaten.into_iter().chain(self.shot.and_then(|shot| shot.hit).map(|index| Piece { kind: Kind::Zombie, index }))
    }

    /// What she is doing and why, in one line.
    pub fn story(&self) -> &'static str {
        let Some((aim, _)) = self.step else { return self.ending.map_or("", Ending::reason) };
        match (self.deed, self.shot.and_then(|shot| shot.hit), aim) {
            (Some(Deed::Ate(_)), ..) => "She eats the sandwich that she has met, and gains 5 energy.",
            (Some(Deed::Fired), ..) => "She fires, because a zombie is closer than 150. It costs 3 energy.",
            (_, Some(_), _) => "Her shot reaches its zombie, and both disappear.",
            (.., Aim::Zombie) => "She walks to the nearest zombie, because her energy is 3 or more.",
            (.., Aim::ZombieWhileHungry) => "She walks to the nearest zombie, because no sandwich is left.",
            (.., Aim::Sandwich) => "She walks to the nearest sandwich, because her energy is under 3.",
            (.., Aim::Treasure) => "She walks to the treasure, because no zombie is left.",
        }
    }
}

impl Tomb {
    /// The first line of a trace, which is her place and energy as they were read. It is `None` if the first tick
    /// prints just that, as it does unless she starts within reach of something.
    pub fn opening_line(&self, first: &Tick) -> Option<String> {
        (first.energy != self.energy || first.result().is_some()).then(|| format!("{},{}", self.player, self.energy))
    }
}
