//! The draft of the privacy notice.

use api::wire::site::Keeping;
use restaurant::document::schema::{AREA, PAGE};
use restaurant::document::{Path, TEXT};
use studio::rules::{Answers, naming, privacy};

#[test]
fn it_says_what_this_set_up_does_and_stays_the_notice_under_another_title() {
    let mut document = Answers::default().document(|_| None);
    let page = privacy::page(&document).unwrap();
    let text = document.get(&page, TEXT);
    assert!(text.contains("stays in your browser") && !text.contains("weather") && !text.contains("server"), "{text}");

    naming::set(&mut document, &[], &page, "title", "Your data");
    document.set(&Path::restaurant().to(&AREA), "kind", "outside");
    privacy::write(
        &mut document,
        Some(Keeping { days: 30, guest_days: 400, sends_mail: true, has_weather_key: false }),
    );
    assert_eq!(document.all(&PAGE).len(), 1);
    for words in ["30 days after your visit", "400 days", "mail provider", "Our server asks MET Norway"] {
        assert!(document.get(&page, TEXT).contains(words), "{words}");
    }
}
