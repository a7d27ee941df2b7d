//! Fetches the owner's files from the site.

use base::text::Problems;
use futures_util::future::join;
use restaurant::{MENU_FILE, Menu, RESTAURANT_FILE, Restaurant, Venue};

use crate::platform::clock::browser_zones;
use crate::platform::http::site_file;

/// The venue, and apart from it any mistakes in the menu, which leave the tables bookable.
pub async fn fetch() -> (Result<Venue, Problems>, Option<Problems>) {
    let (restaurant, menu) = join(site_file(RESTAURANT_FILE), site_file(MENU_FILE)).await;
    let restaurant = restaurant.and_then(|bytes| Restaurant::read(&bytes, browser_zones));
    let menu = menu.and_then(|bytes| match &restaurant {
        Ok(restaurant) => Menu::read_for(&bytes, restaurant),
        Err(_) => Menu::read(&bytes),
    });
    let (menu, menu_problems) = match menu {
        Ok(menu) => (menu, None),
        Err(problems) => (Menu::default(), Some(problems)),
    };
    (restaurant.map(|restaurant| Venue { restaurant, menu }), menu_problems)
}
