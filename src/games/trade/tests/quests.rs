//! Quests, the computer traders and the passing student.

use std::collections::BTreeSet;

use trade::rules::*;

use super::table::{TAB, Table, shipped_atlas, shipped_catalogue, small_atlas};

fn alone(seed: u64) -> Table {
    Table::of(shipped_atlas(), shipped_catalogue(), seed, &["Ana"])
}

fn with_polly(price: i64) -> Table {
    let mut table = Table::of(small_atlas(r#"<trader name="Polly" room="hall"/>"#), Catalogue(Vec::new()), 1, &["Ana"]);
    table.give_kind("Polly", Kind { name: "Crown".into(), weight: Amount(500), price: Amount(price * 1000) });
    table.give("Ana", &["Kite", "Drum"]);
    table
}

/// What a child would do next, going only by the hints on the screen.
fn next_line(table: &Table) -> String {
    let (world, me) = (&table.world, table.id("Ana"));
    let (player, quest) = (&world[me], &world[me].quest);
    let spares: Vec<_> = player.bag.iter().filter(|item| !quest.includes(&item.kind.name)).collect();
    if let Some(trade) = world.trade_of(me) {
        let next = spares.iter().find(|item| !trade.side(me).items.contains(&item.id));
        return if trade.other(me).is_confirmed {
            "confirm".into()
        } else {
            format!("add {}", next.unwrap().kind.name)
        };
    }
    let at =
        |room, line| world.atlas.route(player.room, room).unwrap().first().map_or(line, |way| format!("move {way}"));
    let missing = quest.wants.iter().map(|kind| (&kind.name, world.progress(me, &kind.name)));
    match missing.into_iter().find(|&(_, progress)| progress != Progress::Held) {
        None => "finish".into(),
        Some((name, Progress::Lying(room))) => at(room, format!("pickup {name}")),
        Some((_, Progress::With(holder))) if spares.len() >= 2 => {
            at(world[holder].room, format!("r_trade {}", world[holder].name))
        }
        Some(_) => {
            let lying = world
                .atlas
                .room_ids()
                .flat_map(|room| world.floor(room).iter().map(move |item| (room, &item.kind.name)));
            let (room, name) = lying.into_iter().find(|(_, name)| !quest.includes(name)).unwrap();
            at(room, format!("pickup {name}"))
        }
    }
}

#[test]
fn one_child_alone_can_finish_quest_after_quest_by_following_the_hints() {
    for seed in 0..12 {
        let mut table = alone(seed);
        for _ in 0..200 {
            table.wait(2000);
            let line = next_line(&table);
            assert_eq!(table.send("Ana", &line), Ok(()), "seed {seed}: {line}");
            if table.player("Ana").stars == 3 {
                break;
            }
        }
        assert_eq!(table.player("Ana").stars, 3, "seed {seed}");
    }
}

#[test]
fn holding_all_three_is_not_enough_without_a_trade() {
    let mut table = alone(1);
    table.player("Ana").quest.wants.clone().into_iter().for_each(|kind| table.give_kind("Ana", kind));
    table.refuses("Ana: finish", "not complete");
}

#[test]
fn a_trader_agrees_to_half_the_worth_or_to_two_for_one() {
    for (price, is_one_enough) in [(4, true), (5, false), (10_000, false)] {
        let mut table = with_polly(price);
        let agrees = |table: &Table| table.world.trades[0].sides[1].is_confirmed;
        table.play(&["Ana: r_trade polly"]);
        assert!(!agrees(&table));
        table.play(&["Ana: add kite"]);
        assert_eq!(agrees(&table), is_one_enough);
        table.play(&["Ana: add drum", "Ana: confirm"]);
        assert_eq!((table.bag("Ana"), table.bag("Polly")), (vec!["Crown"], vec!["Kite", "Drum"]));
    }
}

#[test]
fn a_trader_puts_up_and_takes_back_what_is_asked_for() {
    let mut table = with_polly(2);
    table.give("Polly", &["Yo-yo"]);
    table.play(&["Ana: r_trade polly", "Ana: ask yo-yo", "Ana: ask crown", "Ana: add kite", "Ana: confirm"]);
    assert_eq!(table.bag("Ana"), ["Drum", "Yo-yo"]);
}

#[test]
fn a_trader_accepts_a_gift_unless_their_bag_is_full() {
    let mut table = with_polly(2);
    table.play(&["Ana: offer polly kite"]);
    table.fill("Polly");
    table.play(&["Ana: offer polly drum"]);
    assert_eq!(table.bag("Ana"), ["Drum"]);
    assert!(table.player("Polly").holds("Kite") && table.world.offers.is_empty());
}

#[test]
fn traders_wander_but_not_out_of_a_trade() {
    let mut table = alone(2);
    table.play(&["Ana: r_trade Polly"]);
    let mut visited = BTreeSet::new();
    for _ in 0..17 {
        table.wait(10_000);
        visited.insert(table.player("Flipper").room.0);
    }
    assert!(visited.len() > 2 && table.world.trades.len() == 1, "{visited:?}");
}

#[test]
fn the_student_drops_listed_items_in_any_room_until_the_rooms_are_crowded() {
    let mut table = Table::of(small_atlas(""), Catalogue::built_in(), 3, &[]);
    let before = table.world.items_made;
    table.wait(45_000);
    assert_eq!(table.world.items_made, before + 1);
    (0..50).for_each(|_| table.wait(45_000));
    assert_eq!(table.world.floors.iter().map(Vec::len).collect::<Vec<_>>(), [8, 8]);
    assert!(table.world.floors.iter().flatten().all(|item| Catalogue::built_in().0.contains(&item.kind)));
}

#[test]
fn a_players_own_list_shows_at_once_and_outlasts_the_next_visit() {
    let (mut table, own) = (alone(1), Catalogue::read(b"Name,Weight,Price\nMoon rock,5,1").unwrap().0);
    table.act(TAB, Action::Restock(own.clone(), Source::Opened("own.csv".into()))).unwrap();
    table.act(TAB, Action::Furnish(shipped_atlas(), shipped_catalogue())).unwrap();
    assert_eq!(table.world.catalogue, own);
    assert!(table.world.floors.iter().all(|floor| floor.iter().any(|item| item.kind.name == "Moon rock")));
}

#[test]
fn an_edited_map_loses_no_item_and_no_player() {
    let mut table = alone(1);
    table.play(&["Ana: south"]);
    let lying = table.world.floors.concat();
    table.act(TAB, Action::Furnish(small_atlas(""), shipped_catalogue())).unwrap();
    assert!(lying.iter().all(|item| table.world.floor(Atlas::START).contains(item)));
    assert_eq!((table.player("Ana").room, table.world.present().count()), (Atlas::START, 1));
}
