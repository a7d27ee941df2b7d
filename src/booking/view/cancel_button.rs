//! Cancelling a booking, after asking.

use yew::prelude::*;

use crate::booking::rules::weather::Weather;
use crate::booking::rules::{Booking, Command, Context, tables_in_words};
use crate::booking::store::{Book, Store};
use crate::platform::clock;
use crate::restaurant::Venue;
use crate::ui::{Dialog, Shared, Tone, notice};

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
    let go_to = |next: fn() -> Stage| {
        let stage = stage.setter();
        Callback::from(move |()| stage.set(next()))
    };
    let cancel = {
        let (booking, book, venue, stage) = (booking.clone(), book.clone(), venue.clone(), stage.setter());
        move |_| {
            let (booking, book, venue, stage) = (booking.clone(), book.clone(), venue.clone(), stage.clone());
            wasm_bindgen_futures::spawn_local(async move {
                let context = Context { venue: &venue, now: clock::now(), weather: Weather::UNKNOWN };
                let outcome = book.submit(&booking.id, &Command::Cancel, context).await;
                stage.set(outcome.map_or_else(|error| Stage::Failed(error.to_string()), |_| Stage::Resting));
            });
        }
    };
    let (ask, rest) = (go_to(|| Stage::Asking), go_to(|| Stage::Resting));
    let (tables, sitting) = (tables_in_words(&booking.tables), booking.sitting);
    html! {
        <>
            <button class="button" onclick={ask.reform(|_| ())}>{ "Cancel" }</button>
            if !matches!(*stage, Stage::Resting) {
                <Dialog title="Cancel this booking?" on_close={&rest}>
                    <p>{ format!("{tables} on {} at {} will be free for others.", sitting.date.long(), sitting.time) }</p>
                    if let Stage::Failed(cause) = &*stage {
                        { notice(Tone::Trouble, format!("The booking was not cancelled. {cause}")) }
                    }
                    <div class="actions">
                        <button class="button" onclick={rest.reform(|_| ())}>{ "Keep booking" }</button>
                        <button class="button primary" onclick={cancel}>{ "Cancel booking" }</button>
                    </div>
                </Dialog>
            }
        </>
    }
}
