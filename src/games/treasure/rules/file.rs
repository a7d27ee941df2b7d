//! The environment CSV: reading it as people save it, and writing it.

use base::text::csv::{self, Row};
use base::text::{Problems, ascii_digits, quoted};
use kit::geometry::Point;

use super::{Kind, Tomb};

impl Tomb {
    /// Reads an environment file, or lists everything that is wrong with it.
    pub fn read(bytes: &[u8]) -> Result<Self, Problems> {
        let mut rows = csv::rows(bytes)?;
        rows.retain(|row| !row.fields[0].starts_with('#'));
        let (preamble, entities) = rows.split_at(rows.iter().take_while(|row| is_preamble(row)).count());
        if let Some(extra) = entities.get(Self::MOST_ENTITIES) {
            return Err(Problems::at(extra.line, "a tomb may hold at most 10,000 entities, and this is one more"));
        }
        let mut draft = Draft::new(preamble.iter().rev().find_map(Columns::named_by));
        let mut problems = Problems::default();
        for row in entities {
            if let Err(cause) = draft.add(row) {
                problems.add(row.line, cause);
            }
        }
        // A row that could not be read may be the player's.
        if draft.player_line.is_none() && problems.is_empty() {
            let cause = "the file ends with no Player row. Add one, such as Player,650,100,2";
            problems.add(rows.last().map_or(1, |row| row.line), cause.into());
        }
        problems.or(draft.tomb)
    }

    /// An energy, as a file or a field gives it, or what is wrong with it.
    pub fn read_energy(text: &str) -> Result<i32, String> {
        let energy = value("energy", text, Self::MOST_ENERGY.into())?;
        if energy.fract() != 0.0 {
            return Err(format!("energy is {}, which is not a whole number", quoted(text)));
        }
        Ok(energy as i32)
    }

    /// The same for `x` or `y`.
    pub fn read_coordinate(axis: &str, text: &str) -> Result<f64, String> {
        value(axis, text, Self::FARTHEST)
    }

    /// The file that reads back as exactly this tomb.
    pub fn to_csv(&self) -> String {
        let row = |kind: Kind, Point { x, y }| match kind {
            Kind::Player => format!("Player,{x},{y},{}\n", self.energy),
            _ => format!("{},{x},{y}\n", kind.name()),
        };
        self.pieces().map(|(piece, at)| row(piece.kind, at)).collect()
    }
}

/// A title or a header. A row with a kind or two numbers in it was meant as an entity, so it is not.
fn is_preamble(row: &Row) -> bool {
    let words = row.fields.iter().flat_map(|field| field.split([' ', ',', ';', '\t', '|']));
    let numbers = words.filter(|word| ascii_digits(word).parse::<f64>().is_ok()).count();
    numbers < 2 && (numbers == 0 || row.fields.len() == 1) && kind(&row.fields[0]).is_err()
}

/// Which field of a row holds what.
#[derive(Clone, Copy)]
struct Columns {
    kind: usize,
    x: usize,
    y: usize,
    energy: usize,
}

impl Columns {
    const USUAL: Self = Self { kind: 0, x: 1, y: 2, energy: 3 };

    /// The columns of a header row, which is one that names `x` and `y`.
    fn named_by(row: &Row) -> Option<Self> {
        let find = |names: &[&str]| {
            names.iter().find_map(|name| row.fields.iter().position(|field| field.eq_ignore_ascii_case(name)))
        };
        let (x, y) = (find(&["x"])?, find(&["y"])?);
        let kind = find(&["type", "kind", "entity"]).unwrap_or(0);
        Some(Self { kind, x, y, energy: find(&["energy"]).unwrap_or(x.max(y) + 1) })
    }
}

/// A tomb that is being read.
struct Draft {
    header: Option<Columns>,
    tomb: Tomb,
    player_line: Option<usize>,
    treasure_line: Option<usize>,
}

impl Draft {
    fn new(header: Option<Columns>) -> Self {
        Self { header, tomb: Tomb::empty(Point::new(0.0, 0.0), 0), player_line: None, treasure_line: None }
    }

    fn add(&mut self, row: &Row) -> Result<(), String> {
        let columns = self.header.unwrap_or(Columns::USUAL);
        let field = |column: usize| row.fields.get(column).map_or("", String::as_str);
        let kind = kind(field(columns.kind))?;
        self.claim(kind, row.line)?;
        let name = kind.name();
        let (shape, width) = if kind == Kind::Player { ("x,y,energy", 4) } else { ("x,y", 3) };
        let given = |what: &str, column: usize| match field(column) {
            "" => Err(format!("{what} is missing: the row is {name},{shape}")),
            text => Ok(text),
        };
        let coordinate = |axis, column| Tomb::read_coordinate(axis, given(axis, column)?);
        let at = Point::new(coordinate("x", columns.x)?, coordinate("y", columns.y)?);
        // An unquoted decimal comma looks like this, and would shift every value after it.
        if self.header.is_none() && row.fields.len() > width {
            return Err(format!("{} is one value too many: the row is {name},{shape}", quoted(field(width))));
        }
        self.tomb.add(kind, at);
        if kind == Kind::Player {
            self.tomb.energy = Tomb::read_energy(given("energy", columns.energy)?)?;
        }
        Ok(())
    }

    /// Refuses a second player or a second treasure.
    fn claim(&mut self, kind: Kind, line: usize) -> Result<(), String> {
        let first = match kind {
            Kind::Player => *self.player_line.get_or_insert(line),
            Kind::Treasure => *self.treasure_line.get_or_insert(line),
            Kind::Zombie | Kind::Sandwich => line,
        };
        if first == line {
            Ok(())
        } else {
            Err(format!("a second {}: a tomb has only one, and it is on line {first}", kind.name()))
        }
    }
}

fn kind(text: &str) -> Result<Kind, String> {
    let known = Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(text));
    known.ok_or_else(|| format!("unknown type {}: expected Player, Zombie, Sandwich or Treasure", quoted(text)))
}

fn value(what: &str, text: &str, limit: f64) -> Result<f64, String> {
    number(text, limit).map_err(|fault| format!("{what} is {}, which {fault}", quoted(text)))
}

/// A number within `limit` of zero. An error finishes a sentence about the text.
fn number(text: &str, limit: f64) -> Result<f64, String> {
    let mut plain = ascii_digits(text).replace('−', "-");
    if let Some((whole, rest)) = plain.split_once(',') {
        let could_be_thousands = (1..=3).contains(&whole.trim_start_matches(['-', '+', '0']).len());
        plain = match rest.find('.') {
            Some(3) if could_be_thousands => format!("{whole}{rest}"),
            None if could_be_thousands && rest.len() == 3 => {
                return Err(format!("could mean {whole}{rest} or {whole}.{rest}. Write one of those"));
            }
            _ => format!("{whole}.{rest}"),
        };
    }
    match plain.parse::<f64>() {
        Ok(value) if value.abs() <= limit => Ok(value),
        Ok(value) if !value.is_nan() => Err(format!("is outside the range -{limit} to {limit}")),
        _ => Err("is not a number".into()),
    }
}
