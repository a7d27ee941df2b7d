//! Ids, which the owner need not think of, and the places that refer to them.

use unicode_normalization::UnicodeNormalization;

use crate::restaurant::document::schema::{AREA, CATEGORY, DISH, DISH_NAME, JOIN, OPTION, Part, SHIFT, TABLE};
use crate::restaurant::document::{Document, Kind, Path};

const LONGEST_SLUG: usize = 30;

/// Sets a value, and whatever follows from it. An id follows its name unless `opened` has it: bookings may hold that one.
pub fn set(document: &mut Document, opened: &Document, path: &Path, setting: &str, value: &str) {
    let part = path.part();
    if part == &SHIFT && setting == "id" {
        rename(document, path, setting, value, &[&CATEGORY, &DISH], "shifts");
    } else if part == &TABLE && setting == "number" {
        rename(document, path, setting, value, &[&JOIN], "tables");
    }
    document.set(path, setting, value);
    let named = if part == &DISH_NAME { path.parent() } else { path.clone() };
    let is_name = part == &DISH_NAME || (setting == "name" && [&AREA, &SHIFT, &OPTION].contains(&part));
    if is_name && !opened.all(named.part()).iter().any(|old| opened.get(old, "id") == document.get(&named, "id")) {
        let id = unused_id(document, &named, value);
        set(document, opened, &named, "id", &id);
    }
}

/// Gives a new or copied element an id of its own, if its kind has ids.
pub fn identify(document: &mut Document, path: &Path, name: &str) {
    if path.part().setting("id").is_some() {
        document.set(path, "id", unused_id(document, path, name));
    }
}

/// Has lists follow a changed key. While two elements share a key, there is no telling whose mention is whose.
fn rename(document: &mut Document, path: &Path, key: &str, new: &str, holders: &[&'static Part], list: &str) {
    let old = document.get(path, key).to_owned();
    let is_shared = |other: &Path| other != path && [old.as_str(), new].contains(&document.get(other, key));
    if new.trim().is_empty() || document.all(path.part()).iter().any(is_shared) {
        return;
    }
    for holder in holders.iter().flat_map(|part| document.all(part)).collect::<Vec<_>>() {
        let items: Vec<_> =
            Kind::items(document.get(&holder, list)).map(|item| if item == old { new } else { item }).collect();
        document.set(&holder, list, items.join(" "));
    }
}

fn unused_id(document: &Document, path: &Path, name: &str) -> String {
    let mut others = document.all(path.part());
    // Two dishes may each have a "large".
    others.retain(|other| other != path && (path.part() != &OPTION || other.enclosing(&DISH) == path.enclosing(&DISH)));
    let stem = Some(slug(name)).filter(|slug| !slug.is_empty()).unwrap_or_else(|| path.part().name.into());
    let candidates = (1..).map(|count| if count == 1 { stem.clone() } else { format!("{stem}-{count}") });
    candidates
        .take(others.len() + 1)
        .find(|id| others.iter().all(|other| document.get(other, "id") != id))
        .unwrap_or(stem)
}

/// `Crème brûlée` as `creme-brulee`.
pub fn slug(name: &str) -> String {
    let plain: String = name.nfkd().filter(|sign| sign.is_ascii() && *sign != '\'').take(LONGEST_SLUG).collect();
    let words = plain.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase()
}
