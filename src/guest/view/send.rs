//! Sending the restaurant a booking that is kept on this device, or word that it has changed or is cancelled.

use base::t;
use booking::{Booking, SentLink, Status};
use exchange::message::Message;
use restaurant::Venue;
use web::platform::{clock, language, location};
use web::t_html;
use web::ui::{Icon, ShareLink, Shared, Tone, button, notice, phone_link, send_links, setter, use_loaded};
use yew::prelude::*;

use super::BUNDLE;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub booking: Shared<Booking>,
    pub venue: Shared<Venue>,
}

/// It is empty for a booking of which there is nothing left to tell.
#[component]
pub fn SendPanel(Props { booking, venue }: &Props) -> Html {
    let is_copying = use_state(|| false);
    let restaurant = &venue.restaurant;
    // The message is in the house's language, and is written again once that has come. Failing that, it is English.
    let _houses_words = use_loaded(restaurant.languages.house(), |house| {
        let house = house.clone();
        async move { language::load(BUNDLE, &house).await }
    });
    let (state, request) = match (booking.status, booking.revision) {
        _ if booking.sitting.span.end <= clock::now() => return Html::default(),
        (Status::Confirmed, 0) => {
            (t!("This booking is kept on this device only."), t!("Send it to us, so that we expect you."))
        }
        (Status::Confirmed, _) => (
            t!("This booking is kept on this device only."),
            t!("Send it to us as it now stands, even if you sent it before."),
        ),
        (Status::Requested, _) => (
            t!("This request is kept on this device only, and no table is held until we accept it."),
            t!("Send it to us as it now stands."),
        ),
        (Status::Cancelled, _) => (
            t!("It is cancelled on this device only."),
            t!("Send us the cancellation, so that we do not wait for you."),
        ),
        _ => return Html::default(),
    };
    let hash = SentLink::of(booking).fragment();
    let message = Message::to_restaurant(booking, restaurant, &location::full_link(&hash), language::loaded);
    html! {
        <section class="send stack" aria-label={t!("Tell the restaurant")}>
            { notice(Tone::Info, html! { <>{ state }{ " " }<strong>{ request }</strong></> }) }
            <div class="actions">
                { send_links(&message, &restaurant.email, &restaurant.phone) }
                { button("button", Icon::SHARE, t!("Copy the link"), setter(&is_copying).reform(|_| true)) }
            </div>
            <p class="quiet">
                { t!("The message is written for you. This page cannot tell whether it went: our reply shows that we have \
                   it.") }
                { " " }{ t_html!("With no reply, phone {phone}.", phone = phone_link(&restaurant.phone)) }
            </p>
            if *is_copying {
                <ShareLink {hash} on_close={setter(&is_copying).reform(|()| false)} />
            }
        </section>
    }
}
