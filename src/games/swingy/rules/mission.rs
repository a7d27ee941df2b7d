//! A mission: an island, its villains, and what the hero has seen of them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use garde::Validate;
use kit::geometry::Compass;
use rand::{RngExt, SeedableRng};

use super::{Artifact, Dice, Level, Square, Villain, require};

/// What covers a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// Open ground, where a villain shows.
    Meadow,
    /// Trees, which hide a villain until the hero walks in.
    Woods,
    /// The border. Reaching it wins the mission.
    Beach,
}

/// What the hero knows of a square. Views draw this, and so cannot give a secret away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// Nobody is there.
    Clear,
    /// A villain is there.
    Villain(Villain),
    /// Woods that the hero has not been into.
    Hidden,
    /// Too far away to tell.
    Mist,
}

/// What the mission waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Validate)]
pub enum Stage {
    /// A step.
    Walking,
    /// Fight or run. The villain is on the hero's square.
    Meeting {
        /// Where running leads.
        #[garde(skip)]
        came_from: Square,
    },
    /// Keep or leave.
    Choosing(#[garde(dive)] Artifact),
}

/// A mission in progress.
#[derive(Clone, Debug, PartialEq, Eq, Validate)]
pub struct Mission {
    /// The hero's level when it began, which fixes its size.
    #[garde(dive)]
    pub level: Level,
    /// The seed of its terrain.
    #[garde(skip)]
    pub landscape: u64,
    /// Where the hero is.
    #[garde(custom(|at, _| self.all_inland([at])))]
    pub position: Square,
    /// What it waits for.
    #[garde(dive, custom(|_, _| self.stage_fits_the_map()))]
    pub stage: Stage,
    /// The villains who are still unbeaten.
    #[garde(custom(|_, _| self.villains_are_sound()))]
    pub villains: BTreeMap<Square, Villain>,
    /// Every square that the hero has stood on.
    #[garde(custom(|trail, _| self.all_inland(trail)))]
    pub trail: BTreeSet<Square>,
}

impl Mission {
    pub(super) fn new(level: Level, dice: &mut Dice) -> Self {
        let side = level.map_side();
        let position = Square { x: side / 2, y: side / 2 };
        let villains = BTreeMap::new();
        let trail = BTreeSet::from([position]);
        let mut mission = Self { level, landscape: dice.random(), position, stage: Stage::Walking, villains, trail };
        for square in (0..side).flat_map(|x| (0..side).map(move |y| Square { x, y })) {
            let in_hundred = match mission.terrain(square) {
                Terrain::Meadow => 30,
                Terrain::Woods => 50,
                Terrain::Beach => 0,
            };
            if square != position && dice.random_ratio(in_hundred, 100) {
                mission.villains.insert(square, Villain::random(level, dice));
            }
        }
        mission
    }

    /// How many squares each side has.
    pub fn side(&self) -> i32 {
        self.level.map_side()
    }

    /// The steps from a square to the nearest border.
    pub fn steps_to_beach(&self, Square { x, y }: Square) -> i32 {
        x.min(y).min((self.side() - 1).saturating_sub(x.max(y)))
    }

    /// The steps from the hero to the border, going straight.
    pub fn steps_going(&self, direction: Compass) -> i32 {
        let (Square { x, y }, last) = (self.position, self.side() - 1);
        match direction {
            Compass::North => y,
            Compass::East => last - x,
            Compass::South => last - y,
            Compass::West => x,
        }
    }

    /// What covers a square. Woods line the beach, so no way out is known to be safe.
    pub fn terrain(&self, square: Square) -> Terrain {
        match self.steps_to_beach(square) {
            ..=0 => Terrain::Beach,
            1 => Terrain::Woods,
            steps if steps < self.side() / 2 && self.pattern(square).is_multiple_of(3) => Terrain::Woods,
            _ => Terrain::Meadow,
        }
    }

    /// A number that is always the same for a square of this island, and unlike its neighbours'.
    pub fn pattern(&self, Square { x, y }: Square) -> u32 {
        Dice::seed_from_u64(self.landscape ^ ((x as u64) << 32 | y as u64)).random()
    }

    /// What is known of a square by a hero who sees `reach` squares from wherever they have been.
    pub fn sight(&self, square: Square, reach: i32) -> Sight {
        let column = |x| Square { x, y: square.y - reach }..=Square { x, y: square.y + reach };
        let is_seen = || (square.x - reach..=square.x + reach).any(|x| self.trail.range(column(x)).next().is_some());
        match self.terrain(square) {
            Terrain::Beach => Sight::Clear,
            _ if !is_seen() => Sight::Mist,
            Terrain::Woods if !self.trail.contains(&square) => Sight::Hidden,
            _ => self.villains.get(&square).copied().map_or(Sight::Clear, Sight::Villain),
        }
    }

    /// The villain whom the hero has run into, if any.
    pub fn foe(&self) -> Option<Villain> {
        self.villains.get(&self.position).copied()
    }

    /// The columns and rows of a window on the map, as nearly centred on the hero as fits.
    pub fn window(&self, width: i32, height: i32) -> (Range<i32>, Range<i32>) {
        let around = |centre: i32, length: i32| {
            let length = length.min(self.side());
            let first = (centre - length / 2).clamp(0, self.side() - length);
            first..first + length
        };
        (around(self.position.x, width), around(self.position.y, height))
    }

    fn all_inland<'a>(&self, squares: impl IntoIterator<Item = &'a Square>) -> garde::Result {
        let stray = squares.into_iter().find(|&&square| self.steps_to_beach(square) <= 0);
        stray.map_or(Ok(()), |Square { x, y }| require(false, format_args!("{x}, {y} is not inside the map")))
    }

    fn villains_are_sound(&self) -> garde::Result {
        self.all_inland(self.villains.keys())?;
        let mut reports = self.villains.values().map(Validate::validate);
        reports.try_for_each(|report| report.or_else(|report| require(false, report.to_string().trim())))
    }

    fn stage_fits_the_map(&self) -> garde::Result {
        let Stage::Meeting { came_from } = self.stage else {
            return require(self.foe().is_none(), "a villain is on the hero's square");
        };
        require(self.foe().is_some(), "there is no villain to meet")?;
        let is_beside = Compass::ALL.iter().any(|&way| self.position.step(way) == came_from);
        require(is_beside && !self.villains.contains_key(&came_from), "there is no free square to run to")?;
        self.all_inland([&came_from])
    }
}
