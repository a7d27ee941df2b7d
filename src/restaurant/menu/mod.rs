//! `menu.xml`: what can be ordered.

mod allergen;
mod choice;
mod read;

pub use allergen::Allergen;
pub use choice::{Choice, DishOption};

use base::language::said;
use base::money::Cents;
use base::t;

use super::{Hours, Shift};

/// Everything in `menu.xml`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Menu {
    /// The courses, in the order shown.
    pub categories: Vec<Category>,
}

/// A course, such as mains.
#[derive(Clone, Debug, PartialEq)]
pub struct Category {
    /// Its heading.
    pub name: String,
    /// Its dishes, in the order shown.
    pub dishes: Vec<Dish>,
}

/// Something to eat or drink.
#[derive(Clone, Debug, PartialEq)]
pub struct Dish {
    /// Its name in orders, unique in the menu.
    pub id: String,
    /// Its name on the page.
    pub name: String,
    /// Its picture's address from the site's root, which may be empty.
    pub image: String,
    /// That picture and its smaller copies, as HTML's `srcset` lists them. It may be empty.
    pub srcset: String,
    /// What it is.
    pub description: String,
    /// The price, with tax.
    pub price: Cents,
    /// The diets that it suits.
    pub diets: Vec<Diet>,
    /// Allergens and other things to know before ordering.
    pub requirements: Vec<String>,
    /// What it contains, in alphabetical order.
    pub allergens: Vec<Allergen>,
    /// What the guest must decide about it.
    pub choices: Vec<Choice>,
    /// The ids of the shifts in which it can be ordered. If there are none, it always can.
    pub shifts: Vec<String>,
    /// Whether it cannot be ordered just now.
    pub sold_out: bool,
}

/// A diet that a dish can suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diet {
    /// No meat or fish.
    Vegetarian,
    /// Nothing from an animal.
    Vegan,
    /// No egg.
    EggFree,
    /// No gluten.
    GlutenFree,
    /// No milk.
    DairyFree,
}

impl Diet {
    /// Every diet, in the order shown.
    pub const ALL: [Self; 5] = [Self::Vegetarian, Self::Vegan, Self::EggFree, Self::GlutenFree, Self::DairyFree];

    /// Its name on the page.
    pub fn label(self) -> &'static str {
        match self {
            Self::Vegetarian => t!("Vegetarian"),
            Self::Vegan => t!("Vegan"),
            Self::EggFree => t!("Egg-free"),
            Self::GlutenFree => t!("Gluten-free"),
            Self::DairyFree => t!("Dairy-free"),
        }
    }

    fn follows_from_vegan(self) -> bool {
        matches!(self, Self::Vegetarian | Self::EggFree | Self::DairyFree)
    }
}

impl Dish {
    /// Whether it can be ordered in a shift.
    pub fn is_served_in(&self, shift: &Shift) -> bool {
        self.shifts.is_empty() || self.shifts.contains(&shift.id)
    }

    /// `Served at: Lunch, Dinner`.
    pub fn shifts_in_words(&self, hours: &Hours) -> String {
        let shifts = hours.shifts.iter().filter(|shift| self.is_served_in(shift));
        t!("Served at: {shifts}", shifts = shifts.map(|shift| said(&shift.name)).collect::<Vec<_>>().join(", "))
    }

    /// Whether it suits a diet. A vegan dish need not also say that it has no meat, egg or milk.
    pub fn suits(&self, diet: Diet) -> bool {
        self.diets.contains(&diet) || (diet.follows_from_vegan() && self.diets.contains(&Diet::Vegan))
    }

    /// The diets to mark it with: those that it suits, less any that goes without saying.
    pub fn badges(&self) -> impl Iterator<Item = Diet> {
        let goes_without_saying = |diet: Diet| diet.follows_from_vegan() && self.suits(Diet::Vegan);
        Diet::ALL.into_iter().filter(move |&diet| self.suits(diet) && !goes_without_saying(diet))
    }
}

impl Menu {
    /// Every dish, in the order shown.
    pub fn dishes(&self) -> impl Iterator<Item = &Dish> {
        self.categories.iter().flat_map(|category| &category.dishes)
    }

    /// The dish with this id.
    pub fn dish(&self, id: &str) -> Option<&Dish> {
        self.dishes().find(|dish| dish.id == id)
    }

    /// Every allergen that any dish contains, in alphabetical order.
    pub fn allergens(&self) -> Vec<Allergen> {
        let mut allergens = Vec::new();
        self.dishes().flat_map(|dish| &dish.allergens).for_each(|allergen| allergen.add_to(&mut allergens));
        allergens
    }
}
