//! The game's property test, over two copies of the service, with sockets that drop and a copy that is killed.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};
use trade::rules::*;

use super::phone::Phone;
use super::steps::{CARRIED, PEOPLE, Step, check, fill_in, step};
use super::{Backstage, TWO_ROOMS, another_copy, make_world, start};
use crate::harness::{Service, sql};

const RUNS: u64 = 4;
/// Chance seldom gets as far as a swap, so each run opens with two across the copies. A socket drops during the second.
const OPENING: [Step; 12] = [
    Step::Line(0, "r_trade Ben", 0),
    Step::Line(1, "accept", 0),
    Step::Line(1, "add H", 3),
    Step::Line(0, "add H", 0),
    Step::Line(0, "confirm", 0),
    Step::Line(1, "look", 0),
    Step::Line(1, "confirm", 0),
    Step::Line(0, "r_trade Ben", 0),
    Step::Line(1, "accept", 0),
    Step::Line(0, "add H", 0),
    Step::Line(0, "confirm", 0),
    Step::Disconnect(1),
];

struct Run<'a> {
    /// Even players use the first, and odd players the second.
    copies: &'a mut [Service; 2],
    backstage: Backstage,
    id: String,
    phones: [Option<Phone>; 4],
    story: String,
}

impl Run<'_> {
    async fn come_back(&mut self, who: usize) {
        self.phones[who] = Some(Phone::join(&self.copies[who % 2], &self.id, PEOPLE[who]).await);
    }

    async fn send(&mut self, who: usize, text: &str) {
        let Some(phone) = &mut self.phones[who] else { return };
        let told = phone.player().told;
        // Refusals are part of the test. A phone that has been left alone for long is dropped, as one that sleeps is.
        let outcome = phone.send(phone.line(text)).await;
        self.story.extend(phone.player().told_since(told).map(|line| line.text.as_str()));
        if outcome.is_err() {
            self.phones[who] = None;
        }
    }

    /// Moves the world's last reading of the clock back, so that its next finds that time has passed.
    async fn wait(&mut self, time: Millis) {
        self.backstage
            .edit(|world| world["device_time"] = (world["device_time"].as_u64().unwrap() - time).into())
            .await;
    }

    async fn take(&mut self, step: &Step, world: &World) {
        let filled = |who: usize, template, pick| fill_in(world, world.named(PEOPLE[who]).unwrap(), template, pick);
        match *step {
            Step::Line(who, template, pick) => self.send(who, &filled(who, template, pick)).await,
            Step::Noise(who, ref text) => self.send(who, text).await,
            Step::Quit(who) => self.send(who, "quit").await,
            Step::Wait(time) => self.wait(time).await,
            Step::Disconnect(who) => {
                let is_trading = world.trade_of(world.named(PEOPLE[who]).unwrap()).is_some();
                self.send(who, "look").await;
                if let Some(phone) = self.phones[who].take() {
                    phone.drop_while_sending(&filled(who, if is_trading { "confirm" } else { "offer P H" }, 1)).await;
                }
            }
            Step::Return(who) if self.phones[who].as_ref().is_some_and(|phone| phone.player().is_present()) => {}
            Step::Return(who) => self.come_back(who).await,
            Step::Reload => {
                self.copies[1].process.kill().unwrap();
                self.copies[1] = another_copy(&self.copies[0]).await;
                self.story.push_str("A copy was killed.");
                self.come_back(1).await;
                self.come_back(3).await;
            }
        }
    }

    /// Plays the steps from a seeded world and nearly full bags.
    async fn play(&mut self, seed: u64, steps: &[Step]) {
        let now = jiff::Timestamp::now().as_millisecond().unsigned_abs();
        let seeded = World::new(Atlas::read(TWO_ROOMS.as_bytes()).unwrap(), Catalogue::built_in(), now, seed);
        self.backstage.edit(|world| *world = json!(seeded)).await;
        for who in 0..PEOPLE.len() {
            self.come_back(who).await;
        }
        self.backstage.edit(fill_bags).await;
        for step in OPENING.iter().chain(steps) {
            let world = self.backstage.world().await;
            check(&world);
            self.take(step, &world).await;
            self.phones.iter().flatten().for_each(|phone| check(&phone.client.world()));
        }
        for who in 0..PEOPLE.len() {
            self.come_back(who).await;
        }
        let stored = self.backstage.world().await;
        check(&stored);
        assert!(stored.trades.is_empty() && stored.offers.is_empty(), "a deal outlived a reconnection");
        for phone in self.phones.iter_mut().flatten() {
            phone.sees(|world| world.revision >= stored.revision).await;
            assert_eq!(phone.player().bag, stored[stored.named(phone.name).unwrap()].bag);
        }
    }
}

fn fill_bags(stored: &mut Value) {
    let mut world: World = serde_json::from_value(stored.clone()).unwrap();
    for (name, carried) in PEOPLE.into_iter().zip(CARRIED) {
        let player = world.named(name).unwrap();
        world[player].bag = Catalogue::built_in().0.into_iter().take(carried).map(|kind| world.make(kind)).collect();
    }
    *stored = json!(world);
}

#[tokio::test]
async fn no_item_is_lost_or_doubled_whatever_drops() {
    let first = start(&[]).await;
    let second = another_copy(&first).await;
    let mut copies = [first, second];
    let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(2027), ..Config::default() });
    let mut story = String::new();
    for seed in 0..RUNS {
        sql(&copies[0].database, "DELETE FROM trade_worlds").await.unwrap();
        let id = make_world(&copies[0]).await;
        let backstage = Backstage::of(&copies[0]).await;
        let steps = prop::collection::vec(step(), 250).new_tree(&mut runner).unwrap().current();
        let mut run = Run { copies: &mut copies, backstage, id, phones: Default::default(), story };
        run.play(seed, &steps).await;
        story = run.story;
    }
    // The runs must reach the cases that matter, or they would prove little.
    for words in ["Swapped!", "You accept", "is cancelled", "has left", "A copy was killed."] {
        assert!(story.contains(words), "no run came to: {words}");
    }
}
