//! Looking, walking, carrying and talking, and the help that a typist gets.

use trade::rules::*;

use super::table::{TAB, Table, names};

#[test]
fn commands_and_names_are_read_in_any_letter_case_and_spacing() {
    let mut table = Table::new();
    table.give("Ana", &["Kūmara"]);
    table.play(&[
        "Ana:   DROP  toy   ROBOT ",
        "Ana: drop kumara",
        "Ben: Pick Up Toy Robot",
        "Ben: MOVE East",
        "Ben: w",
    ]);
    assert_eq!(table.bag("Ben"), ["Drum", "Toy robot"]);
    assert_eq!(names(table.world.floor(Atlas::START)), ["Kūmara"]);
}

#[test]
fn look_names_the_items_the_people_and_the_exits() {
    let mut table = Table::new();
    table.play(&["Ana: drop kite", "Ana: look"]);
    assert_eq!(table.last_told("Ana"), "You see Kite.\nHere with you: Ben and Cy.\nExits: east to Yard.");
    table.refuses("Ana: move north", "no way north");
}

#[test]
fn speech_reaches_the_room_and_online_lists_every_room() {
    let mut table = Table::new();
    table.play(&["Cy: east", "Ana: say Hello, Ben!", "Ana: online"]);
    assert_eq!(table.last_told("Ben"), "Ana says \"Hello, Ben!\"");
    assert!(!table.last_told("Cy").contains("Hello"));
    assert!(table.last_told("Ana").ends_with("Ben (0 stars): Hall\nCy (0 stars): Yard"));
}

#[test]
fn inventory_lists_names_and_weights() {
    let mut table = Table::new();
    table.play(&["Ben: inventory", "Cy: i"]);
    assert_eq!(table.last_told("Ben"), "Your inventory: 1 of 10 slots, weight 0.5.\nDrum: weight 0.5, price $2");
    assert_eq!(table.last_told("Cy"), "Your inventory is empty.");
}

#[test]
fn an_eleventh_item_stays_in_the_room() {
    let mut table = Table::new();
    table.fill("Ben");
    table.play(&["Ana: drop kite"]);
    table.refuses("Ben: pickup kite", "full");
}

#[test]
fn drop_moves_the_first_item_of_the_name_or_says_there_is_none() {
    let mut table = Table::new();
    table.give("Ana", &["Kite"]);
    table.play(&["Ana: drop kite"]);
    assert_eq!(table.bag("Ana"), ["Toy robot", "Kite"]);
    table.refuses("Ana: drop drum", "You have no \"drum\".");
}

#[test]
fn a_typo_gets_a_suggestion_and_a_missing_detail_gets_the_usage() {
    let mut table = Table::new();
    for (line, words) in [
        ("Ana: pikcup kite", "Did you mean \"pickup\"?"),
        ("Ana: move esat", "Did you mean \"east\"?"),
        ("Ana: drop robot", "Did you mean \"Toy robot\"?"),
        ("Ana: r_trade Bem", "Did you mean \"Ben\"?"),
        ("Ana: xyzzy", "There is no command \"xyzzy\". Type help"),
        ("Ana: offer Ben", "offer PLAYER ITEM"),
        (&format!("Ana: say {}", "a".repeat(300)), "200 characters"),
    ] {
        table.refuses(line, words);
    }
}

#[test]
fn help_and_history_answer() {
    let mut table = Table::new();
    table.play(&["Ana: help o"]);
    assert_eq!(table.last_told("Ana"), "offer PLAYER ITEM (or o, give): offer a gift");
    table.play(&["Ana: history"]);
    assert_eq!(table.last_told("Ana"), "1. help o\n2. history");
}

#[test]
fn completion_offers_what_makes_sense_here() {
    let table = Table::new();
    for (typed, lines) in [
        ("R", &["r_trade", "reject", "remove"][..]),
        ("move ", &["move east"]),
        ("drop toy r", &["drop Toy robot"]),
        ("o ", &["o Ben", "o Cy"]),
        ("offer ben k", &["offer Ben Kite"]),
        ("sort weight d", &["sort weight desc"]),
        ("pickup ", &[]),
    ] {
        assert_eq!(table.world.completions(table.id("Ana"), typed), lines, "{typed}");
    }
}

#[test]
fn a_player_who_quits_finds_their_things_again() {
    let mut table = Table::new();
    table.play(&["Ana: east", "Ana: quit"]);
    assert_eq!(table.send("Ana", "look"), Err(Refusal::NotYours("Ana".into())));
    table.join(TabId(9), "ANA").unwrap();
    assert_eq!((table.bag("Ana"), table.player("Ana").room), (vec!["Kite", "Toy robot"], RoomId(1)));
}

#[test]
fn a_name_is_one_word_that_nobody_is_playing_under() {
    let mut table = Table::new();
    assert_eq!(table.join(TAB, "ben"), Err(Refusal::NameTaken("Ben".into())));
    for name in ["", "Mary Jane", "?!", "Abcdefghijklmnopq"] {
        assert!(matches!(table.join(TAB, name), Err(Refusal::BadName(_))), "{name}");
    }
    assert_eq!(table.join(TAB, " Mārama "), Ok(()));
}

#[test]
fn a_tab_cannot_play_another_tabs_player() {
    let action = Action::Line { player: "Ben".into(), text: "drop drum".into(), seen: 0 };
    assert_eq!(Table::new().act(TAB, action), Err(Refusal::NotYours("Ben".into())));
}
