//! The options that are chosen for a dish.

use restaurant::{Dish, DishOption};

use crate::{Item, Refusal};

/// The option that an item takes from each of its dish's choices.
pub fn chosen_options<'a>(dish: &'a Dish, item: &Item) -> Result<Vec<&'a DishOption>, Refusal> {
    let offered = || dish.choices.iter().flat_map(|choice| &choice.options);
    if let Some(stray) = item.options().find(|&id| offered().all(|option| option.id != id)) {
        return Err(Refusal::UnknownOption { dish: dish.name.clone(), option: stray.into() });
    }
    let mut chosen = Vec::new();
    for choice in &dish.choices {
        let mut picked = item.options().filter_map(|id| choice.options.iter().find(|option| option.id == id));
        let (Some(option), None) = (picked.next(), picked.next()) else {
            let options = choice.options.iter().map(|option| option.name.clone()).collect();
            return Err(Refusal::NoOption { dish: dish.name.clone(), choice: choice.name.clone(), options });
        };
        chosen.push(option);
    }
    Ok(chosen)
}

/// What a line of an order stores as its name: `Carbonara (Large)`.
pub(crate) fn name_with_options(dish: &Dish, options: &[&DishOption]) -> String {
    let names: Vec<_> = options.iter().map(|option| option.name.as_str()).collect();
    if names.is_empty() { dish.name.clone() } else { format!("{} ({})", dish.name, names.join(", ")) }
}
