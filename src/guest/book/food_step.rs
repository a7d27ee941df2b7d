//! The menu, with its dietary filters.

use yew::prelude::*;

use super::dish_card::DishCard;
use super::form::{Form, choices};
use crate::booking::rules::{Edit, Order};
use crate::platform::page;
use crate::restaurant::{Diet, Dish, Venue};
use crate::ui::{Shared, Tone, notice};

pub fn view(form: &Form<'_>) -> Html {
    if form.venue.menu.categories.is_empty() {
        return html! { <p class="quiet">{ "You can order at the table." }</p> };
    }
    let left_off =
        form.left_off.iter().map(|refusal| notice(Tone::Info, format!("{refusal} It is left off your order.")));
    let earlier = form.priced_by.cloned();
    html! {
        <>
            { left_off.collect::<Html>() }
            <MenuList venue={form.venue} order={form.order.clone()} {earlier} edit={form.edit} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    venue: Shared<Venue>,
    order: Order,
    /// The order whose prices stand in place of the menu's.
    earlier: Option<Order>,
    edit: Callback<Edit>,
}

#[component]
fn MenuList(Props { venue, order, earlier, edit }: &Props) -> Html {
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
    let is_wanted = |dish: &Dish| wanted.iter().all(|&diet| dish.suits(diet));
    let courses = venue.menu.categories.iter().enumerate().map(|(course, category)| {
        let cards = category.dishes.iter().enumerate().map(|(index, dish)| {
            let quantity = order.line(&dish.id).map_or(0, |line| line.quantity);
            let earlier = earlier.as_ref().and_then(|order| {
                order.line(&dish.id).map(|line| (AttrValue::from(order.pricing.show(line.price)), line.quantity))
            });
            html! {
                <li class={if quantity > 0 { "dish ordered" } else { "dish" }} hidden={!is_wanted(dish)}>
                    <DishCard {venue} place={(course, index)} {quantity} {earlier} {edit} />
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
            <p class="quiet">
                { "Or order at the table, and " }
                <button type="button" class="link" onclick={|_| page::focus("#guest-Name")}>{ "skip the menu" }</button>
                { "." }
            </p>
            { choices("Show only", "filters", filters.collect()) }
            if !venue.menu.dishes().any(is_wanted) {
                <p class="empty">{ "No dish matches. Tell us what you need in the notes below." }</p>
            }
            <>{ for courses }</>
        </>
    }
}
