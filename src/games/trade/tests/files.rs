//! The items file and the world file.

use trade::pictures;
use trade::rules::*;

use super::table::{shipped_atlas, shipped_catalogue};
use crate::harness::outside_case;

/// The items as `name|weight|price`, and the problems.
fn read(file: &str) -> (Vec<String>, Vec<String>) {
    let (Catalogue(kinds), problems) =
        Catalogue::read(file.as_bytes()).unwrap_or_else(|all| (Catalogue(Vec::new()), all));
    (kinds.iter().map(|kind| format!("{}|{}|{}", kind.name, kind.weight, kind.price)).collect(), problems.messages("f"))
}

#[test]
fn the_shipped_files_are_big_enough_and_every_picture_is_there() {
    let (atlas, Catalogue(kinds)) = (shipped_atlas(), shipped_catalogue());
    assert!(atlas.rooms.len() >= 12 && (2..=3).contains(&atlas.traders.len()) && kinds.len() >= 30);
    for kind in kinds.iter().chain(&Catalogue::built_in().0) {
        assert!([500, 5000, 10_000, 100_000, 200_000].contains(&kind.weight.0), "{kind:?}");
    }
    let own = pictures::THINGS.iter().chain(&pictures::ANIMALS).map(|name| pictures::address(name));
    let listed = atlas.rooms.into_iter().flat_map(|room| [room.image, room.backdrop]);
    for address in own.chain(listed).chain(atlas.traders.into_iter().map(|trader| trader.image)) {
        assert!(crate::harness::in_checkout(&address).is_file(), "{address}");
    }
}

#[test]
fn an_item_of_any_list_gets_the_picture_of_what_its_name_mentions() {
    let names = ["Ice cream", "Apple watch", "Old SHOES", "Pineapple"];
    assert_eq!(names.map(pictures::of_item), ["ice-cream", "watch", "shoe", "parcel"]);
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    for file in [
        "Name,Weight,Price\nToy robot,0.5,1200\nDebt,200,-20",
        "\u{FEFF}NAME;WEIGHT;PRICE\r\n\r\nToy robot;0,5;1.200\r\nDebt;200;−20,00 €\r\n;;\r\n",
        "My things\nMade in,2027\n\nName,Weight (kg),Price ($),Notes\nToy  robot,.5 kg,\"$1,200\",Beeps\nDebt,2E2,(20)",
        "Price\tItem\tWeight\n1 200\tToy robot\t0.50\n# more below\nPrice\tItem\tWeight\n-20\tDebt\t200",
        "Thing,Price,Weight\nToy robot,1200,0.5\nDebt,-20,200\nTotal,1180,200.5",
        "Name,Weight,Price\n,kg,$\nToy robot,0.5,1200\nDebt,200,-20",
        "Ingoa,Taumaha,Utu\nToy robot,0.5,1200\nDebt,200,-20",
        "Toy robot,0.5,1200\nDebt,200,-20",
    ] {
        assert_eq!(read(file), (vec!["Toy robot|0.5|1200".into(), "Debt|200|-20".into()], vec![]), "{file}");
    }
}

#[test]
fn a_bad_row_is_reported_with_its_line_and_the_good_rows_are_kept() {
    for (row, cause) in [
        ("Drum,heavy,2", "the weight of \"Drum\" is \"heavy\", but should be a number"),
        ("Drum,5,NaN", "should be a number"),
        ("Drum,5", "\"Drum\" has no price"),
        (",5,2", "no name"),
        ("Drum,-5,2", "cannot be negative"),
        ("Drum,0,5,2", "more numbers than columns"),
        ("Drum,5,\"1,200\"", "thousands or decimals"),
        ("Drum,5,1.2.3", "should be a number"),
        ("Drum,5,1e300", "a billion at most"),
        ("Drum,0.0001,2", "three decimals"),
    ] {
        let (items, problems) = read(&format!("Name,Weight,Price\n\n{row}\nKite,5,8"));
        assert_eq!((items, problems.len()), (vec!["Kite|5|8".into()], 1), "{row}");
        assert!(problems[0].starts_with("f, line 3: ") && problems[0].contains(cause), "{problems:?}");
    }
}

#[test]
fn a_list_that_is_empty_too_narrow_or_too_long_is_refused() {
    assert_eq!(read("\n").1, ["f, line 1: the file is empty"]);
    assert!(read("Name,Price\nKite,8").1[0].contains("needs three columns"));
    assert!(read("Name,Weight,Price\n").1[0].contains("there are no items"));
    assert_eq!(
        read(&"Kite,1,1\n".repeat(1001)),
        (vec![], vec!["f, line 1001: a list may hold at most 1000 items".into()])
    );
}

#[test]
fn mistakes_in_a_world_are_reported_with_their_lines() {
    let room = |id, column, exit| format!("<room id='{id}' column='{column}' row='1'><name>R</name>{exit}</room>\n");
    let (to_a, to_b) = ("<exit direction='west' to='a'/>", "<exit direction='east' to='b'/>");
    for (rest, expected) in [
        (
            room("b", 2, "<exit direction='up' to='a'/>"),
            "line 3: direction=\"up\" in <exit> should be north, east, south or west",
        ),
        (room("b", 2, "<exit direction='west' to='c'/>"), "line 3: to=\"c\" in <exit> should be the id of a <room>"),
        (room("b", 2, ""), "line 3: no exits lead from b back"),
        (room("b", 1, to_a), "line 3: duplicate place"),
        (room("b", 2, to_a) + &room("c", 3, to_a), "line 4: no exits lead from the first room, a, to c"),
        (room("b", 2, to_a) + &room("A", 3, to_a), "line 4: duplicate room id a"),
        (
            room("b", 2, to_a) + "<trader name='Old Tom' room='a'/>",
            "line 4: name=\"Old Tom\" in <trader> should be one word",
        ),
    ] {
        let problems = Atlas::read(format!("<world>\n{}{rest}</world>", room("a", 1, to_b)).as_bytes()).unwrap_err();
        assert!(problems.messages("f")[0].contains(expected), "{problems:?}");
    }
}

#[test]
#[ignore = "needs OUTSIDE_CASES"]
fn lists_that_other_people_made_are_read() {
    for (case, count) in [("items/three-columns.csv", 25), ("items/five-columns.csv", 26)] {
        let path = outside_case(case);
        let (Catalogue(kinds), problems) = Catalogue::read(&std::fs::read(path).unwrap()).unwrap();
        assert_eq!((kinds.len(), problems.is_empty()), (count, true));
        assert_eq!(kinds.iter().filter(|kind| kind.price.0 < 0).count(), 1);
    }
}
