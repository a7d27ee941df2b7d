//! What `check` says of a restaurant's languages.

use std::fs;
use std::path::Path;

use base::text::{folded, quoted};
use base::time::bundled_zones;
use restaurant::Languages;
use restaurant::document::{Document, Files};

/// A translation may be of either file's words, so the menu is read from beside the restaurant's file.
pub fn describe(file: &Path, bytes: &[u8], languages: &Languages) -> Vec<String> {
    let menu = fs::read(file.with_file_name("menu.xml")).ok();
    let files = menu.and_then(|menu| Files::decode(bytes, &menu).ok());
    let document = files.and_then(|files| Document::open(&files, bundled_zones).ok());
    let own_words = document.map(|both| both.own_words().iter().map(|text| folded(text)).collect::<Vec<_>>());
    let mut lines = Vec::new();
    for other in &languages.others {
        let is_translated = |text: &&String| other.sayings.iter().any(|(own, _)| own == *text);
        let progress = own_words.as_ref().map_or("with no menu.xml beside it to check against".into(), |all| {
            format!("with {} of your {} texts translated", all.iter().filter(is_translated).count(), all.len())
        });
        lines.push(format!("Guests are offered the language {}, {progress}", other.lang));
    }
    let unmatched = own_words.iter().flat_map(|own_words| unmatched_translations(languages, own_words));
    let warnings = untranslated_site(languages).chain(unmatched);
    lines.extend(warnings.map(|words| format!("Warning: {words}")));
    lines
}

/// The languages in which only the owner's own words can be read.
fn untranslated_site(languages: &Languages) -> impl Iterator<Item = String> {
    let lacking =
        languages.offered().into_iter().filter(|lang| lang.code() != "en" && catalogues::find(lang.code()).is_none());
    lacking.map(|lang| {
        format!("the site has no words of its own in the language {}, so those are in English", quoted(lang.code()))
    })
}

/// The translations of words that neither file has.
fn unmatched_translations(languages: &Languages, own_words: &[String]) -> Vec<String> {
    let sayings =
        languages.others.iter().flat_map(|other| other.sayings.iter().map(move |(own, _)| (&other.lang, own)));
    let unmatched = sayings.filter(|(_, own)| !own_words.contains(own));
    unmatched
        .map(|(lang, own)| format!("<say for={}> in the language {lang} matches nothing in either file", quoted(own)))
        .collect()
}
