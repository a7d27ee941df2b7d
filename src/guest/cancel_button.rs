//! Cancelling a booking, after asking.

use yew::prelude::*;

use crate::booking::rules::weather::Weather;
use crate::booking::rules::{Booking, Command, Context, tables_in_words};
use crate::booking::store::{Book, Store};
use crate::platform::clock;
use crate::restaurant::Venue;
use crate::ui::{Confirm, Shared, Tone, notice, setter};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub booking: Shared<Booking>,
    pub book: Book,
    pub venue: Shared<Venue>,
}

enum Stage {
    Resting,
    Asking,
    Failed(String),
}

#[component]
pub fn CancelButton(Props { booking, book, venue }: &Props) -> Html {
    let stage = use_state(|| Stage::Resting);

    let cancel = {
        let (booking, book, venue, stage) = (booking.clone(), book.clone(), venue.clone(), stage.setter());
        move |()| {
            let (booking, book, venue, stage) = (booking.clone(), book.clone(), venue.clone(), stage.clone());
            wasm_bindgen_futures::spawn_local(async move {
                let context = Context { venue: &venue, now: clock::now(), weather: Weather::UNKNOWN };
                let outcome = book.submit(&booking.id, &Command::Cancel, context).await;
                stage.set(outcome.map_or_else(|error| Stage::Failed(error.to_string()), |_| Stage::Resting));
            });
        }
    };

    let (tables, sitting) = (tables_in_words(&booking.tables), booking.sitting);
    html! {
        <>
            <button class="button" onclick={setter(&stage).reform(|_| Stage::Asking)}>{ "Cancel" }</button>
            if !matches!(*stage, Stage::Resting) {
                <Confirm title="Cancel this booking?" no="Keep booking" yes="Cancel booking"
                    on_no={setter(&stage).reform(|()| Stage::Resting)} on_yes={cancel}>
                    <p>{ format!("{tables} on {} at {} will be free for others.", sitting.date.long(), sitting.time) }</p>
                    if let Stage::Failed(cause) = &*stage {
                        { notice(Tone::Trouble, format!("The booking was not cancelled. {cause}")) }
                    }
                </Confirm>
            }
        </>
    }
}
