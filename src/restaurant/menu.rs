//! `menu.xml`: what can be ordered.

use crate::money::{Cents, Pricing};
use crate::text::Problems;
use crate::text::xml::value::{Unique, boolean, identifier, one_of, text};
use crate::text::xml::{self, Element};

const DIETS: &[(&str, Diet)] = &[
    ("vegetarian", Diet::Vegetarian),
    ("vegan", Diet::Vegan),
    ("egg-free", Diet::EggFree),
    ("gluten-free", Diet::GlutenFree),
    ("dairy-free", Diet::DairyFree),
];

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
    /// What it is.
    pub description: String,
    /// The price, with tax.
    pub price: Cents,
    /// The diets that it suits.
    pub diets: Vec<Diet>,
    /// Allergens and other things to know before ordering.
    pub requirements: Vec<String>,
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
            Self::Vegetarian => "Vegetarian",
            Self::Vegan => "Vegan",
            Self::EggFree => "Egg-free",
            Self::GlutenFree => "Gluten-free",
            Self::DairyFree => "Dairy-free",
        }
    }
}

impl Dish {
    /// Whether it suits a diet. A vegan dish need not also say that it has no meat, egg or milk.
    pub fn suits(&self, diet: Diet) -> bool {
        self.diets.contains(&diet) || (diet != Diet::GlutenFree && self.diets.contains(&Diet::Vegan))
    }
}

impl Menu {
    /// Like [`read_in`](Self::read_in), for a currency with two decimals.
    pub fn read(bytes: &[u8]) -> Result<Self, Problems> {
        Self::read_in(bytes, &Pricing::default())
    }

    /// Reads the file with its prices in the restaurant's currency, or lists everything that is wrong with it.
    pub fn read_in(bytes: &[u8], pricing: &Pricing) -> Result<Self, Problems> {
        xml::read(bytes, "menu", |root| {
            let mut ids = Unique::default();
            let categories =
                root.children("category", 50).into_iter().filter_map(|one| read_category(one, pricing, &mut ids));
            Some(Self { categories: categories.collect() })
        })
    }

    /// Every dish, in the order shown.
    pub fn dishes(&self) -> impl Iterator<Item = &Dish> {
        self.categories.iter().flat_map(|category| &category.dishes)
    }

    /// The dish with this id.
    pub fn dish(&self, id: &str) -> Option<&Dish> {
        self.dishes().find(|dish| dish.id == id)
    }
}

fn read_category(mut category: Element<'_>, pricing: &Pricing, ids: &mut Unique) -> Option<Category> {
    let dishes = category.children("dish", 500).into_iter().filter_map(|dish| read_dish(dish, pricing, ids)).collect();
    Some(Category { name: category.required("name", text)?, dishes })
}

fn read_dish(mut dish: Element<'_>, pricing: &Pricing, ids: &mut Unique) -> Option<Dish> {
    let id = dish.required("id", identifier).inspect(|id| ids.claim(&dish, format!("dish id {id}")));
    let sold_out = dish.optional("sold-out", boolean).unwrap_or(false);
    let name = dish.required_child("name").and_then(|mut name| name.value(text));
    let (image, description) = (dish.child_text("image"), dish.child_text("description"));
    let price = dish.required_child("price").and_then(|mut price| price.value(|text: &str| pricing.read(text)));
    let diets = dish.children("diet", 10).into_iter().filter_map(|mut diet| diet.value(one_of(DIETS))).collect();
    let requirements = dish.children("requirement", 20).into_iter().filter_map(|mut one| one.value(text)).collect();
    Some(Dish { id: id?, name: name?, image, description, price: price?, diets, requirements, sold_out })
}
