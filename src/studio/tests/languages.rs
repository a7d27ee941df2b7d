use base::language::{Catalogue, Locale, Sayings, said};
use restaurant::MessageKind;
use restaurant::document::schema::*;
use restaurant::document::{Document, Kind, Path, TEXT};
use studio::rules::translations::{self, Table};
use studio::rules::{Answers, embed, figures, messages};

use super::{trattoria, venue};
use crate::support::zones;

const GERMAN: Catalogue = &[
    &["<{element}> is {text}, but should be {expected}", "<{element}> ist {text} statt {expected}"],
    &["<{element}> needs the attribute {attribute}", "In <{element}> fehlt {attribute}"],
    &["Dining room", "Gaststube"],
    &["Find a table", "Tisch finden"],
    &["Lunch", "Mittagessen"],
    &["duplicate {what}: line {line} has it already", "{what} steht schon in Zeile {line}"],
];

pub fn german() -> Locale {
    let lang = "de-DE".parse().unwrap();
    Locale::new(&lang, &lang, None, Sayings::default(), |_| Some(GERMAN))
}

/// The trattoria with French on offer, and a first dish of a known name.
fn with_french() -> (Document, Path, Path) {
    let mut document = trattoria();
    document.all(&LANGUAGE).iter().rev().for_each(|language| document.remove(language));
    let french = document.add(&Path::restaurant(), &LANGUAGE, &[("code", "fr")]);
    let name = Path::menu().to(&CATEGORY).to(&DISH).to(&DISH_NAME);
    document.set(&name, TEXT, "Onion  soup ");
    (document, french, name)
}

fn in_french(document: &Document, text: &str) -> String {
    venue(document).restaurant.languages.for_guest(Some(&"fr".parse().unwrap()), |_| None).apply(|| said(text))
}

#[test]
fn own_words_are_listed_once_each_as_the_site_looks_them_up() {
    let (mut document, _, name) = with_french();
    document.set(&Path::restaurant().to(&TAGLINE), TEXT, "Onion soup");
    document.add(&name.parent(), &ALLERGEN, &[(TEXT, "Tree nuts")]);
    document.add(&name.parent(), &ALLERGEN, &[(TEXT, "Pine-Nuts")]);
    let words = document.own_words();
    let times = |text: &str| words.iter().filter(|word| word.eq_ignore_ascii_case(text)).count();
    assert_eq!(words[0], "Onion soup");
    assert_eq!(["Onion soup", "Dining Room", "Tree nuts", "Trattoria Esempio"].map(times), [1, 1, 0, 0]);
    assert!(words.contains(&"pine nuts".into()));
}

#[test]
fn a_translation_reaches_the_guest_and_an_emptied_one_leaves_nothing_behind() {
    let (mut document, french, _) = with_french();
    let before = document.clone();
    translations::say(&mut document, &french, "Onion soup", "Soupe");
    translations::say(&mut document, &french, "Onion soup", "Soupe à l'oignon");
    assert_eq!(in_french(&document, "Onion soup"), "Soupe à l'oignon");
    assert_eq!(Table::of(&document).missing(0), Table::of(&before).missing(0) - 1);
    translations::say(&mut document, &french, "Onion soup", "");
    assert_eq!(document, before);
}

#[test]
fn an_edited_text_leaves_its_translation_over_to_be_used_again_or_removed() {
    let (mut document, french, name) = with_french();
    translations::say(&mut document, &french, "Onion soup", "Soupe");
    document.set(&name, TEXT, "Red onion soup");
    let table = Table::of(&document);
    let [left_over] = &table.left_over[..] else { panic!("{:?}", table.left_over) };
    assert_eq!(table.heir(left_over), Some("Red onion soup"));
    translations::reuse(&mut document, &left_over.path, "Red onion soup");
    assert_eq!(in_french(&document, "Red onion soup"), "Soupe");
    assert_eq!(Table::of(&document).left_over, []);

    document.set(&name, TEXT, "Beef");
    translations::say(&mut document, &french, "Beef", "Bœuf");
    document.add(&french, &SAY, &[("for", "Beef"), (TEXT, "Encore")]);
    let table = Table::of(&document);
    assert_eq!((table.left_over.len(), table.heir(&table.left_over[0])), (2, None));
    translations::remove_left_over(&mut document);
    assert_eq!((document.all(&SAY).len(), in_french(&document, "Beef")), (1, "Bœuf".into()));
}

#[test]
fn two_translators_are_merged_unless_they_differ_on_one_text() {
    let (base, french, _) = with_french();
    let saying = |own, translation| {
        let mut document = base.clone();
        translations::say(&mut document, &french, own, translation);
        document
    };
    let mine = saying("Onion soup", "Soupe");
    let merged = Document::merged(&base, &mine, &saying("Dining Room", "Salle")).unwrap();
    assert_eq!(["Onion soup", "Dining Room"].map(|text| in_french(&merged, text)), ["Soupe", "Salle"]);
    assert_eq!(Document::merged(&base, &mine, &saying("Onion soup", "Potage")), None);
    let mut without_french = base.clone();
    without_french.remove(&french);
    assert_eq!(Document::merged(&base, &mine, &without_french), None);
}

#[test]
fn a_paragraph_for_mail_can_be_translated_and_an_emptied_one_is_no_mistake() {
    let mut document = trattoria();
    messages::set(&mut document, "reminder", "Park");
    messages::set(&mut document, "reminder", "Park behind\nthe church.");
    assert_eq!(venue(&document).restaurant.terms.message(MessageKind::Reminder), Some("Park behind the church."));
    assert!(document.own_words().contains(&"Park behind the church.".into()));
    messages::set(&mut document, "reminder", " ");
    assert_eq!(document.check(zones).unwrap().restaurant.terms.message(MessageKind::Reminder), None);
}

#[test]
fn prices_are_typed_and_shown_in_the_readers_form() {
    german().apply(|| {
        for (typed, kept) in
            [("12,50", "12.50"), ("1.250", "1250"), ("1.250,5", "1250.5"), ("12.50", "12.50"), ("12,", "12,"), ("", "")]
        {
            assert_eq!(figures::kept(Kind::Money, typed), kept);
        }
        assert_eq!(figures::kept(Kind::Decimal, "47.995"), "47.995");
        assert_eq!(["12.50", "-7.85", "1.2.3"].map(figures::shown), ["12,50", "-7,85", "1.2.3"]);
    });
    assert_eq!([figures::shown("12.50"), figures::kept(Kind::Money, "1.250")], ["12.50", "1.250"]);
}

#[test]
fn what_the_studio_writes_for_guests_is_in_the_restaurants_language() {
    let answers = Answers { lang: "de-DE".parse().ok(), has_lunch: true, ..Answers::default() };
    let document = answers.document(|code| (code == "de").then_some(GERMAN));
    assert_eq!(document.own_words()[2..], ["Mittagessen", "Tax", "Gaststube"]);
    assert!(german().apply(|| embed::form("https://own.example/", 8)).contains("Tisch finden"));
}
