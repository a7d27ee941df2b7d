use proptest::prelude::*;
use swingy::console::{completions, spelling, suggestions};
use swingy::controller::{Command, Place, Refusal};
use swingy::rules::{Field, NewHero, Roster};

use super::{Game, player};
use crate::harness::seeded;

#[test]
fn typed_commands_and_the_pictures_commands_give_the_same_game() {
    for seed in 0..5 {
        let (mut typed, mut tapped) = (Game::new(seed), Game::new(seed));
        for line in ["new", "Aroha", "3"] {
            typed.enter(line);
        }
        let aroha = NewHero { name: "Aroha".into(), class: "ranger".into() };
        tapped.controller.execute(&mut tapped.store, Command::Create(aroha)).unwrap();
        let mut player = player::Player::default();
        while tapped.hero().fate.is_none() && tapped.hero().missions_won < 3 {
            let action = player.choose(tapped.hero());
            tapped.controller.execute(&mut tapped.store, Command::Act(action)).unwrap();
            typed.enter(&spelling(action).to_uppercase());
            assert_eq!(typed.controller, tapped.controller);
            assert_eq!(&typed.store.roster().unwrap(), tapped.controller.roster());
        }
    }
}

#[test]
fn creating_or_selecting_a_hero_shows_their_stats() {
    let mut game = Game::new(1);
    let created = game.enter("new wizard  Te   Aroha");
    for line in [
        "Te Aroha\n",
        "Class       Wizard",
        "Level       1",
        "Experience  0 of 1000",
        "Attack",
        "Defence",
        "Hit points",
    ] {
        assert!(created.contains(line), "{created}");
    }
    for choice in ["1", "play te aroha", "Te Aroha"] {
        game.enter("heroes");
        assert_eq!(game.enter(choice), created);
    }
}

#[test]
fn a_bad_name_or_class_is_explained_and_asked_for_again() {
    let mut game = Game::started(1);
    game.enter("new");
    for (line, answer) in [
        ("Bartholomew the Magnificent", "A name can have 20 letters, and that has 27.\nWhat is your hero's name?"),
        ("1234", "A name needs at least one letter."),
        ("a\u{1b}[2J", "A name cannot have invisible characters."),
        ("AROHA", "You already have a hero called AROHA."),
        ("Mārama", "1. Knight"),
        ("pirate", "Choose a knight, wizard, ranger or ninja."),
        ("NINJA", "Mārama\nClass       Ninja"),
    ] {
        let said = game.enter(line);
        assert!(said.starts_with(answer), "{line}: {said}");
    }
}

#[test]
fn each_mistake_belongs_to_its_field_and_clears_when_that_is_put_right() {
    let mut game = Game::new(1);
    let mut marked = |command| {
        game.controller.execute(&mut game.store, command).unwrap();
        let Place::Creating(_, mistakes) = game.controller.place() else { panic!("a hero was made") };
        mistakes.iter().map(|mistake| mistake.field).collect::<Vec<_>>()
    };
    assert_eq!(marked(Command::Draft(NewHero::default())), []);
    assert_eq!(marked(Command::Create(NewHero::default())), [Field::Name, Field::Class]);
    assert_eq!(marked(Command::Draft(NewHero { name: "Pip".into(), class: String::new() })), [Field::Class]);
}

#[test]
fn a_full_roster_takes_no_more_until_one_retires_to_the_hall_of_fame() {
    let mut game = Game::new(1);
    for _ in 0..Roster::MOST_LIVING {
        game.enter(&format!("new {} knight", game.controller.roster().spare_name()));
    }
    assert!(game.enter("new").starts_with(&Refusal::TooManyHeroes.to_string()));
    game.enter("retire pip");
    game.enter("yes");
    assert!(game.enter("hall").contains("1. Pip, level 1 knight. 0 missions won, 0 experience. Retired in peace."));
    assert!(game.enter("new Pip ninja").contains("Ninja"));
}

#[test]
fn retire_asks_and_only_a_yes_straight_after_it_goes_ahead() {
    let mut game = Game::started(1);
    for (answer, living) in [("no", 1), ("n", 1), ("stats", 1), ("retire Aroha", 1), (" YES", 0)] {
        assert!(game.enter("retire aroha").starts_with("Retire Aroha?"));
        assert_eq!(game.dialogue.suggestions(&game.controller), ["no", "yes"]);
        game.enter(answer);
        assert_eq!(game.store.roster().unwrap().living().count(), living, "{answer}");
        game.enter("map");
        assert!(game.enter("yes").starts_with("I do not know"));
    }
}

#[test]
fn a_word_that_is_no_class_does_not_become_part_of_the_name() {
    let mut game = Game::new(1);
    let said = game.enter("new Bob paladin");
    assert!(said.starts_with("\"paladin\" is not a class. Choose a knight, wizard, ranger or ninja."), "{said}");
    assert_eq!(game.controller.place(), &Place::Heroes);
    assert!(game.enter("new Bob paladin knight").starts_with("Bob paladin\n"));
}

#[test]
fn a_name_must_be_seen_and_look_like_no_other() {
    let mut game = Game::started(1);
    game.enter("new Mārama ninja");
    for (name, answer) in [
        ("\u{3164}", "A name needs at least one letter that can be seen."),
        ("\u{115F}\u{200B}1", "A name needs at least one letter that can be seen."),
        ("Aro\u{200B}ha", "You already have a hero called"),
        ("Ma\u{304}rama", "You already have a hero called"),
    ] {
        assert!(game.enter(&format!("new {name} knight")).starts_with(answer), "{name:?}");
    }
}

#[test]
fn the_text_map_has_the_hero_in_the_middle_of_a_ring_of_beach() {
    let said = Game::started(1).enter("map");
    let rows: Vec<_> = said.lines().take(9).map(|row| row.replace(' ', "")).collect();
    assert_eq!([&rows[0], &rows[8]], ["~~~~~~~~~"; 2]);
    assert_eq!(rows[4].find('@'), Some(4));
}

#[test]
fn completion_offers_commands_and_heroes() {
    let game = Game::started(1);
    assert_eq!(completions(&game.controller, "ST"), ["start", "stats"]);
    assert_eq!(completions(&game.controller, "play a"), ["play Aroha"]);
}

fn line() -> impl Strategy<Value = String> {
    const WORDS: &[&str] = &[
        "new",
        "new Pip ninja",
        "play",
        "retire",
        "heroes",
        "1",
        "0",
        "99999999999999999999",
        "start",
        "n",
        "e",
        "s",
        "w",
        "go",
        "fight",
        "run",
        "keep",
        "leave",
        "stats",
        "hall",
        "map",
        "help",
        "cancel",
        "",
    ];
    let word = || prop::sample::select(WORDS).prop_map(String::from);
    let noise = || prop::collection::vec(any::<char>(), 0..30).prop_map(String::from_iter);
    prop_oneof![4 => word(), 1 => noise(), 1 => (word(), noise()).prop_map(|(word, noise)| format!("{word} {noise}"))]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_text_disturbs_the_game(seed: u64, lines in prop::collection::vec(line(), 0..60)) {
        let mut game = Game::started(seed);
        for line in lines {
            let before = game.controller.clone();
            completions(&game.controller, &line);
            let answer = game.enter(&line);
            prop_assert!(!answer.is_empty() && !answer.contains(|sign: char| sign.is_control() && sign != '\n'));
            prop_assert!(!answer.starts_with("I do not know") || game.controller == before);
            prop_assert!(!suggestions(&game.controller).is_empty());
            prop_assert_eq!(&game.store.roster().unwrap(), game.controller.roster());
        }
    }
}
