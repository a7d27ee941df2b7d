//! The reader's report on a document, with each mistake at its setting.

use base::text::{Problem, Problems};
use base::time::ZoneRules;

use super::write::Written;
use super::{Document, Path, TEXT};
use crate::{Menu, Restaurant, Venue};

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
                Err([placed(restaurant.err(), &restaurant_file), placed(menu.err(), &menu_file)].concat())
            }
        }
    }
}

fn placed(problems: Option<Problems>, file: &Written) -> Vec<Mistake> {
    let place = |Problem { line, cause }: &Problem| {
        let (_, (path, attribute)) = file.lines.get(line.unwrap_or(1) - 1).or(file.lines.first())?;
        let setting = attribute.or_else(|| setting_named(path, cause));
        Some(Mistake { path: path.clone(), setting, words: plainly(cause) })
    };
    problems.iter().flat_map(Problems::iter).filter_map(place).collect()
}

/// The setting that a report on a whole element is about.
fn setting_named(path: &Path, cause: &str) -> Option<&'static str> {
    let part = path.part();
    let is_named = |name: &&str| match *name {
        TEXT => cause.starts_with(&format!("<{}> is ", part.name)),
        "shifts" => cause.contains("shift "),
        name => {
            cause.ends_with(&format!("needs the attribute {name}"))
                || cause.starts_with(&format!("{name} "))
                || cause.starts_with(&format!("duplicate {} {name} ", part.name))
        }
    };
    part.settings.iter().map(|setting| setting.name).find(is_named)
}

/// The cause without the XML that it quotes, which the field beside it shows.
fn plainly(cause: &str) -> String {
    let words = if cause.ends_with("should be filled in") || cause.contains("> needs the attribute ") {
        "please fill this in".into()
    } else if let Some((_, expected)) = cause.rsplit_once(" should be ") {
        format!("this should be {expected}")
    } else if let Some((_, choices)) = cause.split_once("> needs either ") {
        format!("please choose {}", choices.replace("the attribute ", ""))
    } else if let Some((_, children)) = cause.split_once("> needs <") {
        format!("please add at least one {}", children.rsplit('<').next().unwrap_or(children))
    } else if let Some((duplicate, _)) = cause.strip_prefix("duplicate ").and_then(|rest| rest.split_once(": line ")) {
        format!("{duplicate} is there twice")
    } else {
        cause.split(": restaurant.xml").next().unwrap_or(cause).into()
    };
    let mut sentence = words.replace(['<', '>'], "") + ".";
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}
