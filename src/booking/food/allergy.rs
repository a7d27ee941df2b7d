//! What a party avoids, and the dishes that contain it.

use restaurant::{Allergen, Menu};

/// `Trofie al pesto contains tree nuts.`, if a dish has anything that is avoided.
pub fn allergy_warning(dish: &str, contains: &[Allergen], avoids: &[Allergen]) -> Option<String> {
    let found = Allergen::list(contains.iter().filter(|allergen| avoids.contains(allergen)));
    (!found.is_empty()).then(|| format!("{dish} contains {found}."))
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
