//! Environment files as people save them, and as they get them wrong.

use kit::geometry::Point;
use treasure::rules::{Tomb, link};

fn messages(file: &str) -> Vec<String> {
    Tomb::read(file.as_bytes()).unwrap_err().messages("f")
}

#[test]
fn every_way_of_saving_reads_the_same() {
    let clean = Tomb { zombies: vec![Point::new(1200.5, -40.0)], ..Tomb::empty(Point::new(650.25, 100.0), 2) };
    for file in [
        "\u{FEFF}Player, 650.25, 100, 2,\r\nZombie, 1200.5, -40,,",
        "\n zombie,1200.50,-4e1\n,,,\nPLAYER,+650.25,100,2.0\n",
        "Player;650,25;100;2\nZombie;1200,5;−40;\n",
        "\"Player\",\"650.25\",\"100\",\"2\"\n\"Zombie\",\"1,200.5\",\"-40\"",
        "Tomb 3\n\nType,X,Y,Energy\nPlayer,650.25,100,2\n# far away\nZombie,1200.5,-40",
        "id\tenergy\ty\tx\ttype\tnote\n1\t2\t100\t650.25\tPlayer\tme\n2\t\t-40\t1200.5\tZombie",
        "Player,650.25,100,2\t\nZombie,1200.5,-40\t\n",
    ] {
        assert_eq!(Tomb::read(file.as_bytes()).as_ref(), Ok(&clean), "{file}");
    }
}

#[test]
fn a_mistake_is_refused_with_its_line_and_cause() {
    for (row, cause) in [
        ("Player,5,5,1", "a second Player: a tomb has only one, and it is on line 1"),
        ("Treasure,5,5", "a second Treasure"),
        ("Ghost,1,2", "unknown type \"Ghost\""),
        ("Zombie,abc,2", "x is \"abc\", which is not a number"),
        ("Zombie,1,NaN", "y is \"NaN\", which is not a number"),
        ("Zombie,1e999,0", "outside the range -10000 to 10000"),
        ("Zombie,0,-10000.01", "outside the range -10000 to 10000"),
        ("Sandwich,1", "y is missing"),
        ("Zombie,300,5,200", "\"200\" is one value too many"),
        ("Zombie,\"1,200\",5", "could mean 1200 or 1.200"),
    ] {
        let found = messages(&format!("Player,0,0,1\r\nTreasure,9,9\r\n\r\n{row}"));
        assert!(found.len() == 1 && found[0].starts_with("f, line 4: ") && found[0].contains(cause), "{found:?}");
    }
}

#[test]
fn the_player_and_her_energy_must_be_there() {
    for (file, message) in [
        ("", "line 1: the file ends with no Player row"),
        ("Zombie,1,1\nSandwich,2,2", "line 2: the file ends with no Player row"),
        ("Player,1,1", "line 1: energy is missing"),
        ("Player,1,1,2.5", "line 1: energy is \"2.5\", which is not a whole number"),
        ("Player,1,1,2147483647", "outside the range -1000000 to 1000000"),
    ] {
        assert!(messages(file)[0].contains(message), "{file}");
    }
}

#[test]
fn a_bad_first_row_is_not_mistaken_for_a_title() {
    for row in ["Zombi,1,2", "Zombi,1", "Zombie 300 200", "Zombie;300;200", "Zombie,x,y", "Zombie"] {
        assert!(messages(&format!("{row}\nPlayer,0,0,1\nSandwich,1,1"))[0].starts_with("f, line 1: "), "{row}");
    }
}

#[test]
fn every_mistake_is_listed_at_once() {
    assert_eq!(messages("Player,a,0,1\nZombie,1,1\nBat,1,1\nZombie,,1").len(), 3);
}

#[test]
fn ten_thousand_entities_are_read_and_one_more_is_refused() {
    let full = format!("Player,0,0,1\n{}", "Zombie,10000,-10000\n".repeat(9_999));
    assert_eq!(Tomb::read(full.as_bytes()).unwrap().population(), 10_000);
    assert!(messages(&(full + "Sandwich,1,1"))[0].starts_with("f, line 10001: a tomb may hold at most 10,000"));
}

#[test]
fn a_link_is_short_and_is_checked_like_a_file() {
    assert_eq!(link::encode(&super::shipped("environment")), "v1_P650,100,2_Z300,200_S500,400_end");
    for (code, cause) in [("v2_P1,1,1_end", "newer version"), ("v1_P1,1,1_Z1,NaN_end", "not a number")] {
        assert!(link::decode(code).unwrap_err().messages("link")[0].contains(cause));
    }
}

#[test]
fn a_typed_energy_is_read_rightly_or_refused() {
    assert_eq!(["-3", "−3", "25", "2.0", "２"].map(Tomb::read_energy), [-3, -3, 25, 2, 2].map(Ok));
    for (typed, cause) in
        [("2.5", "not a whole number"), ("2,5", "not a whole number"), ("3x", "not a number"), ("9999999", "outside")]
    {
        assert!(Tomb::read_energy(typed).unwrap_err().contains(cause), "{typed}");
    }
}
