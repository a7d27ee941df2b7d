//! The choices that come with a dish, such as its size.

use base::language::{or_list, said};
use base::money::{Cents, Pricing};
use base::t;
use base::text::xml::value::{identifier, text};
use base::text::xml::{Element, Unique};

/// Something that the guest must decide about a dish.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Its name on the page, such as `Size`.
    pub name: String,
    /// At least one, of which the guest picks one.
    pub options: Vec<DishOption>,
}

/// One answer to a choice.
#[derive(Clone, Debug, PartialEq)]
pub struct DishOption {
    /// Its name in orders, unique in the dish.
    pub id: String,
    /// Its name on the page.
    pub name: String,
    /// What it adds to the price.
    pub extra: Cents,
}

impl Choice {
    /// `Size: Small or Large (+£4.00)`.
    pub fn in_words(&self, pricing: &Pricing) -> String {
        let options: Vec<_> = self.options.iter().map(|option| option.in_words(pricing)).collect();
        t!("{choice}: {options}", choice = said(&self.name), options = or_list(&options))
    }
}

impl DishOption {
    /// `Large (+£4.00)`.
    pub fn in_words(&self, pricing: &Pricing) -> String {
        let name = said(&self.name);
        if self.extra.0 > 0 { format!("{name} (+{})", pricing.show(self.extra)) } else { name }
    }
}

pub(super) fn read_choices(dish: &mut Element<'_>, pricing: &Pricing) -> Vec<Choice> {
    let mut ids = Unique::default();
    let read_choice = |mut choice: Element<'_>| {
        let options = choice.some_children("option", 30).into_iter();
        let options = options.filter_map(|option| read_option(option, pricing, &mut ids)).collect();
        Some(Choice { name: choice.required("name", text)?, options })
    };
    dish.children("choice", 10).into_iter().filter_map(read_choice).collect()
}

fn read_option(mut option: Element<'_>, pricing: &Pricing, ids: &mut Unique) -> Option<DishOption> {
    let id = option.required("id", identifier).inspect(|id| ids.claim(&option, t!("option id {id}", id)));
    let name = option.required("name", text);
    let extra = option.optional("extra", |text: &str| pricing.read(text)).unwrap_or_default();
    Some(DishOption { id: id?, name: name?, extra })
}
