//! The menu to read: its page, its courses and its dishes.

use base::t;
use markup::{Icon, own_words, with_languages};
use restaurant::{Allergen, Category, Dish, Restaurant, Venue};
use yew::prelude::*;

use super::filters::{self, Filter};
use super::picture::picture;
use super::{Addresses, contact_fields, front};

/// The page as it is published. Its filters take their place, and work once the wasm has come.
pub fn plain(venue: &Venue, addresses: &Addresses) -> Html {
    let Venue { restaurant, menu } = venue;
    let item = |own: &Dish| {
        let reading = Reading {
            dish: own,
            restaurant,
            is_avoided: false,
            names_choices: true,
            names_shifts: !own.shifts.is_empty(),
        };
        html! { <li class="dish">{ reading.view(restaurant.pricing.show(own.price).into(), own.sold_out, Html::default()) }</li> }
    };
    let courses =
        menu.categories.iter().map(|own| course(own, restaurant, false, own.dishes.iter().map(item).collect()));
    let list = html! {
        <>
            <div class="stack needs-wasm">
                { filters::diets(menu, &Filter::default(), &Callback::noop()) }
                { contact_fields::allergens(menu, &[], &Callback::noop()) }
            </div>
            { courses.collect::<Html>() }
        </>
    };
    page(venue, addresses, (!menu.categories.is_empty()).then_some(list))
}

/// The page around a list of dishes, if there are any.
pub fn page(venue: &Venue, addresses: &Addresses, list: Option<Html>) -> Html {
    html! {
        <div class="page stack menu-page">
            <div class="menu-title">
                <h1>{ t!("Menu") }</h1>
                <a class="button primary" href={addresses.book()}>{ t!("Book a table") }</a>
            </div>
            <h2 class="visually-hidden">{ t!("Dishes") }</h2>
            { list.unwrap_or_else(|| html! { <p class="empty">{ t!("Please ask for today's menu at the table.") }</p> }) }
            <div class="visit">{ front::hours(&venue.restaurant) }</div>
        </div>
    }
}

/// A course's heading over its dishes.
pub fn course(category: &Category, restaurant: &Restaurant, hidden: bool, dishes: Html) -> Html {
    html! {
        <div class="stack course" {hidden}>
            <h3>{ with_languages(&category.name, restaurant) }</h3>
            <ul class="dishes">{ dishes }</ul>
        </div>
    }
}

/// A dish, and how much is said of it.
pub struct Reading<'a> {
    /// The dish.
    pub dish: &'a Dish,
    /// Whose it is.
    pub restaurant: &'a Restaurant,
    /// Whether the party avoids something in it.
    pub is_avoided: bool,
    /// Whether to list its options, which an order's controls otherwise do.
    pub names_choices: bool,
    /// Whether to say when it is served.
    pub names_shifts: bool,
}

impl Reading<'_> {
    /// Its picture, its words and its price, beside which stands any way to order it.
    pub fn view(&self, price: AttrValue, is_sold_out: bool, ordering: Html) -> Html {
        let Dish { image, srcset, .. } = self.dish;
        html! {
            <>
                if !image.is_empty() { { picture("plate", image, srcset, "7rem", String::new()) } }
                { self.words() }
                <div class="dish-order">
                    <strong>{ price }</strong>
                    if is_sold_out { <span class="sold-out">{ t!("Sold out") }</span> } else { { ordering } }
                </div>
            </>
        }
    }

    fn words(&self) -> Html {
        let &Self { dish, restaurant, is_avoided, names_choices, names_shifts } = self;
        let badges = dish.badges().map(|diet| html! { <span class="tag">{ diet.label() }</span> });
        let line = |class: &'static str, icon: Icon, words: Html| html! { <p {class}>{ icon.view() }<span>{ words }</span></p> };
        let requirements = dish.requirements.iter().flat_map(|words| [" · ".into(), own_words(words)]).skip(1);
        let choices = dish.choices.iter().filter(|_| names_choices).map(|choice| choice.in_words(&restaurant.pricing));
        let (class, icon) =
            if is_avoided { ("requirements avoided", Icon::ALERT) } else { ("requirements", Icon::INFO) };
        html! {
            <div class="dish-words">
                <h4>{ with_languages(&dish.name, restaurant) }</h4>
                <p>{ with_languages(&dish.description, restaurant) }</p>
                { choices.map(|words| html! { <p>{ words }</p> }).collect::<Html>() }
                <p class="marks">{ for badges }</p>
                if !dish.allergens.is_empty() {
                    { line(class, icon, t!("Contains {allergens}", allergens = Allergen::list(&dish.allergens)).into()) }
                }
                if !dish.requirements.is_empty() {
                    { line("requirements", Icon::INFO, requirements.collect()) }
                }
                if names_shifts {
                    { line("requirements", Icon::CALENDAR, dish.shifts_in_words(&restaurant.hours).into()) }
                }
            </div>
        }
    }
}
