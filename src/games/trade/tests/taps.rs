//! A control acts on the thing that it stands beside, and a name is nobody else's.

use trade::rules::*;

use super::table::{TAB, Table, small_atlas};

fn tap(table: &mut Table, name: &str, text: &str, seen: u64) -> Result<(), Refusal> {
    table.act(table.player(name).tab().unwrap(), Action::Tap { player: name.into(), text: text.into(), seen })
}

/// Ana, trading with a computer trader who has put up one of two Gems.
fn haggling_for_gems() -> Table {
    let polly = r#"<trader name="Polly" room="hall"/>"#;
    let mut table = Table::of(small_atlas(polly), Catalogue(Vec::new()), 1, &["Ana"]);
    table.give("Polly", &["Gem", "Gem"]);
    table.play(&["Ana: r_trade Polly"]);
    table
}

#[test]
fn the_second_offer_from_one_player_is_answered_or_taken_back_by_itself() {
    for (line, anas, bens) in [
        ("Ben: accept Ana toy robot", vec![], vec!["Drum", "Toy robot"]),
        ("Ben: reject Ana toy robot", vec!["Toy robot"], vec!["Drum"]),
        ("Ana: cancel Ben toy robot", vec!["Toy robot"], vec!["Drum"]),
    ] {
        let mut table = Table::new();
        table.play(&["Ana: offer Ben kite", "Ana: offer Ben toy robot", line]);
        assert_eq!((table.bag("Ana"), table.bag("Ben")), (anas, bens), "{line}");
        table.refuses(line, "There is no");
        assert_eq!(table.world.offers[0].item.kind.name, "Kite");
    }
}

#[test]
fn a_gift_and_a_request_from_one_player_are_never_taken_for_each_other() {
    let both = || {
        let mut table = Table::new();
        table.play(&["Ana: offer Ben kite", "Ana: r_trade Ben"]);
        table
    };
    let mut table = both();
    table.play(&["Ben: accept Ana kite"]);
    assert!(table.player("Ben").holds("Kite") && !table.world.trades[0].is_open);
    let mut table = both();
    table.play(&["Ana: cancel Ben trade"]);
    table.refuses("Ben: accept Ana trade", "no such offer or request");
    table.refuses("Ana: cancel Ben trade", "nothing to cancel");
}

#[test]
fn an_offer_made_before_a_trade_cannot_be_accepted_during_it() {
    let mut table = Table::new();
    table.give("Cy", &["Yo-yo"]);
    table.play(&["Cy: offer Ben yo-yo", "Ana: offer Cy kite", "Ana: r_trade Ben", "Ben: accept Ana"]);
    table.refuses("Ben: accept Cy", "no such offer");
    table.refuses("Cy: accept Ana", "no such offer");
    assert_eq!((table.bag("Cy"), table.bag("Ana")), (vec!["Yo-yo"], vec!["Toy robot", "Kite"]));
}

#[test]
fn asking_for_a_second_gem_leaves_the_first_up() {
    let mut table = haggling_for_gems();
    table.play(&["Ana: ask gem"]);
    assert_eq!(table.world.trades[0].sides[1].items.len(), 2);
}

#[test]
fn asking_twice_before_the_answer_shows_does_not_turn_the_item_down() {
    let mut table = haggling_for_gems();
    let line = format!("ask {}", table.player("Polly").bag[1].label());
    let seen = table.world.revision;
    assert_eq!([(); 2].map(|()| tap(&mut table, "Ana", &line, seen)), [Ok(()), Err(Refusal::TradeChanged)]);
    assert_eq!(table.world.trades[0].sides[1].items.len(), 2);
}

#[test]
fn a_label_means_one_of_two_items_of_a_name_and_never_the_other() {
    let mut table = Table::new();
    table.give("Ana", &["Kite"]);
    let second = table.player("Ana").bag[2].clone();
    let about_it = |command: &str| format!("Ana: {command} {}", second.label());
    table.play(&["Ana: r_trade Ben", "Ben: accept", &about_it("add")]);
    assert_eq!(table.world.trades[0].sides[0].items, [second.id]);
    table.refuses(&about_it("add"), "already");
    table.play(&[&about_it("drop"), "Ana: drop kite", &about_it("pickup")]);
    table.refuses(&about_it("pickup"), "There is no \"Kite\" here.");
    assert_eq!(table.player("Ana").bag.last(), Some(&second));
}

#[test]
fn a_tap_puts_a_question_aside_and_is_echoed_as_it_would_be_typed() {
    let mut table = Table::new();
    table.play(&["Ana: sort"]);
    let line = format!("drop {}", table.player("Ana").bag[0].label());
    tap(&mut table, "Ana", &line, 0).unwrap();
    table.play(&["Ana: history"]);
    assert_eq!(table.last_told("Ana"), "1. sort\n2. drop Kite\n3. history");
}

#[test]
fn a_spare_name_is_not_that_of_anyone_who_has_left() {
    let mut table = Table::new();
    for name in ["Fox", "fox2", "Abcdefghijklmnop"] {
        table.join(TAB, name).unwrap();
        table.send(name, "quit").unwrap();
    }
    let spare = ["Fox", "Frog", "Abcdefghijklmnop"].map(|name| table.world.spare_name(name));
    assert_eq!(spare, ["Fox3", "Frog", "Abcdefghijklmno2"]);
}

#[test]
fn a_name_must_be_seen_and_cannot_pass_for_another() {
    let mut table = Table::new();
    for name in ["\u{3164}", "\u{115f}\u{1160}", "\u{200b}", "\u{200d}"] {
        assert!(matches!(table.join(TAB, name), Err(Refusal::BadName(_))), "{name:?}");
    }
    for name in ["B\u{200b}en", "Ben\u{200d}"] {
        assert_eq!(table.join(TAB, name), Err(Refusal::NameTaken("Ben".into())));
    }
    table.join(TAB, "\u{202e}Di").unwrap();
    assert_eq!(table.player("di").name, "Di");
    let (catalogue, problems) = Catalogue::read("Name,Weight,Price\n\u{3164},1,1\nKite,1,1".as_bytes()).unwrap();
    assert!(catalogue.0.len() == 1 && !problems.is_empty());
}
