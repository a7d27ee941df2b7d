//! A hero as the player types one, and what may be wrong with that.

use base::text::sentence_list;
use garde::Validate;

use super::name::{can_be_seen, is_printable, is_sized};
use super::{Class, Named, Roster, require};

/// What was typed or chosen for a new hero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Validate)]
#[garde(context(Roster))]
pub struct NewHero {
    /// Their name.
    #[garde(custom(is_sized), custom(is_printable), custom(can_be_seen), custom(is_free))]
    pub name: String,
    /// The name of their class.
    #[garde(custom(is_class))]
    pub class: String,
}

/// A field of [`NewHero`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Field {
    Name,
    Class,
}

/// A rule that a field breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Where it is.
    pub field: Field,
    /// What to do about it.
    pub advice: String,
}

impl NewHero {
    /// The name, with its spaces tidied, and the class; or the first mistake in each field.
    pub fn check(&self, roster: &Roster) -> Result<(String, Class), Vec<Mistake>> {
        let name = self.name.split_whitespace().collect::<Vec<_>>().join(" ");
        let tidy = Self { name, class: self.class.trim().into() };
        let report = tidy.validate_with(roster).err().unwrap_or_else(garde::Report::new);
        let first_in = |(field, path): (Field, &str)| {
            let (_, error) = report.iter().find(|(place, _)| place.to_string() == path)?;
            Some(Mistake { field, advice: error.message().into() })
        };
        match Class::named(&tidy.class) {
            Some(class) if report.is_empty() => Ok((tidy.name, class)),
            _ => Err([(Field::Name, "name"), (Field::Class, "class")].into_iter().filter_map(first_in).collect()),
        }
    }
}

fn is_free(name: &str, roster: &Roster) -> garde::Result {
    require(roster.named(name).is_none(), format_args!("You already have a hero called {name}."))
}

fn is_class(class: &str, _: &Roster) -> garde::Result {
    require(Class::named(class).is_some(), format_args!("Choose a {}.", Class::choice()))
}

impl Class {
    /// Every class, as in `knight, wizard, ranger or ninja`.
    pub(crate) fn choice() -> String {
        sentence_list(&Self::ALL.iter().map(|class| class.name().to_owned()).collect::<Vec<_>>(), "or")
    }
}
