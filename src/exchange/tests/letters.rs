//! What a letter says.

use base::language::Lang;
use base::money::Cents;
use booking::deposit::{Deposit, Payment};
use booking::{AnyTable, Booking, News, Status};
use exchange::calendar::description;
use exchange::letter::{Letter, Report, Writer, sample};
use restaurant::{MessageKind, Venue};

use crate::support::{FRIDAY, book, friday_morning, on_friday, request, venue};

/// Each of the owner's paragraphs is the name of its kind.
fn with_paragraphs() -> Venue {
    let mut venue = venue();
    venue.restaurant.terms.messages = MessageKind::ALL.map(|(name, kind)| (kind, format!("<{name}>"))).into();
    venue
}

fn booking(venue: &Venue) -> Booking {
    book(on_friday(venue), request(FRIDAY, "18:00", 4)).unwrap()
}

fn letters(venue: &Venue, news: News, booking: &Booking) -> [Letter; 2] {
    let writer = Writer { restaurant: &venue.restaurant, site: None };
    let report = Report { news, booking, at: friday_morning(), is_by_guest: true, proof: None };
    [writer.for_guest(&report), writer.for_restaurant(&report)]
}

fn paragraph_in(letter: &Letter) -> Option<&'static str> {
    MessageKind::ALL.into_iter().map(|(name, _)| name).find(|name| letter.text().contains(&format!("\n<{name}>\n")))
}

#[test]
fn the_owners_paragraph_goes_to_a_guest_who_has_a_table_or_had_one() {
    let venue = with_paragraphs();
    for (news, status, paragraph) in [
        (News::Confirmed, Status::Confirmed, Some("confirmation")),
        (News::Changed, Status::Confirmed, Some("confirmation")),
        (News::Reinstated, Status::Confirmed, Some("confirmation")),
        (News::Cancelled, Status::Cancelled, Some("cancellation")),
        (News::Requested, Status::Requested, None),
        (News::Changed, Status::Requested, None),
        (News::Declined, Status::Declined, None),
    ] {
        let found = letters(&venue, news, &booking(&venue).marked(status)).each_ref().map(paragraph_in);
        assert_eq!(found, [paragraph, None], "{news:?}, {status:?}");
    }
}

#[test]
fn a_sample_of_each_kind_has_its_paragraph_and_the_next_open_day() {
    for (name, kind) in MessageKind::ALL {
        let letter = sample(kind, &with_paragraphs(), friday_morning());
        assert_eq!(paragraph_in(&letter), Some(name));
        assert!(letter.subject.contains("Saturday 16 January"), "{}", letter.subject);
    }
}

#[test]
fn a_paragraph_that_the_owner_has_not_translated_is_marked_with_the_houses_language() {
    let mut venue = with_paragraphs();
    let german: Lang = "de-DE".parse().unwrap();
    venue.restaurant.languages.named = Some(german.clone());
    let english = venue.restaurant.languages.for_guest(Some(&Lang::english()), |_| None);
    let letter = english.apply(|| sample(MessageKind::Confirmation, &venue, friday_morning()));
    let langs: Vec<_> = letter.paragraphs.into_iter().map(|paragraph| paragraph.lang).collect();
    assert_eq!(langs, [None, Some(german)]);
}

#[test]
fn the_restaurants_copy_names_a_language_that_is_not_its_own() {
    let venue = venue();
    for (lang, line) in [(None, None), (Some("en"), None), (Some("fr"), Some("Language: French"))] {
        let booking = Booking { lang: lang.map(|lang| lang.parse().unwrap()), ..booking(&venue) };
        let [_, copy] = letters(&venue, News::Confirmed, &booking);
        assert_eq!(copy.text().lines().find(|line| line.starts_with("Language")), line);
    }
}

#[test]
fn a_request_names_a_table_only_if_its_guest_did() {
    let venue = venue();
    for (movable, status, is_named) in [
        (Some(AnyTable::default()), Status::Requested, false),
        (Some(AnyTable::default()), Status::Declined, false),
        (Some(AnyTable::default()), Status::Confirmed, true),
        (None, Status::Requested, true),
    ] {
        let booking = Booking { movable, status, ..booking(&venue) };
        let [letter, _] = letters(&venue, News::Changed, &booking);
        for text in [letter.text(), description(&booking, &venue.restaurant)] {
            assert!(text.contains("Kauri Room") && text.contains("able 4") == is_named, "{text}");
        }
    }
}

#[test]
fn a_cancellation_speaks_of_a_refund_only_if_money_came() {
    let mut venue = venue();
    venue.restaurant.terms.policy = "We refund in full.".into();
    let letter = |tests: &[bool]| {
        let mut deposit = Deposit::prepaid(Cents(6000), &venue.restaurant.pricing, friday_morning());
        let paid = deposit.payments.remove(0);
        deposit.payments.extend(tests.iter().map(|&test_mode| Payment { test_mode, ..paid.clone() }));
        let booking = Booking { deposit: Some(deposit.into()), ..booking(&venue).marked(Status::Cancelled) };
        letters(&venue, News::Cancelled, &booking)[0].text()
    };
    let tried = letter(&[true]);
    assert!(tried.contains("nothing to refund") && !tried.contains("$60") && !tried.contains("in full"), "{tried}");
    for paid in [letter(&[false]), letter(&[true, false])] {
        assert!(paid.contains("We refund in full.") && !paid.contains("nothing to refund"), "{paid}");
    }
}

#[test]
fn a_guest_whose_event_has_moved_is_told_so() {
    let venue = venue();
    let ordinary = booking(&venue);
    let at_an_event = Booking { event: Some("gone".into()), ..ordinary.clone() };
    let is_told = |booking| letters(&venue, News::Confirmed, booking)[0].text().contains("This event has changed");
    assert_eq!([is_told(&ordinary), is_told(&at_an_event)], [false, true]);
}
