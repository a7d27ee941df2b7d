//! The owner's translations of their own words.
//!
//! A translation is found by the text that it translates. When that text is edited the translation is left over, and
//! is not carried along: only the owner knows whether it still says the same.

use std::collections::BTreeMap;

use base::language::Lang;
use base::text::folded;
use restaurant::document::schema::{LANGUAGE, SAY};
use restaurant::document::{Document, Path, TEXT};

/// Every text of the owner's, in every language that guests are offered.
#[derive(Debug, PartialEq)]
pub struct Table {
    /// The `<language>` of each column.
    pub languages: Vec<Path>,
    /// In the files' order.
    pub rows: Vec<Row>,
    /// The translations that have no row.
    pub left_over: Vec<LeftOver>,
}

/// One text of the owner's.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// In the house's language.
    pub own: String,
    /// One for each column, which is empty where it is missing.
    pub translations: Vec<String>,
}

/// A translation of a text that is no longer there, or a second one of the same text.
#[derive(Debug, PartialEq)]
pub struct LeftOver {
    /// Its `<say>`.
    pub path: Path,
    /// The text that it translates.
    pub own: String,
    /// What it says.
    pub translation: String,
}

impl Row {
    /// Whether it is still to be translated into a column's language.
    pub fn lacks(&self, column: usize) -> bool {
        self.translations.get(column).is_some_and(|translation| translation.trim().is_empty())
    }

    /// Whether it is translated into every language.
    pub fn is_complete(&self) -> bool {
        !(0..self.translations.len()).any(|column| self.lacks(column))
    }
}

impl Table {
    /// The table of a document.
    pub fn of(document: &Document) -> Self {
        let languages = document.list(&Path::restaurant(), &LANGUAGE);
        let words = document.own_words();
        let places: BTreeMap<_, _> = words.iter().map(|text| folded(text)).zip(0_usize..).collect();
        let mut cells = vec![vec![None; languages.len()]; words.len()];
        let mut left_over = Vec::new();
        for path in languages.iter().flat_map(|language| document.list(language, &SAY)) {
            let own = own_of(document, &path);
            let translation = document.get(&path, TEXT).to_owned();
            match places.get(own.as_str()).map(|&row| &mut cells[row][path.parent().index()]) {
                Some(cell @ None) => *cell = Some(translation),
                _ => left_over.push(LeftOver { path, own, translation }),
            }
        }
        let row = |(own, cells): (String, Vec<Option<String>>)| Row {
            own,
            translations: cells.into_iter().map(Option::unwrap_or_default).collect(),
        };
        Self { languages, rows: words.into_iter().zip(cells).map(row).collect(), left_over }
    }

    /// How many texts are still to be translated into a column's language.
    pub fn missing(&self, column: usize) -> usize {
        self.rows.iter().filter(|row| row.lacks(column)).count()
    }

    /// The untranslated text that a left-over's own has most likely become: they begin or end alike for half their length.
    pub fn heir(&self, left_over: &LeftOver) -> Option<&str> {
        let column = left_over.path.parent().index();
        let untranslated = self.rows.iter().filter(|row| row.lacks(column));
        let scored = untranslated.map(|row| (percent_alike(&left_over.own, &row.own), row.own.as_str()));
        scored.filter(|(percent, _)| *percent >= 50).max_by_key(|(percent, _)| *percent).map(|(_, own)| own)
    }
}

/// The house's language, and then each other that is offered. A tag that cannot be read is left out.
pub fn offered(document: &Document) -> Vec<Lang> {
    let house = document.get(&Path::restaurant(), "lang").trim().parse().unwrap_or_else(|_| Lang::english());
    let others = document.list(&Path::restaurant(), &LANGUAGE);
    let others = others.iter().filter_map(|language| document.get(language, "code").trim().parse().ok());
    [house].into_iter().chain(others).collect()
}

/// Sets the translation of one of the owner's texts. An empty one is removed.
pub fn say(document: &mut Document, language: &Path, own: &str, translation: &str) {
    let own = &folded(own)[..];
    let found = document.list(language, &SAY).into_iter().find(|say| own_of(document, say) == own);
    let say = found.unwrap_or_else(|| document.add(language, &SAY, &[("for", own)]));
    if translation.is_empty() { document.remove(&say) } else { document.set(&say, TEXT, translation) }
}

/// Makes a left-over the translation of another text.
pub fn reuse(document: &mut Document, left_over: &Path, own: &str) {
    let translation = document.get(left_over, TEXT).to_owned();
    document.remove(left_over);
    say(document, &left_over.parent(), own, &translation);
}

/// Removes every translation that is left over.
pub fn remove_left_over(document: &mut Document) {
    Table::of(document).left_over.iter().rev().for_each(|left_over| document.remove(&left_over.path));
}

fn own_of(document: &Document, say: &Path) -> String {
    folded(document.get(say, "for").trim())
}

/// How much of two texts is the start and the end that they share.
fn percent_alike(one: &str, other: &str) -> usize {
    let start = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let end = one.bytes().rev().zip(other.bytes().rev()).take_while(|(a, b)| a == b).count();
    200 * (start + end).min(one.len()).min(other.len()) / (one.len() + other.len()).max(1)
}
