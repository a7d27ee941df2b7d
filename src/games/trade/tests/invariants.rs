//! What holds after any run of commands, lapses and disconnects.

use base::versioned;
use proptest::prelude::*;
use trade::rules::*;

use super::steps::{CARRIED, PEOPLE, Step, check, fill_in, step};
use super::table::{Table, small_atlas};
use crate::harness::seeded;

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

/// Plays the steps from nearly full bags, and returns everything that anyone was told.
fn play(seed: u64, steps: &[Step]) -> String {
    let atlas = small_atlas(r#"<trader name="Polly" room="hall"/>"#);
    let (mut table, mut story) = (Table::of(atlas, Catalogue::built_in(), seed, &PEOPLE), String::new());
    for (name, carried) in PEOPLE.into_iter().zip(CARRIED) {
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
