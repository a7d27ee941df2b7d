//! What surrounds every page, and the page for when there is none to show.

use base::language::Locale;
use base::t;
use restaurant::Restaurant;
use web::platform::page;
use web::t_html;
use web::ui::phone_link;
use yew::prelude::*;

use super::language_switch::LanguageSwitch;
use super::route::Route;

/// Keep this in step with the static header in `index.html`, so that nothing moves when it takes over.
pub fn header(name: &str, restaurant: Option<&Restaurant>, route: &Route, switch: Option<&LanguageSwitch>) -> Html {
    let link = |href: &'static str, words: &'static str, target: Route| {
        let current = if *route == target { Some("page") } else { (route.parent() == Some(target)).then_some("true") };
        html! { <a {href} aria-current={current}>{ words }</a> }
    };
    html! {
        <header class="site-header" lang={frames_lang()}>
            <button class="skip button" onclick={|_| page::focus("main")}>{ t!("Skip to content") }</button>
            <a class="brand" href="#/" lang={restaurant.map(|restaurant| restaurant.name.lang.clone())}>
                if let Some(logo) = restaurant.and_then(|restaurant| restaurant.look.theme.logo.clone()) {
                    <img src={logo} alt="" height="36" />
                }
                { name }
            </a>
            { switch.map(LanguageSwitch::view) }
            <nav aria-label={t!("Site")}>
                { link("#/book", t!("Book"), Route::Book) }
                { link("#/menu", t!("Menu"), Route::Menu) }
                { link("#/bookings", t!("My bookings"), Route::Bookings) }
                if has_games(restaurant) {
                    { link("#/games", t!("Games"), Route::Games) }
                }
            </nav>
        </header>
    }
}

/// A page of the staff's may give the document another language.
fn frames_lang() -> String {
    Locale::current().lang().to_string()
}

/// The games need no restaurant, so they stay when its file cannot be read.
pub fn has_games(restaurant: Option<&Restaurant>) -> bool {
    restaurant.is_none_or(|restaurant| restaurant.look.has_games)
}

pub fn footer(restaurant: &Restaurant) -> Html {
    html! {
        <footer class="site-footer" lang={frames_lang()}>
            <strong lang={restaurant.name.lang.clone()}>{ &restaurant.name.text }</strong>
            <span>{ &restaurant.address }</span>
            { phone_link(&restaurant.phone) }
            <a href="#/host">{ t!("Host's desk") }</a>
        </footer>
    }
}

/// A whole page that says what went wrong and how to go on.
pub fn trouble(heading: &'static str, words: &'static str, phone: Option<&str>, details: Html) -> Html {
    html! {
        <div class="page narrow stack">
            <h1>{ heading }</h1>
            <p>{ words }</p>
            if let Some(phone) = phone {
                <p>{ t_html!("To book a table, you can always phone us on {phone}.", phone = phone_link(phone)) }</p>
            }
            <div class="stack">{ details }</div>
        </div>
    }
}

pub fn reload_button() -> Html {
    html! { <button class="button primary" onclick={|_| page::reload()}>{ t!("Try again") }</button> }
}
