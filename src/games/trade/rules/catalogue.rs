//! The items file: a header row, then a name, a weight and a price on each line.

use base::text::csv::{self, Row};
use base::text::{Problems, quoted};
use serde::{Deserialize, Serialize};

use super::amount::{Amount, decimal_mark};
use super::words::{fold, tidy};

const MOST_KINDS: usize = 1000;
const LONGEST_NAME: usize = 60;
/// The words that mark the name, weight and price columns in a header.
const HEADINGS: [&[&str]; 3] = [&["name", "item"], &["weight", "mass"], &["price", "cost", "value"]];
/// Name, weight and price in thousandths. It is not the shipped file, which may be the thing that broke.
const BUILT_IN: [(&str, i64, i64); 12] = [
    ("Apple", 500, 1000),
    ("Balloon", 500, 2000),
    ("Cookie", 500, 2000),
    ("Crayon", 500, 1000),
    ("Kite", 500, 8000),
    ("Sea shell", 500, 3000),
    ("Drum", 5000, 15_000),
    ("Teddy bear", 5000, 12_000),
    ("Bike", 10_000, 40_000),
    ("Watermelon", 10_000, 6000),
    ("Canoe", 100_000, 60_000),
    ("Tractor", 200_000, 90_000),
];

/// One line of the items file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kind {
    /// What it is called. It may hold spaces.
    pub name: String,
    /// What it weighs.
    pub weight: Amount,
    /// What it is worth.
    pub price: Amount,
}

/// Every kind of item that can turn up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalogue(pub Vec<Kind>);

/// Where a world's catalogue came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// The site, which may replace it on any visit.
    Site,
    /// A player's file of this name, which stays until a player says otherwise.
    Opened(String),
}

impl Catalogue {
    /// The list to play with when the file cannot be loaded.
    pub fn built_in() -> Self {
        let kind = |(name, weight, price): (&str, _, _)| Kind {
            name: name.into(),
            weight: Amount(weight),
            price: Amount(price),
        };
        Self(BUILT_IN.map(kind).into())
    }

    /// The good rows, and what is wrong with the others. It fails when there is no good row.
    pub fn read(bytes: &[u8]) -> Result<(Self, Problems), Problems> {
        let mut rows = csv::rows(bytes)?;
        rows.retain(|row| !is_comment(row));
        rows.pop_if(|last| is_total(last));
        match rows.first() {
            None => return Err(Problems::at(1, "the file is empty")),
            Some(first) if rows.iter().all(|row| row.fields.len() < 3) => {
                return Err(Problems::at(first.line, "a list of items needs three columns: name, weight and price"));
            }
            Some(_) => {}
        }
        let (columns, rows) = Columns::find(&rows);
        let mark = columns.decimal_mark(rows);
        let mut kinds = Vec::new();
        let mut problems = Problems::default();
        for row in rows.iter().filter(|row| Columns::named_in(row).is_none()) {
            match columns.kind(row, mark) {
                Ok(_) if kinds.len() == MOST_KINDS => {
                    return Err(Problems::at(row.line, format!("a list may hold at most {MOST_KINDS} items")));
                }
                Ok(kind) => kinds.push(kind),
                Err(cause) => problems.add(row.line, cause),
            }
        }
        match (kinds.is_empty(), problems.is_empty()) {
            (false, _) => Ok((Self(kinds), problems)),
            (true, false) => Err(problems),
            (true, true) => {
                Err(Problems::at(1, "there are no items: write a header row, then lines such as Kite,0.5,8"))
            }
        }
    }
}

fn is_comment(row: &Row) -> bool {
    row.fields.first().is_some_and(|first| first.starts_with(['#', '`'])) && !has_number(row)
}

/// The sums that people leave at the foot of a spreadsheet.
fn is_total(row: &Row) -> bool {
    let first = row.fields.first().map(|first| fold(first)).unwrap_or_default();
    ["total", "totals", "grand total", "sum"].contains(&first.trim_end_matches(':'))
}

