//! The button that leads to a page at Stripe, and the time that is left to pay.

use base::t;
use base::time::Instant;
use booking::Booking;
use booking::store::StoreError;
use gloo::timers::callback::Interval;
use web::platform::{clock, location};
use web::store::SharedStore;
use web::ui::{Shared, use_task};
use wording::prelude::*;
use yew::prelude::*;

use crate::pages::entry::timer;

#[derive(Properties, PartialEq)]
pub struct PayProps {
    pub booking: Shared<Booking>,
    pub book: SharedStore,
    pub phone: AttrValue,
}

/// The link that follows is for a page in a frame, which cannot leave by itself.
#[component]
pub fn PayButton(PayProps { booking, book, phone }: &PayProps) -> Html {
    let task = use_task();
    let address = use_state(|| None::<String>);
    let onclick = {
        let (task, book, id, found) = (task.clone(), book.clone(), booking.id.clone(), address.setter());
        let away =
            t!("We cannot open the payment page just now. Please try again, or phone {phone}.", phone = phone.as_str());
        move |_| {
            let (book, id, found, away) = (book.clone(), id.clone(), found.clone(), away.clone());
            task.run(async move {
                let in_words = |error| match error {
                    StoreError::Unavailable(_) | StoreError::Unanswered(_) => away,
                    other => other.in_words(),
                };
                let address = book.ask_to_pay(&id).await.map_err(in_words)?.payment_url;
                address.iter().for_each(|address| location::leave_for(address));
                found.set(address);
                Ok(String::new())
            });
        }
    };
    html! {
        <>
            if let Some(href) = (*address).clone() {
                <a class="button primary" {href} target="_top">{ t!("Open the payment page") }</a>
            } else {
                <button class="button primary" aria-disabled={task.busy()} {onclick}>{ wording::deposit::pay(booking) }</button>
            }
            { task.outcome() }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct TimerProps {
    pub ends: Instant,
}

/// A component of its own, so that each second redraws nothing else.
#[component]
pub fn Timer(TimerProps { ends }: &TimerProps) -> Html {
    use_each_second();
    timer(*ends, clock::now())
}

/// Has a component drawn again every second.
#[hook]
pub fn use_each_second() {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let timer = Interval::new(1000, move || redraw.force_update());
        move || drop(timer)
    });
}
