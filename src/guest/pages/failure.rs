//! What `boot.js` shows when the wasm cannot run. It keeps the parts whose `data-when` names the reason.

use base::t;
use markup::{phone_link, t_html};
use yew::prelude::*;

use super::{Addresses, Reach};

/// Every reason's words. The shared book takes a booking from any browser.
pub fn view(phone: &str, addresses: &Addresses) -> Html {
    html! {
        <div class="page narrow stack failure" role="alert">
            <h1 data-when="panic missing no-wasm">{ t!("Sorry, this page has stopped") }</h1>
            <h1 data-when="old">{ t!("This browser is too old") }</h1>
            <p data-when="panic">{ t!("Something went wrong on our side. What you had saved is safe.") }</p>
            <p data-when="missing">{ t!("Part of the site did not arrive. Please check your connection.") }</p>
            if addresses.reach == Reach::Service {
                <p data-when="no-wasm old">{ t!("This page needs a newer browser, with WebAssembly. You can still book here, and the link in your mail opens your booking.") }</p>
                <a class="button" data-when="no-wasm old" href={addresses.book()}>{ t!("Book a table") }</a>
            } else {
                <p data-when="no-wasm">{ t!("Booking online needs WebAssembly, which this browser lacks or has turned off.") }</p>
                <p data-when="old">{ t!("Booking online needs Safari 16, Chrome 111, Firefox 121 or later.") }</p>
            }
            <p>{ t_html!("To book a table, phone us on {phone}.", phone = phone_link(phone)) }</p>
            <button class="button primary" data-when="panic missing no-wasm">{ t!("Try again") }</button>
        </div>
    }
}
