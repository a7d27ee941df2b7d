//! Ids, which the owner need not think of, and the places that refer to them.

use restaurant::Page;
use restaurant::document::schema::{
    AREA, CATEGORY, DISH, DISH_NAME, EVENT, JOIN, OPTION, PAGE, Part, QUESTION, QUESTION_OPTION, SHIFT, TABLE,
};
use restaurant::document::{Document, Kind, Path};
use unicode_normalization::UnicodeNormalization;

const LONGEST_SLUG: usize = 30;

/// Sets a value, and whatever follows from it. An id follows its name unless one of the `known` documents has it:
/// bookings may hold that one.
pub fn set(document: &mut Document, known: &[Document], path: &Path, setting: &str, value: &str) {
    let part = path.part();
    if part == &SHIFT && setting == "id" {
        rename(document, path, setting, value, &[&CATEGORY, &DISH], "shifts");
    } else if part == &AREA && setting == "id" {
        rename(document, path, setting, value, &[&EVENT], "area");
        rename(document, path, setting, value, &[&AREA], "fallback");
    } else if part == &TABLE && setting == "number" {
        rename(document, path, setting, value, &[&JOIN], "tables");
    }
    document.set(path, setting, value);
    let named = if part == &DISH_NAME { path.parent() } else { path.clone() };
    let is_name =
        part == &DISH_NAME || (setting == "name" && [&AREA, &SHIFT, &OPTION, &QUESTION_OPTION, &EVENT].contains(&part));
    let is_name = is_name || (part == &QUESTION && setting == "label");
    // The id "privacy" is what makes a page the notice.
    let is_name = is_name || (part == &PAGE && setting == "title" && document.get(path, "id") != Page::PRIVACY);
    if is_name && !known_ids(known, document, &named).contains(&document.get(&named, "id")) {
        let id = unused_id(document, known, &named, value);
        set(document, known, &named, "id", &id);
    }
}

/// Gives a new or copied element an id of its own, if its kind has ids.
pub fn identify(document: &mut Document, known: &[Document], path: &Path, name: &str) {
    if path.part().setting("id").is_some() {
        document.set(path, "id", unused_id(document, known, path, name));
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

/// An id that has been deleted is not used again, since bookings may still name it.
fn unused_id(document: &Document, known: &[Document], path: &Path, name: &str) -> String {
    let mut used = known_ids(known, document, path);
    used.extend(
        peers(document, document, path).iter().filter(|other| *other != path).map(|other| document.get(other, "id")),
    );
    used.extend(Page::TAKEN_IDS.into_iter().filter(|_| path.part() == &PAGE));
    let stem = Some(slug(name)).filter(|slug| !slug.is_empty()).unwrap_or_else(|| path.part().name.into());
    let candidates = (1..).map(|count| if count == 1 { stem.clone() } else { format!("{stem}-{count}") });
    candidates.take(used.len() + 1).find(|id| !used.contains(&id.as_str())).unwrap_or(stem)
}

fn known_ids<'a>(known: &'a [Document], document: &Document, path: &Path) -> Vec<&'a str> {
    let ids = |old: &'a Document| peers(old, document, path).into_iter().map(move |peer| old.get(&peer, "id"));
    known.iter().flat_map(ids).collect()
}

/// The elements of `source` that an element of `document` may not share an id with. Two dishes may each have a "large".
fn peers(source: &Document, document: &Document, path: &Path) -> Vec<Path> {
    let owner_id = |within: &Document, path: &Path| {
        Some(within.get(&path.enclosing(&DISH).or_else(|| path.enclosing(&QUESTION))?, "id").to_owned())
    };
    let is_option = [&OPTION, &QUESTION_OPTION].contains(&path.part());
    let mut peers = source.all(path.part());
    peers.retain(|peer| !is_option || owner_id(source, peer) == owner_id(document, path));
    peers
}

/// `Crème brûlée` as `creme-brulee`.
pub fn slug(name: &str) -> String {
    let plain: String = name.nfkd().filter(|sign| sign.is_ascii() && *sign != '\'').take(LONGEST_SLUG).collect();
    let words = plain.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase()
}
