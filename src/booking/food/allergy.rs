//! What a party avoids.

use restaurant::{Allergen, Menu};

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
