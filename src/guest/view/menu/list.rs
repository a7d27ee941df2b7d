//! The dishes by course, under their filters.

use base::t;
use base::time::{ClockTime, Date};
use booking::{Order, Serving};
use restaurant::{Allergen, Dish, Venue};
use web::platform::page;
use web::ui::{Shared, setter, use_rows_ahead};
use yew::prelude::*;

use super::dish_card::{DishCard, Ordered};
use crate::pages::filters::{self, Filter};
use crate::pages::{contact_fields, menu};
use crate::state::Edit;

/// What the booking page knows of the order.
#[derive(Clone, PartialEq)]
pub struct Ordering {
    pub order: Order,
    /// The order whose prices stand in place of the menu's.
    pub earlier: Option<Order>,
    /// The chosen date and time, which decide what is served.
    pub when: Option<(Date, ClockTime)>,
}

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub venue: Shared<Venue>,
    /// Without it, the menu is only read.
    #[prop_or_default]
    pub ordering: Option<Ordering>,
    /// While it is, its dishes are drawn a few at a time, so that unfolding has only to show them.
    #[prop_or_default]
    pub is_folded: bool,
    pub avoids: Vec<Allergen>,
    pub edit: Callback<Edit>,
}

#[component]
pub fn MenuList(props: &Props) -> Html {
    let longest_course = props.venue.menu.categories.iter().map(|category| category.dishes.len()).max();
    let rows = use_rows_ahead(props.is_folded, longest_course.unwrap_or(0));
    html! { <Courses list={Props { is_folded: false, ..props.clone() }} {rows} /> }
}

#[derive(Properties, PartialEq)]
struct CoursesProps {
    list: Props,
    /// How many dishes of each course to draw.
    rows: usize,
}

/// It is not told of the fold, and so is not drawn again when that opens.
#[component]
fn Courses(
    &CoursesProps { list: Props { ref venue, ref ordering, ref avoids, ref edit, .. }, rows }: &CoursesProps,
) -> Html {
    let filter = use_state(Filter::default);
    let when = ordering.as_ref().and_then(|ordering| ordering.when);
    let serving = when.map(|(date, time)| Serving::at(venue, date, time, None));
    let is_ordered =
        |dish: &Dish| ordering.iter().flat_map(|ordering| &ordering.order.lines).any(|line| line.dish == dish.id);
    let is_served = |dish: &Dish| serving.as_ref().is_none_or(|serving| serving.offers(dish));
    // A filter hides dishes and leaves them in place, which is far quicker than making them again.
    let is_shown = |dish: &Dish| is_ordered(dish) || (is_served(dish) && filter.lets_through(dish, avoids));
    let courses = venue.menu.categories.iter().enumerate().map(|(course, category)| {
        let cards = category.dishes.iter().take(rows).enumerate().map(|(index, dish)| {
            let avoided: Vec<_> = dish.allergens.iter().filter(|allergen| avoids.contains(allergen)).cloned().collect();
            html! {
                <li key={index} class={if is_ordered(dish) { "dish ordered" } else { "dish" }} hidden={!is_shown(dish)}>
                    <DishCard {venue} place={(course, index)} {avoided} {edit}
                        ordered={ordering.as_ref().map(|ordering| ordering.of(dish))}
                        names_shifts={when.is_none() && !dish.shifts.is_empty()} />
                </li>
            }
        });
        menu::course(category, &venue.restaurant, !category.dishes.iter().any(is_shown), cards.collect())
    });
    html! {
        <>
            { filters::diets(&venue.menu, &filter, &setter(&filter)) }
            if ordering.is_none() {
                { contact_fields::allergens(&venue.menu, avoids, edit) }
            } else {
                <p class="quiet">
                    if !avoids.is_empty() { { t!("You avoid {allergens}.", allergens = Allergen::list(avoids)) }{ " " } }
                    <button type="button" class="link" onclick={|_| page::focus(".allergens input")}>
                        { if avoids.is_empty() { t!("Tell us of any allergies") } else { t!(context = "the allergens that a party avoids", "Change that") } }
                    </button>
                </p>
            }
            if !avoids.is_empty() {
                { filters::hiding(&filter, &setter(&filter)) }
            }
            if !venue.menu.dishes().any(is_shown) {
                <p class="empty">{ t!("No dish matches. Tell us what you need in your booking's notes.") }</p>
            }
            <>{ for courses }</>
        </>
    }
}

impl Ordering {
    fn of(&self, dish: &Dish) -> Ordered {
        let mut items = self.order.items();
        items.retain(|item| item.dish_id() == dish.id);
        let earlier = self.earlier.as_ref().and_then(|order| {
            order.line(&dish.id).map(|line| (AttrValue::from(order.pricing.show(line.price)), line.quantity))
        });
        Ordered { items, earlier }
    }
}
