use std::fs;

use base64::prelude::*;
use restaurant::document::schema::*;
use restaurant::document::{Document, Files, Path, TEXT};
use serde_json::Value;
use sha2::{Digest, Sha256};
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
    hostile.add(&Path::restaurant(), &PAGE, &[("id", "own"), ("title", &HOSTILE[..60]), (TEXT, HOSTILE)]);
    hostile.add(&Path::restaurant(), &PHOTO, &[("src", HOSTILE), ("alt", HOSTILE)]);
    hostile.add(&Path::restaurant(), &LINK, &[("href", &format!("https://{HOSTILE}")), ("title", &HOSTILE[..60])]);
    assert_eq!(publish(&site, &hostile).status, 0);
    for name in ["index.html", "book.html", "menu.html", "404.html", "own.html"] {
        assert!(!page(&site, name).contains("<img src=x"), "{name}");
    }
    assert_eq!(structured_data(&page(&site, "index.html"))["name"], HOSTILE);
    assert_eq!(serde_json::from_str::<Value>(&page(&site, "manifest.webmanifest")).unwrap()["name"], HOSTILE);
    publish(&site, &trattoria());
    assert_eq!(page(&site, "index.html"), first);
    assert!(!site.path().join("own.html").exists());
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
fn each_page_has_an_address_in_each_language_and_the_sitemap_lists_them() {
    let site = site();
    let [restaurant, menu] =
        ["restaurant", "menu"].map(|name| fs::read_to_string(format!("examples/gasthaus/{name}.xml")).unwrap());
    assert_eq!(publish(&site, &Document::open(&Files { restaurant, menu }, zones).unwrap()).errors, "");
    let french = page(&site, "index.fr.html");
    for words in [
        r#"<html lang="fr""#,
        "Cuisine badoise sous de vieux marronniers.",
        r#"<link rel="canonical" href="https://own.example/eat/index.fr.html" />"#,
        r#"hreflang="de" href="https://own.example/eat/" />"#,
        r#"<div lang="de-DE" class="prose"><p>Wir kochen"#,
        "<strong>Biergarten</strong>",
        r#"href="impressum.fr.html""#,
        r#"href="privacy.fr.html" target="_blank""#,
    ] {
        assert!(french.contains(words), "{words}: {french}");
    }
    assert!(page(&site, "menu.html").contains("<title>Speisekarte · "));
    assert!(page(&site, "impressum.html").contains(r#"<a href="mailto:servus@example.com">"#));
    assert!(page(&site, "404.html").contains(r#"href="/eat/impressum.html""#));
    assert!(page(&site, "event-wein.html").contains(r#""startDate":"2027-11-12T19:00:00+01:00""#));
    let sitemap = page(&site, "sitemap.xml");
    let listed: Vec<_> =
        sitemap.split("<loc>https://own.example/eat/").skip(1).map(|rest| rest.split('<').next().unwrap()).collect();
    assert_eq!(listed.len(), 5 * 3);
    assert!(listed.iter().all(|name| site.path().join(name).exists()), "{listed:?}");
}

#[test]
fn a_page_cannot_take_the_name_of_one_of_the_sites_own_and_a_link_cannot_run_script() {
    let mut document = trattoria();
    document.add(&Path::restaurant(), &PAGE, &[("id", "Menu"), ("title", "Ours"), (TEXT, "Words")]);
    document.add(&Path::restaurant(), &LINK, &[("href", "javascript:alert(1)"), ("title", "Map")]);
    let run = publish(&site(), &document);
    assert!(
        run.status == 1 && run.errors.contains("none of index, book") && run.errors.contains("starts with https://"),
        "{}",
        run.errors
    );
}

#[test]
fn the_policy_has_the_hash_of_the_one_inline_script() {
    let front = fs::read_to_string("index.html").unwrap();
    let script = front.split_once("<script>").unwrap().1.split_once("</script>").unwrap().0;
    let allowed = format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)));
    assert!(front.contains(&allowed), "script-src in index.html should name {allowed}");
}
