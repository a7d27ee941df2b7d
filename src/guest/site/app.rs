//! The site in one language: its frame, and the page that the address names.

use base::t;
use base::text::Problems;
use restaurant::{MENU_FILE, RESTAURANT_FILE, Venue};
use web::store::Book;
use web::ui::{Shared, file_problems, use_location, use_restart_on_move, waiting, when_here};
use yew::prelude::*;

use super::bundle_page::BundlePage;
use super::game_list::Listing;
use super::language_switch::LanguageSwitch;
use super::route::{Bundle, Route};
use super::{frame, games, landing, later_pages};
use crate::view::BookPage;

/// What the owner's files gave.
#[derive(Clone, PartialEq)]
pub struct House {
    pub venue: Result<Shared<Venue>, Problems>,
    pub menu_problems: Option<Shared<Problems>>,
    /// The restaurant's name and phone number, which may be known even when its file has a mistake.
    pub name: Option<String>,
    pub phone: Option<String>,
}

#[derive(Properties, PartialEq)]
pub struct AppProps {
    pub house: House,
    pub switch: LanguageSwitch,
    /// Whether the book has been asked for the time already.
    pub has_asked_the_time: bool,
}

#[component]
pub fn App(AppProps { house, switch, has_asked_the_time }: &AppProps) -> Html {
    let restaurant = house.venue.as_ref().ok().map(|venue| &venue.restaurant);
    let route = match Route::of(&use_location()) {
        Route::Games | Route::Game(_) if !frame::has_games(restaurant) => Route::NotFound,
        route => route,
    };
    // A game is in English and would start again, and a page of the staff's chooses for itself.
    let switch = (!matches!(route, Route::Game(_) | Route::Bundle(_))).then_some(switch);
    let name = house.name.as_deref().unwrap_or(t!("Restaurant"));
    let title = route.title().map_or_else(|| name.to_owned(), |title| format!("{title} · {name}"));
    use_effect_with(title, |title| gloo::utils::document().set_title(title));
    use_restart_on_move(route.clone());
    let knows_the_time = use_book_clock(restaurant.filter(|_| !has_asked_the_time).map(Book::of));
    let update = use_force_update();
    let redraw = Callback::from(move |()| update.force_update());
    html! {
        <>
            { frame::header(name, restaurant, &route, switch) }
            <main tabindex="-1" data-service={restaurant.and_then(|restaurant| restaurant.service_url.clone())}>
                { switch.map(LanguageSwitch::trouble) }
                { page_for(route, house, knows_the_time, &redraw) }
            </main>
            { restaurant.map(frame::footer).unwrap_or_default() }
        </>
    }
}

/// Whether the page goes by the book's clock yet. A device's own may be days out.
#[hook]
fn use_book_clock(book: Option<Book>) -> bool {
    let shared = book.filter(|book| matches!(book, Book::Shared(_)));
    let is_set = use_state(|| shared.is_none());
    let setter = is_set.setter();
    use_effect_with((), move |()| {
        if let Some(book) = shared {
            wasm_bindgen_futures::spawn_local(async move {
                book.set_clock().await;
                setter.set(true);
            });
        }
    });
    *is_set
}

fn page_for(route: Route, house: &House, knows_the_time: bool, redraw: &Callback<()>) -> Html {
    let menu_problems = house.menu_problems.as_ref().map(|problems| file_problems(MENU_FILE, problems));
    let phone = house.phone.clone();
    match (route, house.venue.clone()) {
        (Route::Game(&Listing { name, .. }), _) => html! { <BundlePage key={name} {name} {phone} lang="en" /> },
        (Route::Bundle(&Bundle { name, .. }), _) => html! { <BundlePage key={name} {name} {phone} /> },
        (Route::Games, _) => when_here(&games::VIEW, redraw, |view| view()),
        (Route::NotFound, _) => {
            let way_out = html! { <a class="button primary" href="#/">{ t!("Go to the front page") }</a> };
            frame::trouble(t!("Page not found"), t!("There is no page at this address."), phone.as_deref(), way_out)
        }
        (_, Err(problems)) => {
            let details = html! {
                <>
                    { file_problems(RESTAURANT_FILE, &problems) }
                    { menu_problems.unwrap_or_default() }
                    { frame::reload_button() }
                </>
            };
            frame::trouble(
                t!("This page cannot be shown just now"),
                t!("The restaurant's details could not be read."),
                phone.as_deref(),
                details,
            )
        }
        (Route::Landing, Ok(venue)) => html! {
            <>
                { landing::hero(&venue.restaurant) }
                { when_here(&later_pages::VIEW, redraw, |view| view(Route::Landing, venue.clone(), menu_problems)) }
            </>
        },
        _ if !knows_the_time => waiting(t!("Loading…")),
        (Route::Book, Ok(venue)) => {
            html! { <BookPage book={Book::of(&venue.restaurant)} venue={&venue} {menu_problems} /> }
        }
        (route, Ok(venue)) => when_here(&later_pages::VIEW, redraw, |view| view(route, venue, menu_problems)),
    }
}
