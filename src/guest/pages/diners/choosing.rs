//! One diner's form. It names no other diner, and shows nothing of the organiser's.

use base::language::said;
use base::t;
use base::time::Instant;
use booking::store::StoreError;
use booking::{Booking, Diner, DinerRequest, Item, Serving};
use markup::{Tone, allergen_chips, choices, fact, notice, own_words};
use restaurant::{Allergen, Category, Choice, Dish, Menu, Venue};
use wording::prelude::*;
use yew::prelude::*;

use super::{failure, occasion, standing};

/// No menu has nearly so many dishes or allergens.
const MOST_TICKED: usize = 100;

/// What a diner's page is drawn from.
pub struct Choosing<'a> {
    /// The party.
    pub booking: &'a Booking,
    /// The restaurant and its menu.
    pub venue: &'a Venue,
    /// The present moment.
    pub now: Instant,
    /// The diner's id, and what they have just sent if that was not taken.
    pub diner: Result<&'a str, (&'a DinerRequest, &'a StoreError)>,
    /// Where the form is sent.
    pub action: String,
    /// The way back, if it is the organiser who fills it in.
    pub back: Option<String>,
}

impl Choosing<'_> {
    /// The page.
    pub fn view(&self) -> Html {
        let &Self { booking, venue, now, .. } = self;
        let id = self.diner.unwrap_or_else(|(sent, _)| &sent.id);
        let saved = booking.diners.iter().find(|diner| diner.id == id);
        let request = match (self.diner, saved) {
            (Err((sent, _)), _) => sent.clone(),
            (_, Some(Diner { name, order, avoids, .. })) => {
                DinerRequest { id: id.into(), name: name.clone(), items: order.items(), avoids: avoids.clone() }
            }
            (_, None) => DinerRequest { id: id.into(), ..DinerRequest::default() },
        };
        let is_open = booking.takes_diners(&venue.restaurant, now);
        let is_full = saved.is_none() && booking.diners.len() as u32 >= booking.guests && self.diner.is_ok();
        html! {
            <div class="page narrow stack diners" data-diner={saved.filter(|_| self.back.is_none()).map(|own| own.id.clone())}>
                <h1>{ if self.back.is_some() { t!("Choose for a diner") } else { t!("Choose your food") } }</h1>
                { occasion(booking, &venue.restaurant) }
                { failure(self.diner.err().map(|(_, error)| error), &venue.restaurant) }
                if let Some(saved) = saved.filter(|_| self.diner.is_ok() && self.back.is_none()) { { summary(saved, is_open) } }
                if is_open || self.diner.is_ok() { { standing(booking, &venue.restaurant, is_open) } }
                if is_open && is_full {
                    { notice(Tone::Info, booking::Refusal::AllHaveChosen(booking.guests).in_words()) }
                } else if is_open {
                    { self.form(&request, saved.is_some()) }
                }
                if let Some(href) = self.back.clone() {
                    <a class="button" {href}>{ t!("Back to your diners") }</a>
                } else if saved.is_some() && is_open {
                    <a class="button" href={format!("{}&diner=new", self.action)}>{ t!("Choose for someone else") }</a>
                }
            </div>
        }
    }

    fn form(&self, request: &DinerRequest, has_chosen: bool) -> Html {
        let Venue { menu, .. } = self.venue;
        let serving = Serving::at(self.venue, self.booking.sitting.date, self.booking.sitting.time, None);
        let course = |category: &Category| {
            let own = |dish: &Dish| request.items.iter().find(|item| item.dish_id() == dish.id);
            let offered =
                category.dishes.iter().filter(|dish| own(dish).is_some() || (serving.offers(dish) && !dish.sold_out));
            let dishes: Vec<_> = offered.map(|dish| self.dish(dish, own(dish))).collect();
            html! { if !dishes.is_empty() { <fieldset class="diner-course"><legend>{ own_words(&category.name) }</legend>{ for dishes }</fieldset> } }
        };
        html! {
            <form class="stack" method="post" action={self.action.clone()}>
                <input type="hidden" name="diner" value={request.id.clone()} />
                <label class="field">
                    { t!("Name") }<input type="text" name="name" required=true autocomplete="name" value={request.name.clone()} />
                </label>
                { choices(t!("Do you avoid any of these?"), "filters allergens", allergen_chips(menu, &request.avoids, &Callback::noop())) }
                { menu.categories.iter().map(course).collect::<Html>() }
                <div class="actions">
                    <button class="button primary">{ if has_chosen { t!("Save changes") } else { t!("Save this choice") } }</button>
                </div>
            </form>
        }
    }

    fn dish(&self, dish: &Dish, own: Option<&Item>) -> Html {
        let pricing = &self.venue.restaurant.pricing;
        let choice = |choice: &Choice| {
            let options = choice.options.iter().map(|option| {
                let selected = own.is_some_and(|item| item.options().any(|id| id == option.id));
                html! { <option value={option.id.clone()} {selected}>{ option.in_words(pricing) }</option> }
            });
            html! { <label class="field">{ said(&choice.name) }<select name={option_field(&dish.id)}>{ for options }</select></label> }
        };
        let contains = (!dish.allergens.is_empty())
            .then(|| t!("Contains {allergens}", allergens = Allergen::list(&dish.allergens)));
        let cautions: Vec<_> = dish.badges().map(|diet| diet.label().to_owned()).chain(contains).collect();
        html! {
            <div class="diner-dish">
                <label class="tick">
                    <input type="checkbox" name="dish" value={dish.id.clone()} checked={own.is_some()} />
                    <span>
                        <strong>{ own_words(&dish.name) }</strong>{ " " }
                        <small>{ own_words(&dish.description) }</small>{ " " }
                        <small>{ cautions.join(" · ") }</small>
                    </span>{ " " }
                    <span>{ pricing.show(dish.price) }</span>
                </label>
                { dish.choices.iter().map(choice).collect::<Html>() }
            </div>
        }
    }
}

