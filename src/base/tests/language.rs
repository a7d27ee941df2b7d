//! Messages and forms in the reader's language.

use base::language::{Catalogue, Clock, Lang, Locale, and_list, first_weekday, number, or_list, said};
use base::money::{Cents, Pricing};
use base::t;
use base::time::{ClockTime, Date};

fn catalogues(code: &str) -> Option<Catalogue> {
    match code {
        "fr" => Some(&[&["state\u{4}Free", "Libre"], &["{count} seat", "{count} place", "{count} places"]]),
        "pl" => Some(&[&["{count} seat", "{count} miejsce", "{count} miejsca", "{count} miejsc"]]),
        "de" | "es" | "it" => Some(&[]),
        _ => None,
    }
}

fn reader(lang: &str, house: &str, clock: Option<Clock>) -> Locale {
    let sayings = [("Biergarten".to_owned(), "Jardin".to_owned())].into();
    Locale::new(&lang.parse().unwrap(), &house.parse().unwrap(), clock, sayings, catalogues)
}

fn forms() -> String {
    let (date, time): (Date, ClockTime) = ("2027-01-15".parse().unwrap(), "19:00".parse().unwrap());
    let price = Pricing::in_currency("EUR".into()).show(Cents(1250));
    format!("{}; {}; {price}; {}", date.full(), time.shown(), first_weekday()).replace('\u{A0}', " ")
}

#[test]
fn dates_times_money_and_the_week_follow_the_reader() {
    for (lang, house, clock, expected) in [
        ("en", "en", None, "Friday 15 January 2027; 19:00; €12.50; 0"),
        ("en-US", "en-US", None, "Friday, January 15, 2027; 7:00 PM; €12.50; 6"),
        ("en-NZ", "en-NZ", None, "Friday 15 January 2027; 7:00 pm; €12.50; 0"),
        ("en-NZ", "en-NZ", Some(Clock::TwentyFour), "Friday 15 January 2027; 19:00; €12.50; 0"),
        ("de-DE", "de-DE", None, "Freitag, 15. Januar 2027; 19:00; 12,50 €; 0"),
        ("fr", "de-DE", None, "vendredi 15 janvier 2027; 19:00; 12,50 €; 0"),
        ("en", "de-DE", None, "Friday 15 January 2027; 19:00; €12.50; 0"),
        ("nl-NL", "nl-NL", None, "Friday 15 January 2027; 19:00; € 12,50; 0"),
    ] {
        assert_eq!(reader(lang, house, clock).apply(forms), expected, "{lang} in {house}");
    }
}

#[test]
fn money_keeps_its_own_decimals_and_sign() {
    let shown = |lang, currency: &str, amount| {
        reader(lang, lang, None)
            .apply(|| Pricing::in_currency(currency.into()).show(Cents(amount)))
            .replace('\u{A0}', " ")
    };
    assert_eq!([shown("en", "JPY", 100_000), shown("de", "JPY", 100_000)], ["¥1,000", "1.000 ¥"]);
    assert_eq!([shown("en", "KWD", 1250), shown("de", "KWD", 1250)], ["KWD 1.250", "1,250 KWD"]);
    assert_eq!(shown("de-CH", "CHF", 1250), "CHF 12.50");
}

#[test]
fn a_count_picks_its_languages_form() {
    let seats = |lang| {
        reader(lang, "en", None).apply(|| [0, 1, 2, 5].map(|count: u32| t!("{count} seat" | "{count} seats", count)))
    };
    assert_eq!(seats("en"), ["0 seats", "1 seat", "2 seats", "5 seats"]);
    assert_eq!(seats("fr"), ["0 place", "1 place", "2 places", "5 places"]);
    assert_eq!(seats("pl"), ["0 miejsc", "1 miejsce", "2 miejsca", "5 miejsc"]);
}

#[test]
fn a_locale_is_in_force_only_while_it_is_applied() {
    let french = reader("fr", "de-DE", None);
    let items = ["a", "b", "c"].map(String::from);
    let words = || {
        [t!(context = "state", "Free").into(), said("Biergarten"), and_list(&items), or_list(&items), number(17.25, 1)]
    };
    assert_eq!(
        pollster::block_on(french.during(async { words() })),
        ["Libre", "Jardin", "a, b et c", "a, b ou c", "17,3"]
    );
    assert_eq!(words(), ["Free", "Biergarten", "a, b and c", "a, b or c", "17.3"]);
    assert_eq!([french.lang_of("Biergarten"), french.lang_of("Stube")], [None, Some(&"de-DE".parse().unwrap())]);
}

#[test]
fn a_guests_words_are_not_searched_for_places() {
    assert_eq!(t!("{name} at {table}", name = "{table}", table = 4_u32), "{table} at 4");
}

#[test]
fn a_tag_is_read_in_any_letter_case() {
    assert_eq!("DE_ch".parse::<Lang>().unwrap().as_str(), "de-CH");
    for bad in ["", "d", "german", "de--DE", "de-<b>", "12"] {
        assert!(bad.parse::<Lang>().is_err(), "{bad}");
    }
}
