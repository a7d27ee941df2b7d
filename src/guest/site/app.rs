//! The site in one language: its frame, and the page that the address names.

use base::t;
use base::text::Problems;
use restaurant::{MENU_FILE, RESTAURANT_FILE, SpecialEvent, Venue};
use web::platform::{clock, location, page};
use web::store::Book;
use web::ui::{Shared, file_problems, use_location, use_restart_on_move, waiting};
use yew::prelude::*;

use super::bundle_page::{BundlePage, reload_button};
use super::game_list::Listing;
use super::games;
use super::language_switch::LanguageSwitch;
use super::name::TranslatingName;
use super::prose::Prose;
use super::route::{Bundle, Route};
use super::seats_left::SeatsLeft;
use crate::pages::frame::{self, Header};
use crate::pages::front::Front;
use crate::pages::{events, own_page};
use crate::view::{BookPage, BookingPage, BookingsPage, HeadStart, JoinPage, MenuPage, addresses, plain_page};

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
    pub head_start: Option<HeadStart>,
}

#[component]
pub fn App(AppProps { house, switch, has_asked_the_time, head_start }: &AppProps) -> Html {
    let restaurant = house.venue.as_ref().ok().map(|venue| &venue.restaurant);
    let place = use_location();
    let route = match Route::of(&if location::names_a_place() { place } else { plain_page::own_place() }) {
        Route::Page(id) if restaurant.is_some_and(|restaurant| restaurant.page(&id).is_none()) => Route::NotFound,
        Route::Event(id) if restaurant.is_some_and(|restaurant| restaurant.event(&id).is_none()) => Route::NotFound,
        Route::Games | Route::Game(_) if !frame::has_games(restaurant) => Route::NotFound,
        route => route,
    };
    // A game is in English and would start again, and a page of the staff's chooses for itself.
    let switch = (!matches!(route, Route::Game(_) | Route::Bundle(_))).then_some(switch);
    let name = house.name.as_deref().unwrap_or(t!("Restaurant"));
    let title = route.title(restaurant).map_or_else(|| name.to_owned(), |title| format!("{title} · {name}"));
    use_effect_with(title, |title| gloo::utils::document().set_title(title));
    use_restart_on_move(route.clone());
    let knows_the_time = use_book_clock(restaurant.filter(|_| !has_asked_the_time).map(Book::of));
    let addresses = addresses();
    let header = Header {
        name,
        restaurant,
        addresses: &addresses,
        here: route.here(),
        skip: html! { <button class="skip button" onclick={|_| page::focus("main")}>{ t!("Skip to content") }</button> },
        switch: switch.map(LanguageSwitch::view).unwrap_or_default(),
    };
    html! {
        <>
            { header.view() }
            <main tabindex="-1" data-service={restaurant.and_then(|restaurant| restaurant.service_url.clone())}>
                { switch.map(LanguageSwitch::trouble) }
                { page_for(route, house, knows_the_time, head_start.clone()) }
            </main>
            { restaurant.map(|restaurant| frame::footer(restaurant, &addresses)).unwrap_or_default() }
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

fn page_for(route: Route, house: &House, knows_the_time: bool, head_start: Option<HeadStart>) -> Html {
    let menu_problems = house.menu_problems.as_ref().map(|problems| file_problems(MENU_FILE, problems));
    let phone = house.phone.clone();
    match (route, house.venue.clone()) {
        (Route::Game(&Listing { name, .. }), _) => html! { <BundlePage key={name} {name} {phone} lang="en" /> },
        (Route::Bundle(&Bundle { name, .. }), _) => html! { <BundlePage key={name} {name} {phone} /> },
        (Route::Games, _) => games::view(),
        (Route::NotFound, _) => frame::not_found(phone.as_deref(), &addresses()),
        (_, Err(problems)) => {
            let details = html! {
                <>
                    { file_problems(RESTAURANT_FILE, &problems) }
                    { menu_problems.unwrap_or_default() }
                    { reload_button() }
                </>
            };
            frame::trouble(
                t!("This page cannot be shown just now"),
                t!("The restaurant's details could not be read."),
                phone.as_deref(),
                details,
            )
        }
        (Route::Landing, Ok(venue)) => front(&venue, menu_problems),
        (Route::Page(id), Ok(venue)) => {
            let text = |text: &str| html! { <Prose venue={&venue} text={text.to_owned()} keeps_breaks=true /> };
            venue.restaurant.page(&id).map(|page| own_page::view(page, text(&page.text))).unwrap_or_default()
        }
        (Route::Event(id), Ok(venue)) => {
            let page =
                |event| events::view(event, &venue.restaurant, clock::now(), &addresses(), seats_left(&venue, event));
            venue.restaurant.event(&id).map(page).unwrap_or_default()
        }
        _ if !knows_the_time => waiting(t!("Loading…")),
        (Route::Book, Ok(venue)) => {
            html! { <BookPage book={Book::of(&venue.restaurant)} venue={&venue} {head_start} {menu_problems} /> }
        }
        (Route::Booking(id), Ok(venue)) => html! { <BookingPage key={id.0.clone()} {venue} id={id.clone()} /> },
        (Route::ChangeBooking(id), Ok(venue)) => {
            html! { <BookingPage key={format!("change {id}")} {venue} id={id.clone()} changing=true {menu_problems} /> }
        }
        (Route::Bookings, Ok(venue)) => html! { <BookingsPage {venue} /> },
        (Route::Waitlist, Ok(venue)) => html! { <JoinPage {venue} /> },
        (Route::Menu, Ok(venue)) => html! { <MenuPage {venue} {menu_problems} /> },
    }
}

fn front(venue: &Shared<Venue>, menu_problems: Option<Html>) -> Html {
    let restaurant = &venue.restaurant;
    let name = restaurant
        .translation
        .clone()
        .map(|translation| html! { <TranslatingName name={restaurant.name.clone()} {translation} /> });
    let about = html! { <Prose {venue} text={restaurant.about.clone()} keeps_breaks=false /> };
    let seats_left = &|event: &SpecialEvent| seats_left(venue, event);
    Front { venue, addresses: &addresses(), now: clock::now(), name, about, menu_problems, seats_left }.view()
}

fn seats_left(venue: &Shared<Venue>, event: &SpecialEvent) -> Html {
    html! { <SeatsLeft {venue} event={event.clone()} /> }
}
