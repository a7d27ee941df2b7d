//! The root component.

use base::text::Problems;
use restaurant::{MENU_FILE, RESTAURANT_FILE, Venue};
use web::store::Book;
use web::ui::{Shared, file_problems, use_location, use_restart_on_move, waiting, when_here};
use yew::prelude::*;

use super::bundle_page::BundlePage;
use super::game_list::Listing;
use super::route::{Bundle, Route};
use super::{frame, games, landing, later_pages};
use crate::view::BookPage;

#[derive(Properties, PartialEq)]
pub struct AppProps {
    pub venue: Result<Shared<Venue>, Problems>,
    pub menu_problems: Option<Shared<Problems>>,
    /// The restaurant's name and phone number, which may be known even when its file has a mistake.
    pub name: Option<String>,
    pub phone: Option<String>,
    /// Whether the book has been asked for the time already.
    pub has_head_start: bool,
}

#[component]
pub fn App(props: &AppProps) -> Html {
    let restaurant = props.venue.as_ref().ok().map(|venue| &venue.restaurant);
    let route = match Route::of(&use_location()) {
        Route::Games | Route::Game(_) if !frame::has_games(restaurant) => Route::NotFound,
        route => route,
    };
    let name = props.name.as_deref().unwrap_or("Restaurant");
    let title = route.title().map_or_else(|| name.to_owned(), |title| format!("{title} · {name}"));
    use_effect_with(title, |title| gloo::utils::document().set_title(title));
    use_restart_on_move(route.clone());
    let knows_the_time = use_book_clock(restaurant.filter(|_| !props.has_head_start).map(Book::of));
    let update = use_force_update();
    let redraw = Callback::from(move |()| update.force_update());
    html! {
        <>
            { frame::header(name, restaurant, &route) }
            <main tabindex="-1" data-service={restaurant.and_then(|restaurant| restaurant.service_url.clone())}>
                { page_for(route, props, knows_the_time, &redraw) }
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

fn page_for(route: Route, props: &AppProps, knows_the_time: bool, redraw: &Callback<()>) -> Html {
    let menu_problems = props.menu_problems.as_ref().map(|problems| file_problems(MENU_FILE, problems));
    let phone = props.phone.clone();
    match (route, props.venue.clone()) {
        (Route::Game(&Listing { name, .. }) | Route::Bundle(&Bundle { name, .. }), _) => {
            html! { <BundlePage key={name} {name} {phone} /> }
        }
        (Route::Games, _) => when_here(&games::VIEW, redraw, |view| view()),
        (Route::NotFound, _) => {
            let way_out = html! { <a class="button primary" href="#/">{ "Go to the front page" }</a> };
            frame::trouble("Page not found", "There is no page at this address.", phone.as_deref(), way_out)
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
                "This page cannot be shown just now",
                "The restaurant's details could not be read.",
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
        _ if !knows_the_time => waiting("Loading…"),
        (Route::Book, Ok(venue)) => {
            html! { <BookPage book={Book::of(&venue.restaurant)} venue={&venue} {menu_problems} /> }
        }
        (route, Ok(venue)) => when_here(&later_pages::VIEW, redraw, |view| view(route, venue, menu_problems)),
    }
}
