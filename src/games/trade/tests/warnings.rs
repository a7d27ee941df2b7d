//! A child is warned of a trade or a gift that they may regret.

use trade::rules::*;

use super::table::{Table, small_atlas};

/// Ana is collecting the Kite that she has.
fn collecting_kites() -> Table {
    let mut table = Table::new();
    let ana = table.id("Ana");
    table.world[ana].quest.wants = table.player("Ana").bag.iter().map(|item| item.kind.clone()).take(1).collect();
    table
}

#[test]
fn a_trader_does_not_agree_to_take_things_for_nothing() {
    let polly = r#"<trader name="Polly" room="hall"/>"#;
    let mut table = Table::of(small_atlas(polly), Catalogue(Vec::new()), 1, &["Ana"]);
    table.give("Polly", &["Crown"]);
    table.give("Ana", &["Kite", "Drum"]);
    table.play(&["Ana: r_trade Polly", "Ana: add kite", "Ana: add drum", "Ana: ask crown"]);
    assert!(table.player("Ana").journal.iter().any(|line| line.text == "You would get nothing back."));
    assert_eq!(table.world.warnings(table.id("Ana")), [Warning::NothingBack]);
    table.play(&["Ana: confirm"]);
    assert_eq!(table.bag("Ana"), ["Kite", "Drum"]);
}

#[test]
fn putting_up_a_quests_item_is_warned_of_unless_one_would_be_left() {
    let mut table = collecting_kites();
    table.play(&["Ana: r_trade Ben", "Ben: accept", "Ben: add drum", "Ana: add kite"]);
    assert_eq!(table.last_told("Ana"), "You need Kite for your quest.");
    assert_eq!(table.world.warnings(table.id("Ana")), [Warning::QuestItem("Kite".into())]);
    table.give("Ben", &["Kite"]);
    table.play(&["Ben: add kite"]);
    assert_eq!(table.world.warnings(table.id("Ana")), []);
}

#[test]
fn offering_a_quests_last_item_is_warned_of() {
    let mut table = collecting_kites();
    table.give("Ana", &["Kite"]);
    table.play(&["Ana: offer Ben kite"]);
    assert_eq!(table.last_told("Ana"), "You offer Kite to Ben.");
    table.play(&["Ana: offer Ben kite"]);
    assert_eq!(table.last_told("Ana"), "You need Kite for your quest.");
}