fn has_number(row: &Row) -> bool {
    row.fields.iter().skip(1).any(|field| is_number(field))
}

fn is_number(field: &str) -> bool {
    Amount::parse(field, Some('.')).is_ok()
}

/// Which field holds what.
struct Columns {
    /// The places of the name, the weight and the price.
    places: [usize; 3],
    /// How many columns the header has.
    width: usize,
}

impl Columns {
    /// The layout, and the rows below any title and header.
    fn find(rows: &[Row]) -> (Self, &[Row]) {
        let is_item = |row: &Row| row.fields.len() >= 3 && has_number(row);
        let above = &rows[..rows.iter().position(is_item).unwrap_or(rows.len())];
        if let Some((place, columns)) =
            above.iter().enumerate().find_map(|(place, row)| Some((place, Self::named_in(row)?)))
        {
            let below = &rows[place + 1..];
            let has_units = below.first().is_some_and(|row| columns.is_units(row));
            return (columns, &below[usize::from(has_units)..]);
        }
        // A header in other words is taken to be in the usual order.
        let header = above.iter().position(|row| row.fields.len() >= 3);
        let width = rows.get(header.unwrap_or(0)).map_or(0, |row| row.fields.len());
        (Self { places: [0, 1, 2], width: width.max(3) }, &rows[header.map_or(0, |place| place + 1)..])
    }

    /// Whether a row is like `,kg,$`, with neither a name nor a number.
    fn is_units(&self, row: &Row) -> bool {
        row.fields.get(self.places[0]).is_none_or(String::is_empty) && !row.fields.iter().any(|field| is_number(field))
    }

    fn named_in(row: &Row) -> Option<Self> {
        let place = |words: &[&str]| {
            words.iter().find_map(|word| row.fields.iter().position(|field| fold(field).contains(word)))
        };
        let [name, weight, price] = HEADINGS.map(place);
        let name = name.or_else(|| (0..row.fields.len()).find(|&place| ![weight, price].contains(&Some(place))));
        let places @ [name, weight, price] = [name?, weight?, price?];
        (name != weight && weight != price && name != price && !has_number(row))
            .then_some(Self { places, width: row.fields.len() })
    }

    /// The decimal mark of the file's numbers, if they show one and agree.
    fn decimal_mark(&self, rows: &[Row]) -> Option<char> {
        let numbers = rows.iter().flat_map(|row| self.places[1..].iter().filter_map(|&place| row.fields.get(place)));
        let mut marks = numbers.filter(|number| is_number(number)).filter_map(|number| decimal_mark(number));
        marks.next().filter(|&first| marks.all(|mark| mark == first))
    }

    fn kind(&self, row: &Row, mark: Option<char>) -> Result<Kind, String> {
        let [name, weight, price] = self.places.map(|place| row.fields.get(place).map_or("", String::as_str));
        let name = tidy(name);
        if fold(&name).is_empty() {
            return Err("the item has no name".into());
        }
        if name.chars().count() > LONGEST_NAME {
            return Err(format!("the name {} is longer than {LONGEST_NAME} characters", quoted(&name)));
        }
        if row.fields.get(self.width).is_some_and(|extra| is_number(extra)) {
            return Err(format!(
                "{} has more numbers than columns: put quotes around a value with a comma",
                quoted(&name)
            ));
        }
        let amount = |what, text: &str| match Amount::parse(text, mark) {
            _ if text.is_empty() => Err(format!("{} has no {what}", quoted(&name))),
            Ok(amount) => Ok(amount),
            Err(expected) => {
                Err(format!("the {what} of {} is {}, but should be {expected}", quoted(&name), quoted(text)))
            }
        };
        let weight = amount("weight", weight)?;
        let price = amount("price", price)?;
        if weight.0 < 0 {
            return Err(format!("the weight of {} is {weight}, but cannot be negative", quoted(&name)));
        }
        Ok(Kind { name, weight, price })
    }
}
