use base::phone::{Country, Phone};
use phonenumber::Mode;
use phonenumber::metadata::DATABASE;

use crate::support::trattoria::{trattoria, trattoria_with};

fn dialled(text: &str) -> Vec<String> {
    Phone::all_in(text).iter().map(Phone::dialled).collect()
}

fn key(text: &str, country: Country) -> String {
    Phone::first_in(text).unwrap().key(country)
}

#[test]
fn a_field_is_cut_into_the_numbers_that_can_be_dialled() {
    for (typed, numbers) in [
        ("+44 (0)20 7946 0555", &["+442079460555"][..]),
        ("+44 020 7946 0555", &["+442079460555"]),
        ("0044 (0)20 7946 0555", &["00442079460555"]),
        ("+39 06 0000 1234", &["+390600001234"]),
        ("(0)20 7946 0555", &["02079460555"]),
        ("020 7946 0555 ext. 12", &["02079460555"]),
        ("020 7946 0555 x12", &["02079460555"]),
        ("020 7946 0555 #12", &["02079460555"]),
        ("020 7946 0555/6", &["02079460555"]),
        ("0761/123456", &["0761123456"]),
        ("+49 (0)6221 / 123456", &["+496221123456"]),
        ("Room 12, 020 7946 0555", &["02079460555"]),
        ("020 7946 0555 / 07700 900123", &["02079460555", "07700900123"]),
        ("020 7946 0555 or +447700900123 (mobile)", &["02079460555", "+447700900123"]),
        ("020 7946 0555 07700 900123", &["02079460555", "07700900123"]),
        ("\u{202A}+٤٤ ٧٧٠٠ ٩٠٠١٢٣\u{202C}", &["+447700900123"]),
        ("4.47700900123E+11", &["447700900123"]),
        ("4.47701E+11", &[]),
        ("4,47701E+11", &[]),
        ("447701000000", &[]),
        ("call us", &[]),
        ("12345", &[]),
    ] {
        assert_eq!(dialled(typed), numbers, "{typed}");
    }
}

#[test]
fn the_restaurants_country_is_that_of_its_number_or_else_of_its_zone() {
    let britain = trattoria().restaurant.country();
    assert_eq!(britain.code(), "44");
    assert_eq!(trattoria_with(&[("020 7946 0123", "+353 1 000 0123")]).restaurant.country().code(), "353");
    assert_eq!(trattoria_with(&[("Europe/London", "UTC")]).restaurant.country(), Country::default());
    for same in ["+44 7700 900123", "00447700900123", "447700900123", "7700900123", "+44 (0) 7700-900-123"] {
        assert_eq!(key(same, britain), key("07700 900123", britain), "{same}");
    }
    assert_ne!(key("+49 7700 900123", britain), key("07700 900123", britain));
}

/// Every country's own example of a mobile and of a landline, as libphonenumber writes them at home and abroad.
#[test]
fn each_countrys_numbers_are_one_however_libphonenumber_writes_them() {
    // These dial a mobile with a prefix of its own in the middle, or have a choice of carriers' prefixes.
    const OWN_RULES: [&str; 3] = ["AR", "BY", "GA"];
    let mut wrong = Vec::new();
    let mut compared = 0;
    for plan in DATABASE.iter().filter(|plan| plan.id() != "001" && !OWN_RULES.contains(&plan.id())) {
        let kinds = [plan.descriptors().mobile(), plan.descriptors().fixed_line()];
        for example in kinds.into_iter().flatten().filter_map(|kind| kind.example()).filter(|digits| digits.len() > 5) {
            let abroad = format!("+{}{example}", plan.country_code());
            let at_home = phonenumber::parse(None, &abroad).unwrap().format().mode(Mode::National).to_string();
            let phone = Phone::first_in(&abroad).unwrap();
            let country = phone.country().unwrap();
            assert_eq!((country.code(), phone.dialled()), (&*plan.country_code().to_string(), abroad.clone()));
            wrong.extend((key(&at_home, country) != phone.key(country)).then(|| format!("{} {at_home}", plan.id())));
            compared += 1;
        }
    }
    assert_eq!(wrong, Vec::<String>::new());
    assert!(compared > 400);
}

#[test]
fn a_number_with_its_country_is_whole_before_a_second_one() {
    for first in ["0044 20 7946 0555", "+44 20 7946 0555", "0044 (0)20 7946 0555"] {
        for between in [" / ", "/", " ", ", ", " or "] {
            let field = format!("{first}{between}07700 900777");
            let home = Country::of_zone("Europe/London").unwrap();
            let keys: Vec<_> = Phone::all_in(&field).iter().map(|phone| phone.key(home)).collect();
            assert_eq!(keys, ["44 2079460555", "44 7700900777"], "{field}");
        }
    }
}
