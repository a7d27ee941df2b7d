//! The summary of a booking, the same before and after it is confirmed.

use base::language::{and_list, said};
use base::t;
use base::time::{Date, Zone};
use booking::{Booking, Order, Status};
use markup::t_html;
use markup::{fact, fact_with, own_words};
use restaurant::Allergen;
use yew::prelude::*;

use super::ordered;

/// What is summarised. Anything may be missing from a draft.
pub struct Summary<'a> {
    /// The name of the event, which may be empty.
    pub event: &'a str,
    pub date: Option<Date>,
    pub time: Option<String>,
    pub area: Option<Html>,
    /// What the guest knows each as.
    pub tables: Vec<String>,
    /// Whether the house chooses the table, and may change it.
    pub is_left_to_the_house: bool,
    pub avoids: &'a [Allergen],
    pub guests: u32,
    pub order: &'a Order,
    /// Whether some of the party have chosen food of their own, which is not in that.
    pub has_diners: bool,
}

impl<'a> Summary<'a> {
    pub fn of(booking: &'a Booking, zone: &Zone) -> Self {
        let awaits_a_table =
            booking.movable.is_some() && matches!(booking.status, Status::Requested | Status::Declined);
        Self {
            event: &booking.event_name,
            date: Some(booking.sitting.date),
            time: Some(booking.sitting.time_in_words(zone)),
            area: Some(own_words(&booking.area_name)),
            tables: if awaits_a_table {
                Vec::new()
            } else {
                booking.table_names().iter().map(|name| said(name)).collect()
            },
            is_left_to_the_house: booking.movable.is_some() && (booking.shared_seats.is_none() || awaits_a_table),
            avoids: &booking.avoids,
            guests: booking.guests,
            order: &booking.order,
            has_diners: !booking.diners.is_empty(),
        }
    }

    pub fn view(&self) -> Html {
        let tables = match (self.tables.is_empty(), self.is_left_to_the_house) {
            (true, is_any) => is_any.then(|| t!(context = "a table", "Any (we will choose)").into()),
            (false, true) => Some(t!("{tables} (we may change it)", tables = and_list(&self.tables))),
            (false, false) => Some(and_list(&self.tables)),
        };
        let not_chosen = || String::from(t!(context = "a date, time, area or table", "Not chosen"));
        let date = fact(t!("Date"), self.date.map_or_else(not_chosen, |date| date.full()));
        let time = self.time.clone().unwrap_or_else(not_chosen);
        let time = html! { <div class="chosen-time"><dt>{ t!("Time") }</dt><dd>{ time }</dd></div> };
        let choices = [
            (t!("People"), (self.guests > 0).then(|| self.guests.into())),
            (t!("Area"), self.area.clone()),
            (if self.tables.len() > 1 { t!("Tables") } else { t!("Table") }, tables.map(Html::from)),
        ];
        let choices =
            choices.into_iter().map(|(name, value)| fact_with(name, value.unwrap_or_else(|| not_chosen().into())));
        let avoids = (!self.avoids.is_empty()).then(|| fact(t!("Avoiding"), Allergen::list(self.avoids)));
        let event = (!self.event.is_empty()).then(|| fact_with(t!("Event"), own_words(self.event)));
        let bill = if (event.is_some() || self.has_diners) && self.order.lines.is_empty() {
            Html::default()
        } else {
            bill(self.order)
        };
        html! { <><dl class="facts">{ for event.into_iter().chain([date, time]).chain(choices).chain(avoids) }</dl>{ bill }</> }
    }
}

fn bill(order: &Order) -> Html {
    if order.lines.is_empty() {
        return html! { <p class="quiet">{ t!("No food ordered ahead. You can order at the table.") }</p> };
    }
    let pricing = &order.pricing;
    let total = order.total();
    let lines = order.lines.iter().map(|line| {
        html! {
            <div>
                <dt>{ format!("{} × ", line.quantity) }{ ordered::marked_name(line) }</dt>
                <dd>{ pricing.show(line.cost()) }</dd>
            </div>
        }
    });
    let (tax, amount) = (own_words(&pricing.tax_name), pricing.show(pricing.tax_in(total)));
    html! {
        <>
            <dl class="facts bill">{ for lines }</dl>
            <div class="total">
                <dl class="facts">{ fact(t!("Total"), pricing.show(total)) }</dl>
                if pricing.tax_rate > 0 && total.0 > 0 {
                    <p class="quiet">{ t_html!("Includes {tax} of {amount}", tax, amount) }</p>
                }
            </div>
        </>
    }
}
