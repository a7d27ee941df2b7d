//! Accepting an offer, or leaving the waitlist after asking.

use base::t;
use booking::store::StoreError;
use booking::{Booking, Reply};
use web::platform::location;
use web::store::{Follower, SharedStore};
use web::ui::{Confirm, Shared, Tone, notice, setter};
use wording::prelude::*;
use wording::write_failure;
use yew::prelude::*;

use crate::pages::entry::leaving;
use crate::view::last_known;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub entry: Shared<Booking>,
    pub book: SharedStore,
}

#[derive(Clone, PartialEq)]
enum Stage {
    Resting,
    Asking,
    Sending,
    Failed(StoreError),
}

#[component]
pub fn AcceptButton(props: &Props) -> Html {
    let stage = use_state(|| Stage::Resting);
    let is_sending = *stage == Stage::Sending;
    html! {
        <>
            { trouble(&stage, t!("We could not tell yet whether the table is booked."), t!("The table is not booked.")) }
            <button
                class="button primary"
                aria-disabled={is_sending.then_some("true")}
                onclick={sender(props, &stage, Reply::Accept).reform(drop)}
            >
                { if is_sending { t!(context = "a button, while a table is being booked", "Booking…") } else { t!("Book this table") } }
            </button>
        </>
    }
}

#[component]
pub fn LeaveButton(props: &Props) -> Html {
    let stage = use_state(|| Stage::Resting);
    let (words, effect) = leaving(&props.entry);
    let is_in_doubt = matches!(*stage, Stage::Sending | Stage::Failed(StoreError::Unanswered(_)));
    html! {
        <>
            <button class="button" onclick={setter(&stage).reform(|_| Stage::Asking)}>{ words }</button>
            if *stage != Stage::Resting {
                <Confirm
                    title={t!("Leave the waitlist?")}
                    no={if is_in_doubt { t!(context = "a dialog", "Close") } else { t!(context = "the waitlist", "Stay on it") }}
                    yes={t!(context = "the waitlist", "Leave it")}
                    on_no={setter(&stage).reform(|()| Stage::Resting)}
                    on_yes={sender(props, &stage, Reply::Leave)}
                >
                    <p>{ effect }</p>
                    { trouble(&stage, t!("We could not tell yet whether you have left."), t!("Nothing was changed.")) }
                </Confirm>
            }
        </>
    }
}

/// After a success the stage stays as it is, until the page has heard and shows something else.
fn sender(Props { entry, book }: &Props, stage: &UseStateHandle<Stage>, reply: Reply) -> Callback<()> {
    let id = entry.id.clone();
    let book = book.clone();
    let stage = stage.clone();
    let send = move || {
        let id = id.clone();
        let book = book.clone();
        let stage = stage.clone();
        async move {
            let was_in_doubt = matches!(*stage, Stage::Failed(StoreError::Unanswered(_)));
            if *stage == Stage::Sending {
                return;
            }
            stage.set(Stage::Sending);
            match book.reply(&id, reply).await {
                Ok(answer) => {
                    last_known::keep(&answer);
                    answer.payment_url.iter().for_each(|address| location::leave_for(address));
                }
                Err(error) => stage.set(Stage::Failed(error.after(was_in_doubt))),
            }
            Follower::tell_all();
        }
    };
    Callback::from(move |()| wasm_bindgen_futures::spawn_local(send()))
}

fn trouble(stage: &Stage, in_doubt: &str, not_done: &str) -> Html {
    match stage {
        Stage::Failed(error) => notice(Tone::Trouble, write_failure(error, in_doubt, not_done)),
        _ => Html::default(),
    }
}
