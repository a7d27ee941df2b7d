//! What a reminder's links lead to. Opening one changes nothing, since mail scanners follow links.

use base::t;
use booking::Status;
use booking::store::StoreError;
use restaurant::Venue;
use web::platform::clock;
use web::store::{Book, Follower};
use web::ui::{Icon, Shared, Tone, notice, use_location};
use wording::write_failure;
use yew::prelude::*;

use super::cancel_button::CancelButton;
use super::my_bookings::StoredBooking;
use super::standing::standing;
use crate::pages::receipt::{ASKS_TO_CANCEL, ASKS_TO_WITHDRAW, HAS_WITHDRAWN, thanks_for_coming};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kept: StoredBooking,
    pub venue: Shared<Venue>,
}

enum Stage {
    Resting,
    Sending,
    /// The book has taken the answer, as this revision. The page may not have seen that yet.
    Noted(u32),
    Failed(StoreError),
}

#[component]
pub fn StillComing(Props { kept, venue }: &Props) -> Html {
    let StoredBooking { booking, book, .. } = kept;
    let place = use_location();
    let stage = use_state(|| Stage::Resting);
    let (Book::Shared(service), Some(reply)) = (book, place.get("reply")) else { return Html::default() };
    if booking.status != Status::Confirmed
        || !booking.is_open(clock::now())
        || [ASKS_TO_CANCEL, ASKS_TO_WITHDRAW, HAS_WITHDRAWN].contains(&reply)
    {
        return Html::default();
    }
    let say_coming = {
        let service = service.clone();
        let id = booking.id.clone();
        let stage = stage.setter();
        move |_| {
            let service = service.clone();
            let id = id.clone();
            let stage = stage.clone();
            stage.set(Stage::Sending);
            wasm_bindgen_futures::spawn_local(async move {
                stage.set(
                    service.say_coming(&id).await.map_or_else(Stage::Failed, |noted| Stage::Noted(noted.revision)),
                );
                Follower::tell_all();
            });
        }
    };
    let has_confirmed =
        booking.has_confirmed() || matches!(*stage, Stage::Noted(revision) if revision > booking.revision);
    let is_spent = has_confirmed || matches!(*stage, Stage::Sending);
    let outcome = match &*stage {
        _ if has_confirmed => thanks_for_coming(),
        Stage::Failed(error) => {
            notice(Tone::Trouble, write_failure(error, t!("We could not tell yet whether we got your answer."), ""))
        }
        Stage::Resting | Stage::Sending | Stage::Noted(_) => Html::default(),
    };
    let buttons = html! {
        <>
            <button
                class="button primary"
                aria-disabled={is_spent.then_some("true")}
                onclick={(!is_spent).then(|| Callback::from(say_coming))}
            >
                { Icon::TICK.view() }{ t!("I'm coming") }
            </button>
            <CancelButton {booking} book={book.clone()} {venue} starts_asking={reply == "cancel"} />
        </>
    };
    standing(booking, venue, false).still_coming(buttons, outcome)
}
