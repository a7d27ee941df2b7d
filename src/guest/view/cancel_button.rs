//! Cancelling a booking, after asking.

use base::t;
use booking::store::{Store, StoreError};
use booking::{Booking, Command, Context};
use restaurant::Venue;
use weather::Weather;
use web::platform::clock;
use web::store::Book;
use web::ui::{Confirm, Shared, Tone, notice, setter, waiting};
use wording::prelude::*;
use wording::write_failure;
use yew::prelude::*;

use super::last_known;
use super::standing::standing;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub booking: Shared<Booking>,
    pub book: Book,
    pub venue: Shared<Venue>,
    /// Called as the guest says yes, before it is known what comes of it.
    #[prop_or_default]
    pub on_cancelling: Callback<()>,
    /// Whether the question is open from the start.
    #[prop_or_default]
    pub starts_asking: bool,
}

enum Stage {
    Resting,
    Asking,
    Sending,
    Failed(StoreError),
}

#[component]
pub fn CancelButton(Props { booking, book, venue, on_cancelling, starts_asking }: &Props) -> Html {
    let stage = use_state(|| if *starts_asking { Stage::Asking } else { Stage::Resting });
    let is_sending = matches!(*stage, Stage::Sending);
    let is_in_doubt = is_sending || matches!(&*stage, Stage::Failed(error) if error.leaves_doubt());

    let cancel = {
        let booking = booking.clone();
        let book = book.clone();
        let venue = venue.clone();
        let stage = stage.setter();
        let on_cancelling = on_cancelling.clone();
        move |()| {
            if is_sending {
                return;
            }
            stage.set(Stage::Sending);
            on_cancelling.emit(());
            let booking = booking.clone();
            let book = book.clone();
            let venue = venue.clone();
            let stage = stage.clone();
            wasm_bindgen_futures::spawn_local(async move {
                let context = Context { venue: &venue, now: clock::now(), weather: Weather::UNKNOWN };
                let outcome = book.send(&booking.id, &Command::Cancel, context).await;
                if let (Ok(cancelled), Book::Shared(_)) = (&outcome, &book) {
                    last_known::keep(cancelled);
                }
                stage.set(outcome.map_or_else(|error| Stage::Failed(error.after(is_in_doubt)), |_| Stage::Resting));
            });
        }
    };

    html! {
        <>
            <button class="button" onclick={setter(&stage).reform(|_| Stage::Asking)}>{ t!(context = "a booking", "Cancel") }</button>
            if !matches!(*stage, Stage::Resting) {
                <Confirm
                    title={t!("Cancel this booking?")}
                    no={if is_in_doubt { t!(context = "a dialog", "Close") } else { t!("Keep booking") }}
                    yes={t!("Cancel booking")}
                    on_no={setter(&stage).reform(|()| Stage::Resting)}
                    on_yes={cancel}
                >
                    { standing(booking, venue, matches!(book, Book::Device(_))).effect_of_cancelling() }
                    if let Stage::Failed(error) = &*stage {
                        { notice(
                            Tone::Trouble,
                            write_failure(error, t!("We could not tell yet whether it was cancelled."), t!("The booking was not cancelled.")),
                        ) }
                    } else if is_sending {
                        { waiting(t!("Cancelling…")) }
                    }
                </Confirm>
            }
        </>
    }
}
