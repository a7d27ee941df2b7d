//! Random runs of Trading Post, and what must hold after every step, over any link.

use std::collections::BTreeSet;

use proptest::prelude::*;
use trade::rules::*;

/// How many items each of the people starts with.
pub const CARRIED: [usize; 4] = [2, 7, 9, 10];
pub const PEOPLE: [&str; 4] = ["Ana", "Ben", "Cy", "Di"];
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
pub enum Step {
    Line(usize, &'static str, usize),
    Noise(usize, String),
    Wait(Millis),
    Quit(usize),
    Disconnect(usize),
    Return(usize),
    Reload,
}

pub fn step() -> impl Strategy<Value = Step> {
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

pub fn fill_in(world: &World, me: PlayerId, template: &str, pick: usize) -> String {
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

/// The id of every item in the world, each of which must be in one place only.
fn census(world: &World) -> BTreeSet<u64> {
    let bags = world.players.iter().flat_map(|player| &player.bag);
    let mut ids = BTreeSet::new();
    for item in world.floors.iter().flatten().chain(bags).chain(world.offers.iter().map(|offer| &offer.item)) {
        assert!(ids.insert(item.id), "doubled: {item:?}");
    }
    ids
}

pub fn check(world: &World) {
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
    for trade in world.trades.iter().filter(|trade| trade.is_open) {
        let is_trading = |offer: &Offer| trade.players().iter().any(|player| [offer.from, offer.to].contains(player));
        assert!(!world.offers.iter().any(is_trading), "an offer stands during a trade");
    }
    for side in world.trades.iter().flat_map(|trade| &trade.sides) {
        assert_eq!(world.items_up(side).count(), side.items.len(), "something is put up that is not held");
    }
}
