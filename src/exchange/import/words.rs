//! Other books' words for a source, a party's size and its tables.

use base::text::ascii_digits;
use booking::{Source, search_form};
use restaurant::{Restaurant, TableNumber};

const ONLINE: [&str; 9] =
    ["online", "web", "internet", "widget", "network", "opentable", "resdiary", "google", "facebook"];
const PEOPLE: [&str; 15] = [
    "p",
    "pp",
    "ppl",
    "pax",
    "people",
    "person",
    "persons",
    "guests",
    "covers",
    "pers.",
    "personen",
    "personnes",
    "couverts",
    "personas",
    "persone",
];
const NOTHING: &str = "0 no n none na nil null any tbc tbd unassigned false nein keine falsch non aucun aucune faux ninguna \
    ninguno falso nessuna nessuno";
const YES: &str = "1 x y yes true ja wahr oui vrai si verdadero vero";

/// Anything else is taken to have been written down by the host.
pub fn source(cell: &str) -> Source {
    match search_form(cell) {
        word if word == "block" => Source::Block,
        word if word.starts_with("walk") => Source::WalkIn,
        word if ONLINE.iter().any(|online| word.contains(online)) => Source::Online,
        _ => Source::Phone,
    }
}

/// Reads `4`, `4.0`, `4 people` and `2+2`.
pub fn guests(cell: &str) -> Option<u32> {
    let text = ascii_digits(cell).to_lowercase();
    let figures = PEOPLE.iter().filter_map(|word| text.strip_suffix(word)).min_by_key(|rest| rest.len());
    let figures = figures.unwrap_or(&text);
    let sum = || figures.split('+').try_fold(0_u32, |sum, part| sum.checked_add(whole_number(part)?));
    whole_number(figures).or_else(sum).filter(|guests| (1..=999).contains(guests))
}

/// A spreadsheet may write it `4.0`, `4,00` or `4E+00`.
fn whole_number(text: &str) -> Option<u32> {
    let number: f64 = text.trim().replace(',', ".").parse().ok()?;
    (number.fract() == 0.0 && (0.0..1e6).contains(&number)).then_some(number as u32)
}

/// Reads `4`, `T4`, `Window`, `3 + 4`, `Tables 3 and 4` or the join `10-12`, if all of them are on the floor plan.
pub fn tables(cell: &str, restaurant: &Restaurant) -> Option<Vec<TableNumber>> {
    let one = |name: &str| table(name, restaurant).map(|number| vec![number]);
    let several = |names: &str| {
        let names = names.split([' ', '-', '–']).filter(|name| !is_filler(name));
        let numbers: Vec<_> = names.map(|name| table(name, restaurant)).collect::<Option<_>>()?;
        Some(numbers)
    };
    let joined = |names: &str| {
        let (first, last) = names.split_once(['-', '–'])?;
        let ends = (table(first, restaurant), table(last, restaurant));
        let mut joins = restaurant.areas.iter().flat_map(|area| &area.joins).map(|join| &join.tables);
        joins.find(|tables| (tables.iter().min().copied(), tables.iter().max().copied()) == ends).cloned()
    };
    let piece = |names: &str| one(names).or_else(|| joined(names)).or_else(|| several(names));
    let pieces = || cell.split(['+', ',', ';', '&', '/', '|']).map(piece).collect::<Option<Vec<_>>>();
    one(cell).or_else(|| Some(pieces()?.concat())).filter(|tables| !tables.is_empty())
}

/// Whether a cell says that there is nothing to say.
pub fn is_nothing(cell: &str) -> bool {
    let word = search_form(cell);
    word.is_empty() || NOTHING.split_whitespace().any(|listed| listed == word)
}

/// Whether a cell is ticked.
pub fn is_yes(cell: &str) -> bool {
    YES.split_whitespace().any(|listed| listed == search_form(cell)) || cell.contains(['✓', '✔', '☑'])
}

fn is_filler(word: &str) -> bool {
    ["", "and", "table", "tables"].contains(&search_form(word).as_str())
}

/// A label comes before a number, since it is what the floor plan shows.
fn table(name: &str, restaurant: &Restaurant) -> Option<TableNumber> {
    let wanted = search_form(name);
    let is_list = name.contains(['+', ',', ';', '&', '/', '|']);
    let is_labelled =
        |label: &str| label == name.trim() || !is_list && !wanted.is_empty() && search_form(label) == wanted;
    let mut all = restaurant.areas.iter().flat_map(|area| &area.tables).filter(|table| !table.label.is_empty());
    let by_number = || {
        let name = ascii_digits(name.trim()).to_lowercase();
        let figures = ["table", "t", "#"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
        whole_number(figures).filter(|_| !is_list).map(TableNumber).filter(|&number| restaurant.table(number).is_some())
    };
    all.find(|table| is_labelled(&table.label)).map(|table| table.number).or_else(by_number)
}
