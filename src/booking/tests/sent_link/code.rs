use booking::{BadLink, BookingId, Request, SentLink};
use restaurant::Allergen;

use super::Device;
use crate::support::{FRIDAY, item, on_friday, request, tables, venue};

/// Links in guests' messages must open in every later release.
const VERSION_1: &str = include_str!("../../../../fuzz/seeds/sent_link");

fn dinner() -> SentLink {
    Device::new(on_friday(&venue())).book(Request { items: vec![item("chowder", 3)], ..request(FRIDAY, "18:00", 4) })
}

#[test]
fn version_1_is_written_and_read_as_it_always_was() {
    let code = format!("{VERSION_1}{:08x}", crc32fast::hash(VERSION_1.as_bytes()));
    assert_eq!(dinner().code(), code);
    assert_eq!(SentLink::from_code(&code), Ok(dinner()));
    assert!(code.len() <= 110, "{}", code.len());
}

#[test]
fn a_link_with_a_language_is_version_2() {
    let mut link = dinner();
    link.request.lang = "fr".parse().ok();
    assert!(link.code().starts_with("v2-"));
    assert_eq!(SentLink::from_code(&link.code()), Ok(link));
}

#[test]
fn a_link_with_answers_is_version_3_with_or_without_a_language() {
    for lang in ["", "fr"] {
        let mut link = dinner();
        link.request.lang = lang.parse().ok();
        link.request.answers =
            serde_json::from_str(r#"{ "dog": true, "cat": false, "occasion": "Mārama's 40th" }"#).unwrap();
        assert!(link.code().starts_with("v3-"));
        assert_eq!(SentLink::from_code(&link.code()), Ok(link));
    }
}

#[test]
fn the_longest_details_in_any_script_come_back_whole() {
    let mut link = SentLink { id: BookingId("A-".repeat(20)), ..dinner() };
    link.request.avoids = Some(vec![Allergen("tree-nuts".into())]);
    link.request.name = "Mārama O'Neil & <b>whānau</b>".into();
    link.request.notes = "🎂\n".repeat(500);
    assert_eq!(SentLink::from_code(&link.code()), Ok(link));
}

#[test]
fn a_code_that_is_cut_anywhere_or_has_any_character_altered_is_refused() {
    let code = dinner().code();
    for place in 0..code.len() {
        assert_eq!(SentLink::from_code(&code[..place]), Err(BadLink::Damaged), "cut at {place}");
        let other = if &code[place..=place] == "0" { "A" } else { "0" };
        let altered = format!("{}{other}{}", &code[..place], &code[place + 1..]);
        assert_eq!(SentLink::from_code(&altered), Err(BadLink::Damaged), "altered at {place}");
    }
}

#[test]
fn a_later_version_and_an_endless_code_are_told_from_damage() {
    assert_eq!(SentLink::from_code(&dinner().code().replacen("v1", "v4", 1)), Err(BadLink::Newer));
    assert_eq!(SentLink::from_code(&"A".repeat(32_001)), Err(BadLink::TooLong));
}

#[test]
fn a_good_checksum_does_not_excuse_what_no_page_writes() {
    let edits: [fn(&mut SentLink); 6] = [
        |link| link.id = BookingId("1".into()),
        |link| link.request.guests = 0,
        |link| link.request.guests = u32::MAX,
        |link| link.request.tables.clear(),
        |link| link.request.tables = tables(&[4; 201]),
        |link| link.request.avoids = Some(vec![Allergen("nuts\u{202E}".into())]),
    ];
    for edit in edits {
        let mut link = dinner();
        edit(&mut link);
        assert_eq!(SentLink::from_code(&link.code()), Err(BadLink::Malformed), "{link:?}");
    }
}

#[test]
fn a_link_is_found_in_a_quoted_message_that_was_wrapped_and_signed() {
    let fragment = dinner().fragment();
    let (start, end) = fragment.split_at(50);
    let message = format!("> Open this:\r\n> <https://example.com/{start}\r\n> {end}>.\r\n\r\nSent from my phone");
    assert_eq!(SentLink::find_in(&message), Ok(dinner()));
    assert_eq!(SentLink::find_in(&format!("https://example.com/{start} Sent from my phone")), Err(BadLink::Damaged));
}
