//! The reader's report on a document, with each mistake at its setting.

use base::t;
use base::text::{Fault, Problem, Problems};
use base::time::ZoneRules;

use super::schema::{AREA, CHOICE, HOURS, QUESTION, RESTAURANT, SHIFT, TABLE};
use super::write::Written;
use super::{Document, Kind, Path, TEXT};
use crate::{Menu, Restaurant, Venue};

/// The settings that no two elements of a kind may share. Where a kind has two, it is the first.
const UNIQUE: [&str; 6] = ["id", "number", "tables", "from-guests", "for", "kind"];

/// Something that keeps the site from reading a document.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The element.
    pub path: Path,
    /// Its setting, unless the element as a whole is at fault.
    pub setting: Option<&'static str>,
    /// A sentence for someone who has not seen the XML.
    pub words: String,
}

impl Document {
    /// What the site would make of it, or all that the site would object to.
    pub fn check(&self, zones: ZoneRules) -> Result<Venue, Vec<Mistake>> {
        // With no width, each attribute has a line to itself, and so the reader's line names it.
        let [restaurant_file, menu_file] = [Path::restaurant(), Path::menu()].map(|root| Written::of(self, &root, 0));
        let restaurant = Restaurant::read(restaurant_file.text().as_bytes(), zones);
        let menu = match &restaurant {
            Ok(restaurant) => Menu::read_for(menu_file.text().as_bytes(), restaurant),
            Err(_) => Menu::read_in(menu_file.text().as_bytes(), &self.pricing()),
        };
        match (restaurant, menu) {
            (Ok(restaurant), Ok(menu)) => Ok(Venue { restaurant, menu }),
            (restaurant, menu) => {
                Err([self.placed(restaurant.err(), &restaurant_file), self.placed(menu.err(), &menu_file)].concat())
            }
        }
    }

    fn placed(&self, problems: Option<Problems>, file: &Written) -> Vec<Mistake> {
        let place = |problem: &Problem| {
            let (_, (path, attribute)) = file.lines.get(problem.line.unwrap_or(1) - 1).or(file.lines.first())?;
            let setting = attribute.or_else(|| setting_at_fault(path, &problem.fault));
            Some(Mistake { path: path.clone(), setting, words: self.plainly(path, setting, problem) })
        };
        problems.iter().flat_map(Problems::iter).filter_map(place).collect()
    }

    /// The problem without the XML that its cause quotes, which the field beside it shows.
    fn plainly(&self, path: &Path, setting: Option<&str>, Problem { cause, fault, .. }: &Problem) -> String {
        let part = path.part();
        let value = setting.map_or("", |name| self.get(path, name).trim());
        let words = match fault {
            Fault::Empty(_) => Some(t!("Please fill this in.").into()),
            Fault::Expected(expected) => Some(t!("This should be {expected}.", expected)),
            Fault::Repeated if part == &TABLE => Some(t!("Table number {number} is there twice.", number = value)),
            Fault::Repeated => Some(t!("“{value}” is there twice.", value)),
            Fault::Incomplete if part == &RESTAURANT => Some(t!("Please add at least one area.").into()),
            Fault::Incomplete if part == &AREA => Some(t!("Please add at least one table.").into()),
            Fault::Incomplete if part == &HOURS => Some(t!("Please add at least one shift.").into()),
            Fault::Incomplete if [&CHOICE, &QUESTION].contains(&part) => {
                Some(t!("Please add at least one option.").into())
            }
            Fault::Incomplete if part == &SHIFT => Some(t!("Please choose days or dates.").into()),
            Fault::Other if setting == Some("shifts") => {
                self.unknown_shift(value).map(|id| t!("There is no shift “{id}”.", id))
            }
            Fault::Incomplete | Fault::Other => None,
        };
        words.unwrap_or_else(|| t!("Please mend this: {cause}.", cause))
    }

    fn unknown_shift<'a>(&self, ids: &'a str) -> Option<&'a str> {
        let shifts = self.list(&Path::restaurant().to(&HOURS), &SHIFT);
        Kind::items(ids).find(|id| !shifts.iter().any(|shift| self.get(shift, "id").trim().eq_ignore_ascii_case(id)))
    }
}

/// The setting that a report on an element's own line is about.
fn setting_at_fault(path: &Path, fault: &Fault) -> Option<&'static str> {
    match fault {
        Fault::Empty(attribute) => Some(attribute.unwrap_or(TEXT)),
        Fault::Expected(_) => Some(TEXT),
        Fault::Repeated => UNIQUE.into_iter().find(|name| path.part().setting(name).is_some()),
        Fault::Incomplete | Fault::Other => None,
    }
}
