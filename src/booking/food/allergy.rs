//! What a party avoids, and the dishes that contain it.

use restaurant::{Allergen, Menu};

use crate::{Booking, Refusal};

/// `Trofie al pesto contains tree nuts.`, if a dish has anything that is avoided.
pub fn allergy_warning(dish: &str, contains: &[Allergen], avoids: &[Allergen]) -> Option<String> {
    let found = Allergen::list(contains.iter().filter(|allergen| avoids.contains(allergen)));
    (!found.is_empty()).then(|| format!("{dish} contains {found}."))
}

impl Booking {
    /// What the party avoids, and each dish that it has ordered all the same.
    pub fn allergy_alert(&self) -> Option<String> {
        let lines = self.order.lines.iter();
        let warnings = lines.filter_map(|line| allergy_warning(&line.name, &line.allergens, &self.avoids));
        let avoids = format!("Avoids {}.", Allergen::list(&self.avoids));
        (!self.avoids.is_empty()).then(|| warnings.fold(avoids, |alert, warning| alert + " " + &warning))
    }

    /// Whether it avoids just these, in any order. To say nothing is to agree.
    pub fn avoids_just(&self, avoids: Option<&[Allergen]>) -> bool {
        let is_within = |some: &[Allergen], all: &[Allergen]| some.iter().all(|one| all.contains(one));
        avoids.is_none_or(|avoids| is_within(avoids, &self.avoids) && is_within(&self.avoids, avoids))
    }

    /// Replaces what it avoids.
    pub(crate) fn avoid(&mut self, avoids: &[Allergen], menu: &Menu) -> Result<(), Refusal> {
        self.avoids = known_allergens(avoids, &self.avoids, menu).map_err(Refusal::UnknownAllergen)?;
        Ok(())
    }
}

/// These allergens, once each, or the name of one that is neither standard, on the menu, nor among the `earlier` ones.
pub(crate) fn known_allergens(wanted: &[Allergen], earlier: &[Allergen], menu: &Menu) -> Result<Vec<Allergen>, String> {
    let on_menu = menu.allergens();
    let mut known = Vec::new();
    for allergen in wanted {
        if !(allergen.is_standard() || on_menu.contains(allergen) || earlier.contains(allergen)) {
            return Err(allergen.0.clone());
        }
        allergen.add_to(&mut known);
    }
    Ok(known)
}
