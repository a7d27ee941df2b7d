//! A request that its guest can confirm. Opening the link changes nothing, since mail scanners follow links.

use base::t;
use booking::Booking;
use booking::store::write_failure;
use restaurant::Venue;
use web::store::{Follower, SharedStore};
use web::t_html;
use web::ui::{Shared, phone_link, use_location, use_task};
use yew::prelude::*;

use super::draft_links::ChangeLink;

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
    let phone = phone_link(&venue.restaurant.phone);
    let Some(proof) = place.get("proof").map(String::from) else {
        // The page cannot know whether the restaurant sends mail, so it promises none.
        let step = match booking.contact.email.as_str() {
            "" => t!("Add your email address, and look for a message from us.").into(),
            email => t!("Look for a message from us at {email}.", email),
        };
        return html! {
            <section class="card stack" aria-labelledby="confirm-request">
                <h2 id="confirm-request">{ t!("One more step") }</h2>
                <p><strong>{ step }</strong>{ " " }{ t!("Its link confirms your table at once.") }</p>
                if booking.contact.email.is_empty() {
                    <div class="actions"><ChangeLink {booking} /></div>
                }
                <p>
                    { t!("We ask because many bookings have come from your network today. No table is held yet.") }
                    { " " }
                    { t_html!("If no message comes, this page will show our answer, or you can phone {phone}.", phone) }
                </p>
            </section>
        };
    };
    let onclick = {
        let (task, service, id) = (task.clone(), service.clone(), booking.id.clone());
        move |_| {
            let (service, id, proof) = (service.clone(), id.clone(), proof.clone());
            task.run(async move {
                let outcome = service.confirm_request(&id, &proof).await;
                Follower::tell_all();
                outcome
                    .map(|_| t!("It is confirmed.").into())
                    .map_err(|error| write_failure(&error, "it was confirmed", ""))
            });
        }
    };
    html! {
        <section class="card stack" aria-labelledby="confirm-request">
            <h2 id="confirm-request">{ t!("One more step") }</h2>
            <p>{ t!("Confirm, and we will keep your table for {when}.", when = booking.sitting.in_words(&venue.restaurant.hours.zone)) }</p>
            <div class="actions">
                <button class="button primary" aria-disabled={task.busy()} {onclick}>{ t!("Confirm my booking") }</button>
            </div>
            { task.outcome() }
            if task.has_failed() {
                <p>{ t_html!("You can change your request to another time or table, or phone {phone}.", phone) }</p>
                <div class="actions"><ChangeLink {booking} /></div>
            }
        </section>
    }
}
