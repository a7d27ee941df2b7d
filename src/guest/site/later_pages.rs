//! The guest's pages whose code comes later: all but the booking page and the top of the front page.

use restaurant::Venue;
use web::platform::later::Later;
use web::ui::Shared;
use yew::prelude::*;

use super::landing;
use super::route::Route;
use crate::view::{BookingPage, BookingsPage, JoinPage, MenuPage};

type View = fn(Route, Shared<Venue>, Option<Html>) -> Html;

pub static VIEW: Later<View> = Later::new();

pub fn link() {
    VIEW.link(view);
}

fn view(route: Route, venue: Shared<Venue>, menu_problems: Option<Html>) -> Html {
    match route {
        Route::Landing => landing::lower_half(&venue, menu_problems),
        Route::Booking(id) => html! { <BookingPage key={id.0.clone()} {venue} id={id.clone()} /> },
        Route::ChangeBooking(id) => {
            html! { <BookingPage key={format!("change {id}")} {venue} id={id.clone()} changing=true {menu_problems} /> }
        }
        Route::Bookings => html! { <BookingsPage {venue} /> },
        Route::Waitlist => html! { <JoinPage {venue} /> },
        Route::Menu => html! { <MenuPage {venue} {menu_problems} /> },
        _ => Html::default(),
    }
}
