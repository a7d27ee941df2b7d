//! Sorting an inventory.

use trade::rules::*;

use super::table::Table;

/// As text, weight 100 would come before 5. `Bike` and `Drum` tie on weight, and `apple` and `Bike` on price.
fn mixed_bag() -> Table {
    let mut table = Table::new();
    for (name, weight, price) in [("Drum", 5, 9), ("apple", 1, 20), ("Zebra", 100, -3), ("Bike", 5, 20)] {
        table.give_kind("Cy", Kind { name: name.into(), weight: Amount(weight * 1000), price: Amount(price * 1000) });
    }
    table
}

#[test]
fn all_six_orders_work_in_one_line_and_by_question_and_keep_ties_in_order() {
    for (key, order, expected) in [
        ("name", "asc", ["Bike", "Drum", "Zebra", "apple"]),
        ("name", "desc", ["apple", "Zebra", "Drum", "Bike"]),
        ("weight", "asc", ["apple", "Drum", "Bike", "Zebra"]),
        ("weight", "desc", ["Zebra", "Drum", "Bike", "apple"]),
        ("price", "asc", ["Zebra", "Drum", "apple", "Bike"]),
        ("price", "desc", ["apple", "Bike", "Drum", "Zebra"]),
    ] {
        for lines in
            [vec![format!("sort {key} {order}")], vec!["sort".into(), key[..1].into(), order[..1].to_uppercase()]]
        {
            let mut table = mixed_bag();
            lines.iter().for_each(|line| table.send("Cy", line).unwrap());
            assert_eq!(table.bag("Cy"), expected, "{lines:?}");
            assert_eq!(table.player("Cy").question, None);
        }
    }
}

#[test]
fn each_question_is_asked_again_until_the_answer_is_valid() {
    let mut table = mixed_bag();
    for (lines, question) in
        [(["sort", "x", "a", "", "look"], Question::Key), (["w", "n", "up", "ad", "e"], Question::Order(Key::Weight))]
    {
        for line in lines {
            table.send("Cy", line).unwrap();
            assert_eq!(table.last_told("Cy"), question.words(), "{line}");
        }
    }
    table.play(&["Cy: cancel"]);
    assert_eq!((table.bag("Cy")[0], table.player("Cy").question), ("Drum", None));
}
