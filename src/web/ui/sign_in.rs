//! Signing in to the shared book.

use api::wire::Session;
use base::t;
use base::versioned::Versioned;
use booking::store::StoreError;
use wording::prelude::*;
use yew::prelude::*;

use super::task::use_task;
use super::{setter, typed, value_of};
use crate::platform::storage::Slot;
use crate::store::SharedStore;

/// The desk's sign-in.
pub fn saved_session() -> Slot<Session> {
    Slot::lasting("host-session")
}

/// What shows the service that this browser has signed in before. It outlasts signing out.
#[derive(serde::Serialize, serde::Deserialize)]
struct KnownDevice(Option<String>);

impl Versioned for KnownDevice {
    const VERSION: u32 = 1;
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub service: SharedStore,
    /// The member of staff who was signed in last, or else empty. Without it, only the owner is asked for.
    #[prop_or_default]
    pub name: Option<String>,
    pub on_session: Callback<Session>,
}

/// The form that signs the owner or a member of staff in.
#[component]
pub fn SignIn(props: &Props) -> Html {
    let name = use_state(|| props.name.clone().unwrap_or_default());
    let field = use_node_ref();
    let task = use_task();
    let onsubmit = {
        let service = props.service.clone();
        let on_session = props.on_session.clone();
        let field = field.clone();
        let task = task.clone();
        let name = name.trim().to_owned();
        move |event: SubmitEvent| {
            event.prevent_default();
            task.run(sign_in(service.clone(), name.clone(), value_of(&field), on_session.clone()));
        }
    };
    html! {
        <form class="stack" {onsubmit}>
            if props.name.is_some() {
                <div class="field">
                    <label for="signing-in">{ t!("Who are you?") }</label>
                    <input
                        id="signing-in"
                        autocomplete="username"
                        aria-describedby="signing-in-hint"
                        value={(*name).clone()}
                        oninput={setter(&name).reform(|event: InputEvent| typed(&event))}
                    />
                    <small id="signing-in-hint" class="quiet">
                        { t!("Staff give their name. The owner leaves this empty.") }
                    </small>
                </div>
            }
            <label class="field">
                { t!("Passphrase") }<input ref={field} type="password" autocomplete="current-password" />
            </label>
            { task.outcome() }
            <button class="button primary">{ t!("Sign in") }</button>
        </form>
    }
}

async fn sign_in(
    service: SharedStore,
    name: String,
    passphrase: String,
    on_session: Callback<Session>,
) -> Result<String, String> {
    let known = Slot::<KnownDevice>::lasting("known-device");
    let device = known.load().ok().flatten().and_then(|KnownDevice(device)| device);
    let mut session = service.sign_in(device, &name, &passphrase).await.map_err(|error| match error {
        StoreError::SignedOut if name.is_empty() => t!("That is not the passphrase.").into(),
        StoreError::SignedOut => t!("That name and passphrase do not match.").into(),
        error => error.in_words(),
    })?;
    let _ = known.save(&KnownDevice(session.device.take()));
    on_session.emit(session);
    Ok(String::new())
}
