//! Reads `menu.xml`.

use base::money::Pricing;
use base::t;
use base::text::Problems;
use base::text::xml::value::{boolean, identifier, list, one_of, text};
use base::text::xml::{self, Element, Unique};

use super::choice::read_choices;
use super::{Allergen, Category, Diet, Dish, Menu};
use crate::pages::read_srcset;
use crate::{Restaurant, Shift};

const DIETS: &[(&str, Diet)] = &[
    ("vegetarian", Diet::Vegetarian),
    ("vegan", Diet::Vegan),
    ("egg-free", Diet::EggFree),
    ("gluten-free", Diet::GlutenFree),
    ("dairy-free", Diet::DairyFree),
];

impl Menu {
    /// Like [`read_in`](Self::read_in), for a currency with two decimals.
    pub fn read(bytes: &[u8]) -> Result<Self, Problems> {
        Self::read_in(bytes, &Pricing::default())
    }

    /// Like [`read_for`](Self::read_for), knowing only the restaurant's currency.
    pub fn read_in(bytes: &[u8], pricing: &Pricing) -> Result<Self, Problems> {
        Reader { pricing, shifts: None, ids: Unique::default() }.menu(bytes)
    }

    /// Reads a restaurant's menu, or lists everything that is wrong with it.
    pub fn read_for(bytes: &[u8], restaurant: &Restaurant) -> Result<Self, Problems> {
        Reader { pricing: &restaurant.pricing, shifts: Some(&restaurant.hours.shifts), ids: Unique::default() }
            .menu(bytes)
    }
}

fn read_image(mut image: Element<'_>) -> (String, String) {
    let src = image.text();
    let srcset = read_srcset(&mut image, &src);
    (src, srcset)
}

struct Reader<'a> {
    pricing: &'a Pricing,
    /// The restaurant's shifts, if they are known.
    shifts: Option<&'a [Shift]>,
    ids: Unique,
}

impl Reader<'_> {
    fn menu(mut self, bytes: &[u8]) -> Result<Menu, Problems> {
        xml::read(bytes, "menu", |root| {
            let categories = root.children("category", 50).into_iter().filter_map(|one| self.category(one));
            Some(Menu { categories: categories.collect() })
        })
    }

    fn category(&mut self, mut category: Element<'_>) -> Option<Category> {
        let shifts = self.shift_ids(&mut category, &[]);
        let dishes = category.children("dish", 500).into_iter().filter_map(|dish| self.dish(dish, &shifts)).collect();
        Some(Category { name: category.required("name", text)?, dishes })
    }

    fn dish(&mut self, mut dish: Element<'_>, category_shifts: &[String]) -> Option<Dish> {
        let id = dish.required("id", identifier).inspect(|id| self.ids.claim(&dish, t!("dish id {id}", id)));
        let sold_out = dish.optional("sold-out", boolean).unwrap_or(false);
        let shifts = self.shift_ids(&mut dish, category_shifts);
        let name = dish.required_child("name").and_then(|mut name| name.value(text));
        let (image, srcset) = dish.child("image").map(read_image).unwrap_or_default();
        let description = dish.child_text("description");
        let price =
            dish.required_child("price").and_then(|mut price| price.value(|text: &str| self.pricing.read(text)));
        let diets = dish.children("diet", 10).into_iter().filter_map(|mut diet| diet.value(one_of(DIETS))).collect();
        let requirements = dish.children("requirement", 20).into_iter().filter_map(|mut one| one.value(text)).collect();
        let mut allergens = Vec::new();
        for allergen in dish.children("allergen", 30).into_iter().filter_map(|mut one| one.value(Allergen::parse)) {
            allergen.add_to(&mut allergens);
        }
        let choices = read_choices(&mut dish, self.pricing);
        Some(Dish {
            id: id?,
            name: name?,
            image,
            srcset,
            description,
            price: price?,
            diets,
            requirements,
            allergens,
            choices,
            shifts,
            sold_out,
        })
    }

    /// The shifts that an element names, or else those of the category that it is in.
    fn shift_ids(&self, element: &mut Element<'_>, of_category: &[String]) -> Vec<String> {
        let Some(ids) = element.optional("shifts", list(200, identifier)) else { return of_category.to_vec() };
        for id in &ids {
            if self.shifts.is_some_and(|shifts| shifts.iter().all(|shift| shift.id != *id)) {
                element.report_on("shifts", t!("unknown shift {id}: restaurant.xml has no <shift> with that id", id));
            } else if !of_category.is_empty() && !of_category.contains(id) {
                element
                    .report_on("shifts", t!("this dish names the shift {id}, in which its category is not served", id));
            }
        }
        ids
    }
}
