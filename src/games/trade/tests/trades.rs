//! Trades between people.

use trade::rules::*;

use super::table::{TAB, Table};

fn trading() -> Table {
    let mut table = Table::new();
    table.play(&["Ana: r_trade Ben", "Ben: accept", "Ana: add kite", "Ben: add drum"]);
    table
}

#[test]
fn a_request_prompts_at_once_and_can_be_declined() {
    let mut table = Table::new();
    table.play(&["Ana: r_trade Ben"]);
    assert_eq!(table.last_told("Ben"), "Ana wants to trade. Accept or decline?");
    table.refuses("Ana: accept", "no such offer or request");
    table.refuses("Ana: add kite", "not in an open trade");
    table.play(&["Ben: decline", "Cy: r_trade Ben"]);
}

#[test]
fn the_swap_happens_when_both_confirm_and_then_both_are_free() {
    let mut table = trading();
    table.play(&["Ana: confirm", "Ana: confirm"]);
    assert_eq!(table.bag("Ana"), ["Kite", "Toy robot"]);
    table.play(&["Ben: confirm"]);
    assert_eq!((table.bag("Ana"), table.bag("Ben")), (vec!["Toy robot", "Drum"], vec!["Kite"]));
    table.play(&["Ben: offer Cy kite", "Cy: r_trade Ana"]);
}

#[test]
fn nothing_else_reaches_a_player_who_is_asked_or_trading() {
    let mut asked = Table::new();
    asked.play(&["Ana: r_trade Ben"]);
    for mut table in [asked, trading()] {
        table.give("Cy", &["Yo-yo"]);
        let told = ["Ana", "Ben"].map(|name| table.player(name).told);
        for line in ["Cy: r_trade Ana", "Cy: r_trade Ben", "Cy: offer Ana yo-yo", "Cy: offer Ben yo-yo"] {
            table.refuses(line, "busy");
        }
        assert_eq!(["Ana", "Ben"].map(|name| table.player(name).told), told);
        table.refuses("Ana: r_trade Cy", "You are in a trade");
        table.refuses("Ana: offer Cy kite", "You are in a trade");
    }
}

#[test]
fn any_change_clears_the_confirmations() {
    for change in ["Ana: add toy robot", "Ana: remove kite", "Ana: drop kite", "Ben: remove drum"] {
        for confirmation in ["Ana: confirm", "Ben: confirm"] {
            let mut table = trading();
            table.play(&[confirmation, change]);
            assert!(table.world.trades[0].sides.iter().all(|side| !side.is_confirmed), "{change}");
        }
    }
}

#[test]
fn a_confirmation_that_crosses_with_a_change_is_refused() {
    let mut table = trading();
    let late = Action::Line { player: "Ana".into(), text: "confirm".into(), seen: table.world.revision };
    table.play(&["Ben: remove drum", "Ben: confirm"]);
    assert_eq!(table.act(TAB, late), Err(Refusal::TradeChanged));
}

#[test]
fn an_item_is_put_up_once_and_an_empty_trade_is_not_confirmed() {
    let mut table = trading();
    table.refuses("Ana: add kite", "already");
    table.play(&["Ana: remove kite", "Ben: remove drum"]);
    table.refuses("Ana: confirm", "Nothing has been put up");
}

#[test]
fn the_limit_of_ten_holds_even_when_a_bag_fills_after_its_owner_confirmed() {
    let mut table = trading();
    table.play(&["Ana: add toy robot", "Ben: confirm"]);
    table.fill("Ben");
    table.refuses("Ana: confirm", "Ben with more than 10");
    table.fill("Ana");
    table.play(&["Ana: remove kite", "Ana: confirm", "Ben: confirm"]);
    assert!(table.player("Ana").holds("Drum"));
}

#[test]
fn a_request_lapses_after_a_minute_and_an_idle_trade_after_three() {
    let mut asked = Table::new();
    asked.play(&["Ana: r_trade Ben"]);
    for (mut table, lasts) in [(asked, 60_000), (trading(), 180_000)] {
        table.wait(lasts - 1);
        assert_eq!(table.world.trades.len(), 1);
        table.wait(1);
        assert!(table.world.trades.is_empty());
        assert!(table.last_told("Ana").contains("has lapsed"));
    }
}
