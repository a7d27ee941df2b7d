//! A request that its guest can confirm. Opening the link changes nothing, since mail scanners follow links.

use booking::Booking;
use booking::store::write_failure;
use restaurant::Venue;
use web::store::{Follower, SharedStore};
use web::ui::{Shared, Tone, notice, phone_link, use_location, use_task};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub booking: Shared<Booking>,
    pub service: SharedStore,
    pub venue: Shared<Venue>,
}

#[component]
pub fn ConfirmRequest(Props { booking, service, venue }: &Props) -> Html {
    let task = use_task();
    let place = use_location();
    let Some(proof) = place.get("proof").map(String::from) else {
        let by_mail = if booking.contact.email.is_empty() {
            ""
        } else {
            " If we email you a link, you can confirm it there at once."
        };
        let words = format!(
            "Many bookings have come from your network today, so this one is a request. No table is held until we accept \
             it.{by_mail} Keep this page's address, which will show our answer, or phone "
        );
        return notice(Tone::Info, html! { <>{ words }{ phone_link(&venue.restaurant.phone) }{ "." }</> });
    };
    let onclick = {
        let (task, service, id) = (task.clone(), service.clone(), booking.id.clone());
        move |_| {
            let (service, id, proof) = (service.clone(), id.clone(), proof.clone());
            task.run(async move {
                let outcome = service.confirm_request(&id, &proof).await;
                Follower::tell_all();
                outcome
                    .map(|_| "It is confirmed.".into())
                    .map_err(|error| write_failure(&error, "it was confirmed", ""))
            });
        }
    };
    html! {
        <section class="card stack" aria-labelledby="confirm-request">
            <h2 id="confirm-request">{ "One more step" }</h2>
            <p>{ format!("Confirm, and we will keep your table for {}.", booking.sitting.in_words(&venue.restaurant.hours.zone)) }</p>
            <div class="actions">
                <button class="button primary" aria-disabled={task.busy()} {onclick}>{ "Confirm my booking" }</button>
            </div>
            { task.outcome() }
        </section>
    }
}
