//! Lines typed at Swingy's console, and by two players of Trading Post in turn.
#![no_main]

use std::sync::LazyLock;

use swingy::console::{Input, completions, perform};
use swingy::controller::Controller;
use swingy::store::Store;
use trade::rules::{Action, Atlas, BAG_LIMIT, Catalogue, Request, TabId, World};

const PLAYERS: [(&str, TabId); 2] = [("Ana", TabId(1)), ("Ben", TabId(2))];

static WORLD: LazyLock<World> = LazyLock::new(|| {
    let atlas = Atlas::read(include_bytes!("../../tests/fixtures/release-1/xml/world.xml")).unwrap();
    let (catalogue, _) = Catalogue::read(include_bytes!("../../static/trade/items.csv")).unwrap();
    let mut world = World::new(atlas, catalogue, 0, 1);
    for (name, tab) in PLAYERS {
        world.apply(&Request { tab, action: Action::Join { name: name.into(), image: String::new() } }, 0).unwrap();
    }
    world
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (mut world, mut controller, mut store) = (WORLD.clone(), Controller::new(1), Store::empty().unwrap());
    for (line, (name, tab)) in text.lines().take(40).zip(PLAYERS.into_iter().cycle()) {
        completions(&controller, line);
        if let Input::Command(command) = Input::read(&controller, line) {
            assert!(!perform(&mut controller, &mut store, command).is_empty());
        }
        let player = world.named(name).unwrap();
        world.completions(player, line);
        let action = Action::Line { player: name.into(), text: line.into(), seen: world.revision };
        let _ = world.apply(&Request { tab, action }, 0);
        assert!(world.slots_used(player) <= BAG_LIMIT);
    }
});
