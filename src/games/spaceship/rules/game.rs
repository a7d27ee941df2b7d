//! One game, from Start to its last step.

use kit::geometry::Point;

use super::arrivals::Arrivals;
use super::{Enemy, Field, Length, Outcome, SECOND, Ship, Shot, Steering};

/// After the time is up, the last bursts fade for this long, which also gives busy fingers time to stop.
const FINALE_STEPS: u32 = SECOND;

/// All that decides a game, apart from the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    /// Decides where enemies appear.
    pub seed: u64,
    /// How long it lasts.
    pub length: Length,
    /// The size of the canvas.
    pub field: Field,
    /// A number of enemies to keep up at all times, to test a device. It is 0 in a real game.
    pub crowd: usize,
}

/// Something that a step brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The gun fired.
    Fired,
    /// A shot burst an enemy.
    Burst,
    /// An enemy touched the ship.
    Crashed,
    /// An enemy began to cross.
    SetOff,
    /// The clock came down to this many seconds.
    SecondsLeft(u32),
}

/// How an enemy came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It was shot, for a point.
    Burst,
    /// It touched the ship, and cost a point.
    Crash,
    /// The time ran out, and it popped for nothing.
    TimeUp,
}

/// What is seen for a moment where an enemy was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    /// What happened.
    pub ending: Ending,
    /// Where.
    pub at: Point,
    /// Steps since then.
    pub age: u32,
}

impl Effect {
    /// How many steps it lasts.
    pub const LIFE: u32 = 54;

    fn of(ending: Ending, enemy: &Enemy) -> Self {
        Self { ending, at: enemy.centre(), age: 0 }
    }
}

/// The state of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// What it started from.
    pub setup: Setup,
    /// The player's ship.
    pub ship: Ship,
    /// The enemies in sight.
    pub enemies: Vec<Enemy>,
    /// The shots in sight.
    pub shots: Vec<Shot>,
    /// The bursts and crashes that are still fading.
    pub effects: Vec<Effect>,
    arrivals: Arrivals,
    steps: u32,
    bursts: u32,
    crashes: u32,
}

impl Game {
    /// A game before its first step.
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            ship: Ship::at(setup.field.centre()),
            enemies: Vec::new(),
            shots: Vec::new(),
            effects: Vec::new(),
            arrivals: Arrivals::new(setup.seed),
            steps: 0,
            bursts: 0,
            crashes: 0,
        }
    }

    /// Steps since Start.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// What the clock shows. It reaches 0 only when the time is up.
    pub fn seconds_left(&self) -> u32 {
        self.setup.length.seconds().saturating_sub(self.steps / SECOND)
    }

    /// Whether the time is up and the finale has played.
    pub fn is_over(&self) -> bool {
        self.steps >= self.setup.length.seconds() * SECOND + FINALE_STEPS
    }

    /// The result so far.
    pub fn outcome(&self) -> Outcome {
        Outcome { bursts: self.bursts, crashes: self.crashes, arrivals: self.arrivals.count }
    }

    /// Moves the game on by 1/60 s, and says what happened.
    pub fn step(&mut self, steering: Steering) -> Vec<Event> {
        let mut events = Vec::new();
        let seconds_before = self.seconds_left();
        self.steps += 1;
        self.effects.iter_mut().for_each(|effect| effect.age += 1);
        self.effects.retain(|effect| effect.age < Effect::LIFE);
        if self.seconds_left() == 0 {
            self.clear_the_sky();
        } else {
            self.move_everything(steering, &mut events);
            self.settle_hits(&mut events);
            self.come_and_go();
        }
        if self.seconds_left() != seconds_before {
            events.push(Event::SecondsLeft(self.seconds_left()));
        }
        events
    }

    fn move_everything(&mut self, steering: Steering, events: &mut Vec<Event>) {
        self.ship.fly(steering.push, self.setup.field);
        if let Some(shot) = self.ship.work_gun(steering.fire) {
            self.shots.push(shot);
            events.push(Event::Fired);
        }
        self.shots.iter_mut().for_each(Shot::fly);
        self.enemies.iter_mut().for_each(|enemy| enemy.age += 1);
        events.extend(self.enemies.iter().any(Enemy::is_setting_off).then_some(Event::SetOff));
    }

    /// Shots go first: an enemy that is hit as it touches the ship counts for the player.
    fn settle_hits(&mut self, events: &mut Vec<Event>) {
        self.shots.retain(|shot| {
            let Some(index) = shot.first_hit(&self.enemies) else { return true };
            self.effects.push(Effect::of(Ending::Burst, &self.enemies.remove(index)));
            self.bursts += 1;
            events.push(Event::Burst);
            false
        });
        for enemy in self.enemies.extract_if(.., |enemy| self.ship.touches(enemy.centre(), enemy.radius())) {
            self.effects.push(Effect::of(Ending::Crash, &enemy));
            self.crashes += 1;
            events.push(Event::Crashed);
        }
    }

    fn come_and_go(&mut self) {
        let Setup { field, length, crowd, .. } = self.setup;
        self.shots.retain(|shot| field.shows(shot.motion.to, Shot::RADIUS));
        self.enemies.retain(|enemy| field.shows(enemy.centre(), enemy.radius()));
        let progress = f64::from(self.steps) / f64::from(length.seconds() * SECOND);
        self.enemies.extend(self.arrivals.step(progress, field, &self.ship));
        while self.enemies.len() < crowd {
            self.enemies.push(self.arrivals.extra(field, &self.ship));
        }
    }

    fn clear_the_sky(&mut self) {
        self.ship.fly(Point::default(), self.setup.field);
        self.shots.clear();
        self.effects.extend(self.enemies.drain(..).map(|enemy| Effect::of(Ending::TimeUp, &enemy)));
    }
}
