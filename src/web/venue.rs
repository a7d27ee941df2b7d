//! Fetches the owner's files from the site.

use base::text::Problems;
use futures_util::future::join;
use restaurant::{MENU_FILE, Menu, RESTAURANT_FILE, Restaurant, Venue};

use crate::platform::clock::browser_zones;
use crate::platform::http::site_file;

/// The venue, and apart from it any mistakes in the menu, which leave the tables bookable.
pub async fn fetch() -> (Result<Venue, Problems>, Option<Problems>) {
    let (restaurant, menu) = join(restaurant(), site_file(MENU_FILE)).await;
    with_menu(restaurant, menu)
}

/// The restaurant alone.
pub async fn restaurant() -> Result<Restaurant, Problems> {
    Restaurant::read(&site_file(RESTAURANT_FILE).await?, browser_zones)
}

/// As [`fetch`], from a restaurant that has been read and the menu's file.
pub fn with_menu(
    restaurant: Result<Restaurant, Problems>,
    menu: Result<Vec<u8>, Problems>,
) -> (Result<Venue, Problems>, Option<Problems>) {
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
