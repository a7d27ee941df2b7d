//! A guest's language, by its tag or its name.

use base::language::Lang;
use base::t;
use booking::search_form;
use restaurant::Languages;

use super::Column;
use super::cells::Cells;
use super::party::Party;
use super::words::is_nothing;

/// Five languages' codes, each with its names in all five and its codes of three letters, as they are compared.
const NAMES: [(&str, &str); 5] = [
    ("en", "english englisch anglais ingles inglese eng"),
    ("de", "german deutsch allemand aleman tedesco deu ger"),
    ("fr", "french franzosisch franzoesisch francais frances francese fra fre"),
    ("es", "spanish spanisch espagnol espanol castellano spagnolo spa"),
    ("it", "italian italienisch italien italiano ita"),
];

impl Party {
    /// A row that names no language is in the house's.
    pub fn read_language(&mut self, cells: Cells<'_>, languages: &Languages) {
        let cell = cells.get(Column::Language);
        self.booking.lang = language(cell, languages);
        if self.booking.lang.is_none() && !is_nothing(cell) {
            let expected = t!(context = "what a cell should be", "a language like fr, fr-FR or French");
            self.set_aside(cells, Column::Language, cell, cells.fault(Column::Language, expected));
        }
    }
}

/// One that the house offers is kept as a new booking's is, with no region. Any other needs a code of two letters, since
/// any short word would pass for one of three.
fn language(cell: &str, languages: &Languages) -> Option<Lang> {
    let name = search_form(cell.split(['(', '[']).next().unwrap_or_default());
    let listed = NAMES.iter().find(|(_, names)| names.split(' ').any(|listed| listed == name));
    let lang: Lang = listed.map_or(cell, |(code, _)| code).parse().ok()?;
    let offered = languages.first_offered([lang.clone()]).map(|offered| offered.without_region());
    offered.or_else(|| (lang.code().len() == 2 && !is_nothing(cell)).then_some(lang))
}
