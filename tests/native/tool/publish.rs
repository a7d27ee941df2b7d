use std::fs;

use base::language::Catalogue;
use publishing::{OwnFile, Sources};
use restaurant::document::schema::*;
use restaurant::document::{Document, Files, Path, TEXT};
use serde_json::Value;
use tempfile::TempDir;

use super::{Run, run_tool};
use crate::support::{trattoria, zones};

const HOSTILE: &str = r#"</title></script><img src=x onerror="alert(1)"><!--/own--> & 'Co'"#;

fn trattoria() -> Document {
    Document::open(&Files { restaurant: trattoria::RESTAURANT.into(), menu: trattoria::MENU.into() }, zones).unwrap()
}

fn site() -> TempDir {
    let site = tempfile::tempdir().unwrap();
    fs::create_dir(site.path().join("xml")).unwrap();
    fs::copy("index.html", site.path().join("index.html")).unwrap();
    site
}

fn publish(site: &TempDir, document: &Document) -> Run {
    for (name, text) in document.write().named() {
        fs::write(site.path().join("xml").join(name), text).unwrap();
    }
    run_tool(&["publish", site.path().to_str().unwrap(), "--url", "https://own.example/eat"], b"")
}

fn page(site: &TempDir, name: &str) -> String {
    fs::read_to_string(site.path().join(name)).unwrap()
}

fn structured_data(page: &str) -> Value {
    serde_json::from_str(page.split_once(r#"ld+json">"#).unwrap().1.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn the_pages_are_the_owners_with_nothing_of_the_sample_left() {
    let site = site();
    assert_eq!(publish(&site, &trattoria()).errors, "");
    for name in ["index.html", "book.html", "menu.html", "404.html", "manifest.webmanifest"] {
        let text = page(&site, name);
        assert!(
            text.contains("Trattoria Esempio") && !text.contains("Hoa Hari") && !text.contains("#/games"),
            "{name}: {text}"
        );
    }
    let front = page(&site, "index.html");
    assert!(
        front.contains(r#"lang="en-GB""#) && front.contains(r#"content="https://own.example/eat/icon-512.png""#),
        "{front}"
    );
    let restaurant = structured_data(&front);
    assert_eq!([&restaurant["@type"], &restaurant["telephone"]], ["Restaurant", "020 7946 0123"]);
    let menu = structured_data(&page(&site, "menu.html"));
    assert_eq!(menu["@type"], "Menu");
    assert!(menu.to_string().contains(r#""priceCurrency":"GBP""#));
    assert!(fs::read(site.path().join("icon-512.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn the_owners_words_stay_text_and_publishing_again_leaves_no_trace_of_them() {
    let site = site();
    publish(&site, &trattoria());
    let first = page(&site, "index.html");
    let mut hostile = trattoria();
    let dish = Path::menu().to(&CATEGORY).to(&DISH);
    for path in [&NAME, &TAGLINE, &ABOUT, &ADDRESS]
        .map(|part| Path::restaurant().to(part))
        .into_iter()
        .chain([dish.to(&DISH_NAME)])
    {
        hostile.set(&path, TEXT, HOSTILE);
    }
    assert_eq!(publish(&site, &hostile).status, 0);
    for name in ["index.html", "book.html", "menu.html", "404.html"] {
        assert!(!page(&site, name).contains("<img src=x"), "{name}");
    }
    assert_eq!(structured_data(&page(&site, "index.html"))["name"], HOSTILE);
    assert_eq!(serde_json::from_str::<Value>(&page(&site, "manifest.webmanifest")).unwrap()["name"], HOSTILE);
    publish(&site, &trattoria());
    assert_eq!(page(&site, "index.html"), first);
}

#[test]
fn a_mistake_is_named_and_nothing_is_written() {
    let site = site();
    let mut document = trattoria();
    document.set(&Path::restaurant().to(&AREA).to(&TABLE), "seats", "many");
    let run = publish(&site, &document);
    assert!(run.status == 1 && run.errors.contains("restaurant.xml, line "), "{}", run.errors);
    assert_eq!(fs::read_dir(site.path()).unwrap().count(), 2);
}

#[test]
fn the_pages_are_in_the_houses_language_and_can_be_worded_again() {
    const GERMAN: Catalogue = &[
        &["Find a table", "Tisch \"finden\" & buchen"],
        &["Menu", "Speisekarte"],
        &["To book a table, you can always phone us on {phone}.", "Unter {phone} sind wir da."],
        &["{count} person", "{count} Person", "{count} Personen"],
    ];
    let make = |lang: &str, front: &str, file| {
        let mut document = trattoria();
        document.set(&Path::restaurant(), "lang", lang);
        document.set(&Path::restaurant().to(&TAGLINE), TEXT, "Menu data-t=");
        let venue = document.write().read(zones).unwrap();
        let catalogues = |code: &str| (code == "de").then_some(GERMAN);
        let sources = Sources { venue: &venue, is_served: false, front, logo: None, address: None, catalogues };
        String::from_utf8(sources.make(file).unwrap().unwrap()).unwrap()
    };
    let built = fs::read_to_string("index.html").unwrap();
    let german = make("de-DE", &built, OwnFile::Front);
    for words in [
        r#"<html lang="de-DE""#,
        ">1 Person<",
        ">2 Personen<",
        ">Speisekarte<",
        r#"aria-label="Tisch &quot;finden&quot; &amp; buchen""#,
        r#"content="Menu data-t=" />"#,
    ] {
        assert!(german.contains(words), "{words}: {german}");
    }
    assert!(make("de-DE", &built, OwnFile::Menu).contains("<title>Speisekarte · "));
    let not_found = make("de-DE", &built, OwnFile::NotFound);
    assert!(not_found.contains(r#">Unter <a href="tel:02079460123">020 7946 0123</a> sind wir da.<"#), "{not_found}");
    assert_eq!(make("en-GB", &german, OwnFile::Front), make("en-GB", &built, OwnFile::Front));
}
