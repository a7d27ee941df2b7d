use std::collections::BTreeSet;

use base::text::Problems;
use proptest::prelude::*;
use restaurant::{Menu, Restaurant};

use crate::harness::seeded;
use crate::support::{MENU, RESTAURANT, venue, zones};

fn problems_in(file: &str) -> Problems {
    let outcome = if file.contains("<menu") {
        Menu::read(file.as_bytes()).err()
    } else {
        Restaurant::read(file.as_bytes(), zones).err()
    };
    outcome.unwrap_or_default()
}

#[test]
fn the_sample_restaurant_has_19_tables_and_three_are_taken() {
    let describe = |area: &restaurant::Area| {
        let tables =
            area.tables.iter().map(|one| format!("{}:{}{}", one.number, one.seats, if one.taken { "!" } else { "" }));
        format!("{} +{} {}", area.id, area.days_ahead, tables.collect::<Vec<_>>().join(" "))
    };
    let expected = [
        "kauri +3 1:8 2:6 3:4 4:4 5:2! 6:2",
        "rimu +3 7:8 8:6 9:4! 10:4 11:2 12:2",
        "deck +0 13:8 14:6 15:4 16:4 17:2! 18:2 19:4",
    ];
    assert_eq!(venue().restaurant.areas.iter().map(describe).collect::<Vec<_>>(), expected);
}

#[test]
fn every_shipped_dish_has_a_picture_of_its_own() {
    let menu = venue().menu;
    let pictures: BTreeSet<_> =
        menu.dishes().map(|dish| std::fs::read(crate::harness::in_checkout(&dish.image)).unwrap()).collect();
    assert!(pictures.len() >= 16 && pictures.len() == menu.dishes().count());
}

#[test]
fn a_mistake_is_reported_with_its_line_and_cause() {
    for (file, right, wrong, cause) in [
        (RESTAURANT, r#"number="12""#, r#"number="4""#, "duplicate table number 4"),
        (RESTAURANT, r#"id="rimu""#, r#"id="Kauri""#, "duplicate area id kauri"),
        (RESTAURANT, "<service", "<servise", "unknown element <servise>"),
        (RESTAURANT, "taken=", "token=", "unknown attribute token"),
        (RESTAURANT, r#"seats="8""#, r#"seats="0""#, "a whole number from 1 to 30"),
        (RESTAURANT, r#"seats="8""#, "", "needs the attribute seats"),
        (RESTAURANT, r#"x="355""#, r#"x="999""#, "from 0 to 480"),
        (RESTAURANT, r#"seats="8""#, "seats=“8”", "straight quotes"),
        (RESTAURANT, "Pacific/Auckland", "Pacific/Atlantis", "a time zone like"),
        (RESTAURANT, r#"to="22:00""#, r#"to="12:00""#, "too short for a sitting"),
        (RESTAURANT, r#"day="tuesday""#, r#"day="monday""#, "overlaps other hours on Monday"),
        (RESTAURANT, "</phone>", "</fone>", "found </fone>, but <phone>"),
        (RESTAURANT, r#"<restaurant version="1""#, r#"<restaurant version="2""#, "this file is version 2"),
        (MENU, ">19.90<", ">19.999<", "<price> is \"19.999\", but should be an amount"),
        (MENU, ">vegan<", ">paleo<", "vegetarian, vegan, egg-free"),
        (MENU, "Garden salad", "Fish & chips", "write & as &amp;"),
        (MENU, r#"id="pie""#, r#"id="chips""#, "duplicate dish id chips"),
    ] {
        let line = 1 + file[..file.find(right).unwrap()].matches('\n').count();
        let messages = problems_in(&file.replacen(right, wrong, 1)).messages("f.xml");
        assert!(messages.len() == 1 && messages[0].contains(cause), "{wrong}: {messages:?}");
        assert!(messages[0].starts_with(&format!("f.xml, line {line}: ")), "{wrong}: {messages:?}");
    }
}

#[test]
fn a_file_cut_short_or_nested_too_deep_is_refused() {
    assert!(
        problems_in(&MENU[..MENU.rfind("</category>").unwrap()]).messages("f")[0]
            .contains("<category> is never closed")
    );
    assert!(problems_in(&"<a>".repeat(100_000)).messages("f")[0].contains("more than 32 deep"));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let shouting = RESTAURANT.replace("<table number", "<Table\n NUMBER").replace("round\"", "Round\"");
    let windows = format!("\u{FEFF}{}", shouting.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16] {
        assert_eq!(Restaurant::read(bytes, zones), Ok(venue().restaurant));
    }
}

#[test]
fn a_currency_without_a_symbol_is_not_shown_as_dollars() {
    for (currency, shown) in [("EUR", "€14.00"), ("aud", "$14.00"), ("CHF", "CHF 14.00")] {
        let file = RESTAURANT.replace(r#""NZD" symbol="$""#, &format!("{currency:?}"));
        let pricing = Restaurant::read(file.as_bytes(), zones).unwrap().pricing;
        assert_eq!(pricing.show(base::money::Cents(1400)), shown);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_file_is_read_or_explained(start in 0..RESTAURANT.len(), length in 0..40_usize, junk in "[<>&\"/=a-z0-9 ā]{0,6}") {
        let mut bytes = RESTAURANT.as_bytes().to_vec();
        bytes.splice(start..(start + length).min(RESTAURANT.len()), junk.bytes());
        prop_assert!(Restaurant::read(&bytes, zones).err().is_none_or(|problems| !problems.is_empty()));
    }
}
