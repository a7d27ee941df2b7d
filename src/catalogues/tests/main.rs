//! The checks that keep the catalogues whole.
#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "../tool/po.rs"]
mod po;
#[path = "../tool/source.rs"]
mod source;

use polib::catalog::Catalog;

fn catalogue(entries: &str) -> Catalog {
    let header = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n\n";
    polib::po_file::parse_from_reader(format!("{header}{entries}\n").as_bytes()).unwrap()
}

#[test]
fn messages_are_found_inside_other_macros_and_in_pages() {
    let rust = r#"html! { <p>{ t!("{count} seat" | "{count} seats", count = seats(1, 2)) }{ t!(context = "state", "Free") }</p> }"#;
    let found = source::in_rust(rust).unwrap();
    assert_eq!((found[0].english.as_str(), found[0].plural.as_deref()), ("{count} seat", Some("{count} seats")));
    assert_eq!((found[1].context.as_deref(), found[1].english.as_str()), (Some("state"), "Free"));
}

#[test]
fn a_place_that_is_given_no_value_is_refused() {
    let refusal = source::in_rust(r#"t!("Table {table}", number)"#).unwrap_err();
    assert_eq!(refusal, r#""Table {table}" has the places {"table"}, but is given ["number"]"#);
}

#[test]
fn each_kind_of_mistake_in_a_translation_is_named() {
    let plural = "msgid \"{count} seat\"\nmsgid_plural \"{count} seats\"\n";
    for (entries, mistake) in [
        ("msgid \"Book\"\nmsgstr \"\"".to_owned(), "is not translated"),
        ("#, fuzzy\nmsgid \"Book\"\nmsgstr \"Buch\"".into(), "is marked as needing work"),
        ("msgid \"Table {table}\"\nmsgstr \"Tisch {tisch}\"".into(), "needs the places {\"table\"}"),
        ("msgid \"Table {table}\"\nmsgstr \"Tisch {table\"".into(), "needs the places"),
        (format!("{plural}msgstr[0] \"ein Platz\""), "needs 2 plural forms"),
    ] {
        let found = po::mistakes(&catalogue(&entries));
        assert!(found.len() == 1 && found[0].contains(mistake), "{entries}: {found:?}");
    }
    let whole = catalogue(&format!("{plural}msgstr[0] \"ein Platz\"\nmsgstr[1] \"{{count}} Plätze\""));
    assert_eq!(po::mistakes(&whole), [""; 0]);
}

#[test]
fn an_update_keeps_translations_and_follows_the_source() {
    let messages = source::in_rust(r#"[t!("Book"), t!("Menu")]"#).unwrap();
    let old = catalogue("msgid \"Book\"\nmsgstr \"Reservieren\"\n\nmsgid \"Games\"\nmsgstr \"Spiele\"");
    assert_eq!(po::differences(&old, &messages).len(), 2);
    let new = po::updated(&old, &messages);
    assert_eq!(po::differences(&new, &messages), [""; 0]);
    assert_eq!(po::mistakes(&new), ["\"Menu\" is not translated"]);
}

#[test]
fn every_catalogue_has_every_message_of_the_source() {
    let messages = source::messages_under("../..".as_ref()).unwrap();
    for (code, rows) in catalogues::ALL {
        assert_eq!(rows.len(), messages.len(), "{code}: scripts/languages check says which");
    }
}
