use base::language::{Catalogue, Locale, Sayings};

use super::own_csv::{book, exported};
use super::{import, remarks};

const GERMAN: Catalogue = &[
    &["Avoids {allergens}.", "Meidet {allergens}."],
    &["Column {number}", "Spalte {number}"],
    &["Confirmed", "Bestätigt"],
    &["Name", "Gastname"],
    &["a spreadsheet's column\u{4}Guests", "Personen"],
    &["a spreadsheet's column\u{4}Total", "Summe"],
    &["row {number}", "Zeile {number}"],
];

fn german() -> Locale {
    let lang = "de-DE".parse().unwrap();
    Locale::new(&lang, &lang, None, Sayings::default(), |_| Some(GERMAN))
}

#[test]
fn a_language_is_read_by_its_tag_or_its_name() {
    let cells = [
        ("Language", "fr", Some("fr")),
        ("Language", "FR_fr", Some("fr-FR")),
        ("Language", "German (Austria)", Some("de")),
        ("Language", "nl", Some("nl")),
        ("Sprache", "Französisch", Some("fr")),
        ("Langue", "Allemand", Some("de")),
        ("Idioma", "Español", Some("es")),
        ("Lingua", "ITA", Some("it")),
        ("Language", "", None),
        ("Language", "n/a", None),
        ("Language", "no", None),
    ];
    for (heading, cell, lang) in cells {
        let import = import(&format!("Date,Time,Guests,{heading}\n2027-03-06,19:00,2,{cell}\n"));
        assert_eq!(import.archive.bookings[0].lang, lang.map(|lang| lang.parse().unwrap()), "{cell}");
        assert_eq!((import.remarks.len(), import.archive.staff_notes.len()), (0, 0), "{cell}");
    }
}

#[test]
fn an_unknown_language_is_remarked_on_and_kept_in_the_staff_note() {
    for cell in ["Klingon", "ask"] {
        let import = import(&format!("Date,Time,Guests,Language\n2027-03-06,19:00,2,{cell}\n"));
        let booking = &import.archive.bookings[0];
        assert_eq!(booking.lang, None);
        assert_eq!(import.archive.staff_notes[&booking.id], format!("Language: {cell}"));
        assert!(remarks(&import)[0].starts_with(&format!("row 2: Language is \"{cell}\", but should be a language")));
    }
}

#[test]
fn the_csv_is_the_same_in_every_language() {
    let book = book();
    let file = exported(&book);
    assert_eq!(german().apply(|| exported(&book)), file);
    assert_eq!(german().apply(|| import(&file)), import(&file));
}

#[test]
fn remarks_are_in_the_readers_language_and_what_is_stored_is_not() {
    let name = "Ann ".repeat(30);
    let file = format!(
        "Date,Time,Guests,,Name,Food,Total,Prepaid\n\
         2027-03-06,19:00,2,VIP,{name},1 × Carbonara (Large),1234.50,\"1,250\"\n\
         2027-03-06,20:00,2,,Bo,,,1.250\n"
    );
    let (in_english, in_german) = (import(&file), german().apply(|| import(&file)));
    assert_eq!(in_german.archive, in_english.archive);
    assert!(german().apply(|| remarks(&in_german))[0].starts_with("Zeile 2"));
    let notes = &in_german.archive.staff_notes[&in_german.archive.bookings[0].id];
    for words in ["Total: £1,234.50", "Name, continued: Ann", "Column 4: VIP"] {
        assert!(notes.contains(words), "{notes}");
    }
}
