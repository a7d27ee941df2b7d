//! The owner's Markdown and pictures, and whether the doors are open.

use base::time::{Instant, bundled_zones};
use restaurant::Restaurant;
use restaurant::document::{Document, Files};

use crate::harness::in_checkout;

fn sample_with(before_hours: &str) -> Files {
    let read =
        |name| std::fs::read_to_string(in_checkout(&format!("tests/fixtures/release-1/xml/{name}.xml"))).unwrap();
    Files { restaurant: read("restaurant").replace("<hours ", &format!("{before_hours}<hours ")), menu: read("menu") }
}

fn read(files: &Files) -> Restaurant {
    files.read(bundled_zones).unwrap().restaurant
}

#[test]
fn a_page_keeps_its_lines_whatever_their_ends_and_indent_and_through_the_studio() {
    let page = "<page id=\"us\" title=\"Us\">\r\n      ## Who\r\n\r\n      - one &amp;\r\n        - two\r\n  </page>";
    let files = sample_with(page);
    let restaurant = read(&files);
    assert_eq!(restaurant.pages[0].text, "## Who\n\n- one &\n  - two");
    assert!(restaurant.about.starts_with("We cook") && !restaurant.about.contains("\n "));
    assert_eq!(read(&Document::open(&files, bundled_zones).unwrap().write()), restaurant);
}

#[test]
fn the_sizes_of_a_photo_that_was_replaced_by_hand_are_not_used() {
    let files = sample_with(
        r#"<photo src="b.jpg" srcset="a.jpg 4w, b.jpg 8w"/><photo src="new.jpg" srcset="a.jpg 4w, b.jpg 8w"/>"#,
    );
    assert_eq!(
        read(&files).photos.into_iter().map(|photo| photo.srcset).collect::<Vec<_>>(),
        ["a.jpg 4w, b.jpg 8w", ""]
    );
    assert!(Document::open(&files, bundled_zones).unwrap().pictures().contains(&"a.jpg".into()));
}

#[test]
fn the_doors_are_open_past_midnight_and_shut_on_a_closed_date() {
    let mut files = sample_with("");
    let late = r#"<open day="friday" from="22:00" to="01:00"/><closed date="2027-01-17" until="2027-01-18"/></hours>"#;
    files.restaurant = files.restaurant.replace("</hours>", late);
    let hours = read(&files).hours;
    let at = |date: &str, time: &str| -> Instant {
        hours.zone.instant(date.parse().unwrap(), time.parse().unwrap()).unwrap()
    };
    for (date, time, is_open, words) in [
        ("2027-01-14", "22:00", false, "We open tomorrow at 11:00"),
        ("2027-01-15", "10:59", false, "We open today at 11:00"),
        ("2027-01-15", "11:00", true, "Open now, until 01:00"),
        ("2027-01-16", "00:30", true, "Open now, until 01:00"),
        ("2027-01-16", "22:30", false, "We open on Tuesday 19 January at 11:00"),
    ] {
        assert_eq!(hours.open_or_when(at(date, time)), (is_open, words.into()));
    }
}
