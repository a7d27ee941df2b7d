//! Messages between two devices and the service in a world of Trading Post, one on each line.
#![no_main]

use std::sync::LazyLock;

use base::versioned;
use trade::link::wire::{ToDevice, ToService};
use trade::link::{Hosted, News, Remote, Visit};
use trade::rules::{Atlas, BAG_LIMIT, Catalogue, TabId, World};

static WORLD: LazyLock<World> = LazyLock::new(|| {
    let atlas = Atlas::read(include_bytes!("../../tests/fixtures/release-1/xml/world.xml")).unwrap();
    World::new(atlas, Catalogue::built_in(), 0, 1)
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut hosted = Hosted::new(WORLD.clone());
    let device = Remote::new("world", "key");
    let mut now = 0;
    for (line, tab) in text.lines().take(40).zip([TabId(1), TabId(2)].into_iter().cycle()) {
        let visit = Visit { tab, number: 1 };
        now += line.len() as u64 * 10;
        device.received(line, now);
        let _ = match versioned::decode(line) {
            Ok(ToService::Hello { .. }) => hosted.arrive(visit, now),
            Ok(ToService::Act(action)) => hosted.act(visit, &action, now).map(drop),
            Ok(ToService::Here) => hosted.keep_up(visit, now),
            Err(_) => {
                hosted.depart(visit, now);
                Ok(())
            }
        };
        let world = hosted.world();
        let held: usize = world.everyone().map(|(id, player)| world.slots_used(id) + 3 * player.stars as usize).sum();
        assert_eq!(held + world.floors.iter().flatten().count(), world.items_made as usize);
        assert!(world.everyone().all(|(id, _)| world.slots_used(id) <= BAG_LIMIT));
    }
    let sent = versioned::encode(&ToDevice::Changed(hosted.seen_from(TabId(1))));
    assert!(matches!(device.received(&sent, now), Some(News::Changed(_))));
    assert_eq!(Hosted::decode(&versioned::encode(&hosted)), Ok(hosted));
});