fn summary(diner: &Diner, is_open: bool) -> Html {
    let pricing = &diner.order.pricing;
    let lines = diner.order.lines.iter().map(|line| fact(line.name_in_words(), pricing.show(line.cost())));
    html! {
        <section class="card stack" aria-label={t!("Summary")}>
            if is_open {
                { notice(Tone::Good, t!("Thank you, {name}. We have your choice. Come back to this page to change it.", name = diner.name)) }
            } else {
                <h2>{ &diner.name }</h2>
            }
            if diner.order.lines.is_empty() {
                { notice(Tone::Info, t!("No food ordered ahead. You can order at the table.")) }
            } else {
                <dl class="facts">{ for lines }</dl>
            }
            if let Some(avoids) = wording::diners::avoids(diner) { <p>{ avoids }</p> }
            { wording::diners::clashes(diner).into_iter().map(|words| notice(Tone::Trouble, words)).collect::<Html>() }
        </section>
    }
}

fn option_field(dish: &str) -> String {
    format!("option-{dish}")
}

/// What that form sends, for the diner with an id.
pub fn read_choice(id: &str, fields: &[(String, String)], menu: &Menu) -> DinerRequest {
    let named = |wanted: String| {
        fields.iter().filter(move |(name, _)| *name == wanted).map(|(_, value)| value.clone()).take(MOST_TICKED)
    };
    let item = |dish: String| {
        let choices = menu.dish(&dish).map_or(0, |dish| dish.choices.len());
        let options: Vec<_> = named(option_field(&dish)).take(choices).collect();
        Item { dish: Item::key(&dish, &options), quantity: 1 }
    };
    DinerRequest {
        id: id.into(),
        name: named("name".into()).last().unwrap_or_default(),
        items: named("dish".into()).map(item).collect(),
        avoids: named("avoids".into()).map(Allergen).collect(),
    }
}
