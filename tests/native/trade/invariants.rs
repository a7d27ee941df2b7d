//! What holds after any run of commands, lapses and disconnects.

use std::collections::BTreeSet;

use hoa_hari::trade::rules::*;
use hoa_hari::versioned;
use proptest::prelude::*;

use super::table::{Table, small_atlas};
use crate::harness::seeded;

const PEOPLE: [&str; 4] = ["Ana", "Ben", "Cy", "Di"];
/// Weighted towards deals. P is another player, H an item held, F one on the floor and T one of the partner's.
const LINES: &[&str] = &[
    "pickup F",
    "pickup F",
    "pickup F",
    "drop H",
    "offer P H",
    "offer P H",
    "r_trade P",
    "r_trade P",
    "accept",
    "accept",
    "accept",
    "accept P",
    "reject",
    "add H",
    "add H",
    "add H",
    "remove H",
    "ask T",
    "confirm",
    "confirm",
    "confirm",
    "confirm",
    "cancel",
    "west",
    "west",
    "east",
    "finish",
    "sort price desc",
];

#[derive(Clone, Debug)]
enum Step {
    Line(usize, &'static str, usize),
    Noise(usize, String),
    Wait(Millis),
    Quit(usize),
    Disconnect(usize),
    Return(usize),
    Reload,
}

fn step() -> impl Strategy<Value = Step> {
    let who = || 0..PEOPLE.len();
    prop_oneof![
        120 => (who(), prop::sample::select(LINES), 0..60_usize).prop_map(|(who, line, pick)| Step::Line(who, line, pick)),
        2 => (who(), ".{0,30}").prop_map(|(who, text)| Step::Noise(who, text)),
        4 => (0..70_000_u64).prop_map(Step::Wait),
        1 => who().prop_map(Step::Quit),
        2 => who().prop_map(Step::Disconnect),
        12 => who().prop_map(Step::Return),
        1 => Just(Step::Reload),
    ]
}

fn fill_in(world: &World, me: PlayerId, template: &str, pick: usize) -> String {
    let one_of =
        |items: &[Item]| items.get(pick % items.len().max(1)).map_or("ghost".into(), |item| item.kind.name.clone());
    let word = |word: &str| match word {
        "P" => world.players[pick % world.players.len()].name.clone(),
        "H" => one_of(&world[me].bag),
        "F" => one_of(world.floor(world[me].room)),
        "T" => one_of(world.trade_of(me).map_or(&[], |trade| &world[trade.other(me).player].bag)),
        plain => plain.into(),
    };
    template.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

fn take(table: &mut Table, step: &Step) {
    let tab = |who: usize| TabId(who as u64 + 1);
    // Refusals are part of the test: the checks must hold after them too.
    let _ = match *step {
        Step::Line(who, template, pick) => {
            table.send(PEOPLE[who], &fill_in(&table.world, table.id(PEOPLE[who]), template, pick))
        }
        Step::Noise(who, ref text) => table.send(PEOPLE[who], text),
        Step::Quit(who) => table.send(PEOPLE[who], "quit"),
        Step::Disconnect(who) => table.act(TabId(99), Action::Disconnect(tab(who))),
        Step::Return(who) => table.join(tab(who), PEOPLE[who]),
        Step::Wait(time) => return table.wait(time),
        Step::Reload => return assert_eq!(World::decode(&versioned::encode(&table.world)).as_ref(), Ok(&table.world)),
    };
}

/// The id of every item in the world, each of which must be in one place only.
fn census(world: &World) -> BTreeSet<u64> {
    let bags = world.players.iter().flat_map(|player| &player.bag);
    let mut ids = BTreeSet::new();
    for item in world.floors.iter().flatten().chain(bags).chain(world.offers.iter().map(|offer| &offer.item)) {
        assert!(ids.insert(item.id), "doubled: {item:?}");
    }
    ids
}

fn check(world: &World) {
    let handed_in: u64 = world.players.iter().map(|player| u64::from(player.stars) * 3).sum();
    assert_eq!(census(world).len() as u64 + handed_in, world.items_made, "an item was lost");
    for (id, player) in world.everyone() {
        assert!(player.bag.len() + world.offers_from(id).count() <= 10, "{} is overloaded", player.name);
        assert!(world.trades.iter().filter(|trade| trade.players().contains(&id)).count() <= 1);
    }
    for [one, other] in
        world.offers.iter().map(|offer| [offer.from, offer.to]).chain(world.trades.iter().map(Trade::players))
    {
        assert!(
            one != other
                && world[one].room == world[other].room
                && world[one].is_present()
                && world[other].is_present()
        );
    }
    for side in world.trades.iter().flat_map(|trade| &trade.sides) {
        assert_eq!(world.items_up(side).count(), side.items.len(), "something is put up that is not held");
    }
}

/// Plays the steps from nearly full bags, and returns everything that anyone was told.
fn play(seed: u64, steps: &[Step]) -> String {
    let atlas = small_atlas(r#"<trader name="Polly" room="hall"/>"#);
    let (mut table, mut story) = (Table::of(atlas, Catalogue::built_in(), seed, &PEOPLE), String::new());
    for (name, carried) in PEOPLE.into_iter().zip([2, 7, 9, 10]) {
        Catalogue::built_in().0.into_iter().take(carried).for_each(|kind| table.give_kind(name, kind));
    }
    for step in steps {
        let told = PEOPLE.map(|name| table.player(name).told);
        take(&mut table, step);
        check(&table.world);
        let news = PEOPLE.into_iter().zip(told).flat_map(|(name, told)| table.player(name).told_since(told));
        story.extend(news.map(|line| line.text.as_str()));
    }
    table.wait(IDLE_LAPSE);
    check(&table.world);
    assert!(table.world.trades.is_empty() && table.world.offers.is_empty(), "someone is stuck");
    story
}

#[test]
fn no_item_is_lost_or_doubled_no_bag_overflows_and_nobody_stays_stuck() {
    let stories = std::cell::RefCell::new(String::new());
    proptest!(seeded(96), |(seed: u64, steps in prop::collection::vec(step(), 100..300))| {
        stories.borrow_mut().push_str(&play(seed, &steps));
    });
    // The runs must reach the cases that matter, or they would prove little.
    for words in
        ["Swapped!", "You accept", "has lapsed", "is cancelled", "is full", "more than 10", "is busy", "confirm again"]
    {
        assert!(stories.borrow().contains(words), "no run came to: {words}");
    }
}
