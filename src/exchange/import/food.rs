//! Food and what was paid ahead, read back from the words that a spreadsheet has for them.

use base::language::Locale;
use base::money::Pricing;
use base::t;
use base::text::quoted;
use booking::deposit::Deposit;
use booking::{Item, Order, search_form};
use restaurant::{Dish, Menu, Venue};

use super::Column;
use super::cells::Cells;
use super::party::Party;
use super::words::is_nothing;

/// How other books say that money has come and has not been given back.
const PAID: &str = "paid prepaid charged captured collected complete completed succeeded successful yes true bezahlt paye \
    payee pagado pagada pagato pagata";

impl Party {
    /// Orders the dishes that the menu has, at its prices. Any other is kept as words.
    pub fn read_food(&mut self, cells: Cells<'_>, venue: &Venue) {
        let mut items = Vec::new();
        let mut is_whole = true;
        for written in cells.get(Column::Food).split([';', '\n']).map(str::trim).filter(|dish| !is_nothing(dish)) {
            let more = item(written, &venue.menu).map(|item| [&items[..], &[item]].concat());
            match more.filter(|more| Order::price(more, venue, None).1.is_empty()) {
                Some(more) => items = more,
                None => {
                    is_whole = false;
                    self.set_aside(
                        cells,
                        Column::Food,
                        written,
                        t!("{dish} cannot be had from the menu", dish = quoted(written)),
                    );
                }
            }
        }
        let (order, _) = Order::price(&items, venue, None);
        let written = order.pricing.read(cells.get(Column::Total)).ok();
        if let Some(total) = written.filter(|&total| is_whole && !items.is_empty() && total != order.total()) {
            let show = |amount| order.pricing.show(amount);
            let cause = t!(
                "the food cost {amount}, and is {menu_amount} on the menu",
                amount = show(total),
                menu_amount = show(order.total())
            );
            self.set_aside(cells, Column::Total, &Locale::english().apply(|| show(total)), cause);
        }
        self.booking.order = order;
    }

    /// Money that was paid ahead becomes a paid deposit, so that it is not asked for again.
    pub fn read_prepayment(&mut self, cells: Cells<'_>, pricing: &Pricing) {
        let (written, state) = (cells.get(Column::Prepaid), cells.get(Column::PaymentStatus));
        let is_paid = state.is_empty() || PAID.split_whitespace().any(|word| word == search_form(state));
        match pricing.read(written) {
            Ok(amount) if amount.0 > 0 && is_paid => {
                self.booking.deposit = Some(Box::new(Deposit::prepaid(amount, pricing, self.booking.made)));
            }
            Ok(amount) if amount.0 > 0 => {
                let cause = t!(
                    "its prepayment of {amount} is {status}, so it is not counted as paid",
                    amount = pricing.show(amount),
                    status = quoted(state)
                );
                self.set_aside(cells, Column::Prepaid, &format!("{written}, {state}"), cause);
            }
            Err(expected) if !is_nothing(written) => {
                self.set_aside(cells, Column::Prepaid, written, cells.fault(Column::Prepaid, &expected));
            }
            _ if is_nothing(state) => {}
            _ => self.staff_notes.push(cells.headed(Column::PaymentStatus, state)),
        }
    }
}

/// Reads `2 × Carbonara (Large)`, `2x carbonara (large)` or `Tiramisu`.
fn item(written: &str, menu: &Menu) -> Option<Item> {
    let counted = written.split_once(['×', 'x']).and_then(|(count, name)| Some((count.trim().parse().ok()?, name)));
    let (quantity, name) = counted.unwrap_or((1, written));
    let name = search_form(name);
    menu.dishes().find_map(|dish| Some(Item { dish: Item::key(&dish.id, &options_in(&name, dish)?), quantity }))
}

/// The options of a dish, if a name is that dish's with one option from each of its choices.
fn options_in(name: &str, dish: &Dish) -> Option<Vec<String>> {
    let mut rest = name.strip_prefix(&search_form(&dish.name))?;
    let mut options = Vec::new();
    for choice in &dish.choices {
        let fitting = choice.options.iter().filter_map(|one| Some((one, rest.strip_prefix(&search_form(&one.name))?)));
        let (option, after) = fitting.min_by_key(|(_, after)| after.len())?;
        options.push(option.id.clone());
        rest = after;
    }
    rest.is_empty().then_some(options)
}
