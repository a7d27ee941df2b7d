//! The summary of a booking, the same before and after it is confirmed.

use base::text::sentence_list;
use base::time::{Date, Zone};
use booking::{Booking, Order, Status};
use restaurant::Allergen;
use web::ui::fact;
use yew::prelude::*;

/// What is summarised. Anything may be missing from a draft.
pub struct Summary<'a> {
    pub date: Option<Date>,
    pub time: Option<String>,
    pub area: Option<&'a str>,
    /// What each is called.
    pub tables: Vec<String>,
    /// Whether the house chooses the table, and may change it.
    pub is_left_to_the_house: bool,
    pub avoids: &'a [Allergen],
    pub guests: u32,
    pub order: &'a Order,
}

impl<'a> Summary<'a> {
    pub fn of(booking: &'a Booking, zone: &Zone) -> Self {
        let awaits_a_table =
            booking.movable.is_some() && matches!(booking.status, Status::Requested | Status::Declined);
        Self {
            date: Some(booking.sitting.date),
            time: Some(booking.sitting.time_in_words(zone)),
            area: Some(&booking.area_name),
            tables: if awaits_a_table { Vec::new() } else { booking.table_names() },
            is_left_to_the_house: booking.movable.is_some(),
            avoids: &booking.avoids,
            guests: booking.guests,
            order: &booking.order,
        }
    }

    pub fn view(&self) -> Html {
        let tables = &self.tables;
        let choices = [
            ("Date", self.date.map(Date::full)),
            ("Time", self.time.clone()),
            ("People", (self.guests > 0).then(|| self.guests.to_string())),
            ("Area", self.area.map(str::to_owned)),
            (
                if tables.len() > 1 { "Tables" } else { "Table" },
                match (tables.is_empty(), self.is_left_to_the_house) {
                    (true, is_any) => is_any.then(|| "Any (we will choose)".into()),
                    (false, true) => Some(format!("{} (we may change it)", sentence_list(tables, "and"))),
                    (false, false) => Some(sentence_list(tables, "and")),
                },
            ),
        ];
        let choices = choices.into_iter().map(|(name, value)| fact(name, value.unwrap_or_else(|| "Not chosen".into())));
        let avoids = (!self.avoids.is_empty()).then(|| fact("Avoiding", Allergen::list(self.avoids)));
        html! { <><dl class="facts">{ for choices.chain(avoids) }</dl>{ bill(self.order) }</> }
    }
}

fn bill(order: &Order) -> Html {
    if order.lines.is_empty() {
        return html! { <p class="quiet">{ "No food ordered ahead. You can order at the table." }</p> };
    }
    let pricing = &order.pricing;
    let total = order.total();
    let lines = order.lines.iter().map(|line| fact(line.to_string(), pricing.show(line.cost())));
    html! {
        <>
            <dl class="facts bill">{ for lines }</dl>
            <div class="total">
                <dl class="facts">{ fact("Total", pricing.show(total)) }</dl>
                if pricing.tax_rate > 0 && total.0 > 0 {
                    <p class="quiet">
                        { format!("Includes {} of {}", pricing.tax_name, pricing.show(pricing.tax_in(total))) }
                    </p>
                }
            </div>
        </>
    }
}
