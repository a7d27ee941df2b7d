//! The menu, with its dietary filters.

use yew::prelude::*;

use super::dish_card::DishCard;
use super::form::{Form, choices};
use crate::booking::rules::{Edit, Order, Refusal, Serving};
use crate::platform::page;
use crate::restaurant::{Allergen, Diet, Dish, Venue};
use crate::time::{ClockTime, Date};
use crate::ui::{Shared, Tone, notice};

pub fn view(form: &Form<'_>) -> Html {
    if form.venue.menu.categories.is_empty() {
        return html! { <p class="quiet">{ "You can order at the table." }</p> };
    }
    let left_off = form
        .left_off
        .iter()
        .map(|refusal| notice(Tone::Info, format!("{refusal} {} left off your order.", subject(refusal))));
    let earlier = form.priced_by.cloned();
    html! {
        <>
            { left_off.collect::<Html>() }
            <p class="quiet">
                { "Or order at the table, and " }
                <button type="button" class="link" onclick={|_| page::focus("#guest-Name")}>{ "skip the menu" }</button>
                { "." }
            </p>
            { avoiding(form) }
            <MenuList venue={form.venue} order={form.order.clone()} {earlier} edit={form.edit}
                when={form.draft.date.zip(form.draft.time)} avoids={form.avoids().to_vec()} />
        </>
    }
}

fn subject(refusal: &Refusal) -> &'static str {
    if matches!(refusal, Refusal::NotServed { dishes, .. } if dishes.len() > 1) { "They are" } else { "It is" }
}

/// A box for each allergen that the menu lists, if it lists any.
fn avoiding(form: &Form<'_>) -> Html {
    let mut allergens = form.venue.menu.allergens();
    form.avoids().iter().for_each(|allergen| allergen.add_to(&mut allergens));
    let boxes = allergens.iter().map(|allergen| {
        let checked = form.avoids().contains(allergen);
        let mut after = form.avoids().to_vec();
        allergen.add_to(&mut after);
        after.retain(|other| !checked || other != allergen);
        let onchange = form.edit.reform(move |_| Edit::Avoids(after.clone()));
        html! { <label class="choice"><input type="checkbox" {checked} {onchange} />{ allergen.to_string() }</label> }
    });
    html! { if !allergens.is_empty() { { choices("Does anyone avoid", "filters", boxes.collect()) } } }
}

#[derive(Properties, PartialEq)]
struct Props {
    venue: Shared<Venue>,
    order: Order,
    /// The order whose prices stand in place of the menu's.
    earlier: Option<Order>,
    /// The chosen date and time, which decide what is served.
    when: Option<(Date, ClockTime)>,
    avoids: Vec<Allergen>,
    edit: Callback<Edit>,
}

#[component]
fn MenuList(Props { venue, order, earlier, when, avoids, edit }: &Props) -> Html {
    let wanted = use_state(Vec::<Diet>::new);
    let on_menu = Diet::ALL.into_iter().filter(|&diet| venue.menu.dishes().any(|dish| dish.suits(diet)));
    let filters = on_menu.map(|diet| {
        let (checked, wanted) = (wanted.contains(&diet), wanted.clone());
        let onchange = move |_| {
            let others = wanted.iter().copied().filter(|&other| other != diet);
            wanted.set(others.chain((!checked).then_some(diet)).collect());
        };
        html! { <label class="choice"><input type="checkbox" {checked} {onchange} />{ diet.label() }</label> }
    });
    // A filter hides dishes and leaves them in place, which is far quicker than making them again.
    let serving = when.map(|(date, time)| Serving::at(venue, date, time, None));
    let is_served = |dish: &Dish| {
        serving.as_ref().is_none_or(|serving| serving.offers(dish))
            || order.lines.iter().any(|line| line.dish == dish.id)
    };
    let is_wanted = |dish: &Dish| is_served(dish) && wanted.iter().all(|&diet| dish.suits(diet));
    let ordered = order.items();
    let courses = venue.menu.categories.iter().enumerate().map(|(course, category)| {
        let cards = category.dishes.iter().enumerate().map(|(index, dish)| {
            let items: Vec<_> = ordered.iter().filter(|item| item.dish_id() == dish.id).cloned().collect();
            let earlier = earlier.as_ref().and_then(|order| {
                order.line(&dish.id).map(|line| (AttrValue::from(order.pricing.show(line.price)), line.quantity))
            });
            html! {
                <li class={if items.is_empty() { "dish" } else { "dish ordered" }} hidden={!is_wanted(dish)}>
                    <DishCard {venue} place={(course, index)} items={items.clone()} avoids={avoids.clone()} {earlier} {edit} />
                </li>
            }
        });
        html! {
            <div class="stack" hidden={!category.dishes.iter().any(is_wanted)}>
                <h3>{ &category.name }</h3>
                <ul class="dishes">{ for cards }</ul>
            </div>
        }
    });
    html! {
        <>
            { choices("Show only", "filters", filters.collect()) }
            if !venue.menu.dishes().any(is_wanted) {
                <p class="empty">{ "No dish matches. Tell us what you need in the notes below." }</p>
            }
            <>{ for courses }</>
        </>
    }
}
