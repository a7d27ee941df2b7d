//! A dish as a guest asks for it, with its options.

use serde::{Deserialize, Serialize};

/// The most of one dish that can be ordered.
pub const MOST_OF_A_DISH: u32 = 99;
/// It stands between the ids in a key, and no id can hold it.
const SEPARATOR: char = '+';

/// A dish that the guest asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "ItemFields", into = "ItemFields")]
pub struct Item {
    /// Which dish, and with which options: see [`key`](Self::key). For a dish with none, it is its id in the menu.
    pub dish: String,
    /// How many.
    pub quantity: u32,
}

/// A dish that the guest asks for.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Item))]
pub struct ItemFields {
    /// The dish's id in the menu.
    dish: String,
    /// How many.
    quantity: u32,
    /// The id of one option from each of the dish's choices, in any order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    options: Vec<String>,
}

impl Item {
    /// What tells one line of an order from another, such as `carbonara+large`. The options may be in any order.
    pub fn key(dish: &str, options: &[String]) -> String {
        let mut ids = vec![dish];
        for option in options {
            ids.insert(1 + ids[1..].partition_point(|&other| other < option.as_str()), option);
        }
        ids.join(SEPARATOR.encode_utf8(&mut [0; 1]))
    }

    /// The dish's id in the menu.
    pub fn dish_id(&self) -> &str {
        self.dish.split(SEPARATOR).next().unwrap_or_default()
    }

    /// The ids of its options.
    pub fn options(&self) -> impl Iterator<Item = &str> {
        self.dish.split(SEPARATOR).skip(1)
    }

    /// Sets how many of a dish a list asks for. None takes it off the list.
    pub fn set(items: &mut Vec<Self>, dish: String, quantity: u32) {
        let quantity = quantity.min(MOST_OF_A_DISH);
        match items.iter_mut().find(|item| item.dish == dish) {
            Some(item) => item.quantity = quantity,
            None => items.push(Self { dish, quantity }),
        }
        items.retain(|item| item.quantity > 0);
    }
}

impl From<ItemFields> for Item {
    fn from(ItemFields { dish, quantity, options }: ItemFields) -> Self {
        Self { dish: Self::key(&dish, &options), quantity }
    }
}

impl From<Item> for ItemFields {
    fn from(item: Item) -> Self {
        Self { dish: item.dish_id().into(), quantity: item.quantity, options: item.options().map(Into::into).collect() }
    }
}
