//! Offers.

use trade::rules::*;

use super::table::Table;

#[test]
fn an_offered_item_leaves_the_inventory_until_it_is_accepted() {
    let mut table = Table::new();
    table.play(&["Ana: o ben toy robot"]);
    assert_eq!((table.bag("Ana"), table.bag("Ben")), (vec!["Kite"], vec!["Drum"]));
    assert_eq!(table.last_told("Ben"), "Ana offers you Toy robot. Accept or reject?");
    table.play(&["Ben: accept"]);
    assert_eq!((table.bag("Ana"), table.bag("Ben")), (vec!["Kite"], vec!["Drum", "Toy robot"]));
}

#[test]
fn an_impossible_offer_leaves_the_item_with_its_owner() {
    let mut table = Table::new();
    table.play(&["Cy: east"]);
    table.refuses("Ana: offer Ana kite", "yourself");
    table.refuses("Ana: offer Cy kite", "Cy is in another room");
    table.refuses("Ana: offer Zed kite", "not in the game");
    table.refuses("Ana: offer Ben drum", "You have no");
    table.play(&["Ben: quit"]);
    table.refuses("Ana: offer Ben kite", "not in the game");
}

#[test]
fn an_item_on_offer_keeps_its_slot() {
    let mut table = Table::new();
    table.fill("Ana");
    table.play(&["Ana: offer Ben kite", "Ben: drop drum"]);
    table.refuses("Ana: pickup drum", "full");
    table.play(&["Ben: reject"]);
    assert_eq!(table.bag("Ana").len(), BAG_LIMIT);
}

#[test]
fn accepting_with_a_full_inventory_fails_and_the_offer_stands() {
    let mut table = Table::new();
    table.fill("Ben");
    table.play(&["Ana: offer Ben kite"]);
    table.refuses("Ben: accept", "full");
    table.play(&["Ben: drop drum", "Ben: accept"]);
    assert!(table.player("Ben").holds("Kite"));
}

#[test]
fn one_of_several_offers_is_answered_by_name() {
    let mut table = Table::new();
    table.play(&["Ana: offer Cy kite", "Ben: offer Cy drum", "Cy: accept ben", "Cy: reject"]);
    assert_eq!((table.bag("Cy"), table.bag("Ana")), (vec!["Drum"], vec!["Toy robot", "Kite"]));
    table.refuses("Cy: accept", "no such offer");
}

#[test]
fn an_offer_lapses_after_exactly_a_minute_even_if_nothing_has_ticked() {
    let mut table = Table::new();
    table.play(&["Ana: offer Ben kite"]);
    table.wait(59_999);
    assert_eq!(table.world.offers.len(), 1);
    table.now += 1;
    assert!(table.world.is_due(table.now));
    assert_eq!(table.send("Ben", "accept"), Err(Refusal::NothingToAnswer));
    assert!(table.player("Ana").holds("Kite"));
}

#[test]
fn setting_the_clock_back_does_not_hold_an_offer_up() {
    let mut table = Table::new();
    table.wait(3_600_000);
    table.play(&["Ana: offer Ben kite"]);
    table.now = 0;
    assert!(table.world.is_due(0));
    table.wait(0);
    table.wait(LAPSE);
    assert!(table.player("Ana").holds("Kite"));
}

#[test]
fn either_player_leaving_in_any_way_ends_an_offer_or_a_trade() {
    for deal in
        [&["Ana: offer Ben kite"][..], &["Ana: r_trade Ben"], &["Ana: r_trade Ben", "Ben: accept", "Ana: add kite"]]
    {
        for (leaver, line) in
            ["Ana", "Ben"].into_iter().flat_map(|name| [Some("east"), Some("quit"), None].map(|how| (name, how)))
        {
            let mut table = Table::new();
            table.play(deal);
            match line {
                Some(line) => table.send(leaver, line).unwrap(),
                None => table.act(TabId(3), Action::Disconnect(table.player(leaver).tab().unwrap())).unwrap(),
            }
            assert!(table.world.offers.is_empty() && table.world.trades.is_empty(), "{deal:?} {leaver} {line:?}");
            assert!(table.player("Ana").holds("Kite"));
        }
    }
}
