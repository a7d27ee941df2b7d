//! The lines of an order, and the allergens in them.

use base::language::said;
use base::t;
use booking::board::KitchenTotal;
use booking::host::HostForm;
use booking::{Booking, Line};
use restaurant::{Allergen, Dish, DishOption, Venue};

use crate::InWords;

/// What is said of a line of an order.
pub trait LineWords {
    /// The names of its dish and its options, where the owner has translated any. Otherwise, its whole name.
    fn names(&self) -> (&str, Vec<&str>);

    /// Its name, with those of its options.
    fn name_in_words(&self) -> String {
        let (dish, options) = self.names();
        bracketed(dish, &options)
    }
}

impl LineWords for Line {
    fn names(&self) -> (&str, Vec<&str>) {
        // A line stores them as one text, `Carbonara (Large, Vegan)`, and each may have brackets of its own.
        let names = self.name.strip_suffix(')').filter(|_| !self.options.is_empty()).unwrap_or_default();
        let mut readings = names.match_indices(" (").map(|(place, bracket)| {
            (&names[..place], names[place + bracket.len()..].splitn(self.options.len(), ", ").collect::<Vec<_>>())
        });
        readings.find(|(dish, options)| bracketed(dish, options) != self.name).unwrap_or((&self.name, Vec::new()))
    }
}

/// `2 × Seafood chowder`.
impl InWords for Line {
    fn in_words(&self) -> String {
        format!("{} × {}", self.quantity, self.name_in_words())
    }
}

/// `Carbonara (Large)`.
pub fn name_with_options(dish: &Dish, options: &[&DishOption]) -> String {
    bracketed(&dish.name, &options.iter().map(|option| option.name.as_str()).collect::<Vec<_>>())
}

fn bracketed(dish: &str, options: &[&str]) -> String {
    let options: Vec<_> = options.iter().map(|option| said(option)).collect();
    if options.is_empty() { said(dish) } else { format!("{} ({})", said(dish), options.join(", ")) }
}

/// Food that the kitchen is warned about.
pub trait Cautions {
    /// Its allergens, then its requirements.
    fn cautions(&self) -> Vec<String>;
}

impl Cautions for Line {
    fn cautions(&self) -> Vec<String> {
        cautions(&self.allergens, &self.requirements)
    }
}

impl Cautions for KitchenTotal<'_> {
    fn cautions(&self) -> Vec<String> {
        cautions(&self.allergens, &self.requirements)
    }
}

fn cautions(allergens: &[Allergen], requirements: &[String]) -> Vec<String> {
    allergens.iter().map(Allergen::to_string).chain(requirements.iter().map(|requirement| said(requirement))).collect()
}

/// `Trofie al pesto contains tree nuts.`, if a dish has anything that is avoided.
pub fn allergy_warning(dish: &str, contains: &[Allergen], avoids: &[Allergen]) -> Option<String> {
    let allergens = Allergen::list(contains.iter().filter(|allergen| avoids.contains(allergen)));
    (!allergens.is_empty()).then(|| t!("{dish} contains {allergens}.", dish, allergens))
}

/// What the host is told of the food on their form.
pub trait FormWords {
    /// A sentence for each of its [dishes to avoid](HostForm::dishes_to_avoid).
    fn allergy_warnings(&self, changing: Option<&Booking>, standing: &[Allergen], venue: &Venue) -> Vec<String>;
}

impl FormWords for HostForm {
    fn allergy_warnings(&self, changing: Option<&Booking>, standing: &[Allergen], venue: &Venue) -> Vec<String> {
        let warning = |line: &Line| allergy_warning(&line.name_in_words(), &line.allergens, &line.allergens);
        self.dishes_to_avoid(changing, standing, venue).iter().filter_map(warning).collect()
    }
}
