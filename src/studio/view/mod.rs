//! The studio's pages.

mod asking;
mod editor;
mod embed;
mod events;
mod field;
mod floor;
mod form;
mod hours;
mod languages;
mod locale;
mod mail;
mod menu;
mod pages;
mod pictures;
mod preview;
mod publish;
mod questions;
mod section;
mod settings;
mod start;
mod week;
mod workshop;

use api::wire::Session;
use api::wire::site::Site;
use base::t;
use booking::store::StoreError;
use restaurant::document::Files;
use restaurant::{Languages, MENU_FILE, RESTAURANT_FILE, Restaurant};
use web::platform::clock::browser_zones;
use web::platform::http::site_file;
use web::platform::page;
use web::platform::storage::Slot;
use web::store::{SharedStore, shared_store};
use web::ui::{
    LanguagePicker, Loading, SignIn, StaffLanguage, Tone, not_in_a_frame, notice, saved_session, setter, use_loaded,
    waiting,
};
use yew::prelude::*;

use crate::rules::{Base, Example};
use wording::prelude::*;
use workshop::Workshop;

/// The address by which a service points the site that it serves at itself.
const OWN_SERVICE: &str = "./";

/// What stands behind this page.
enum Found {
    /// Files on a static host, or why they cannot be had.
    Static(Result<Files, Vec<String>>),
    Served(SharedStore, Site),
    NeedsSignIn,
    Unreachable(StoreError),
}

/// The studio's own sign-in. The owner may be using the staff's tablet, whose desk must stay theirs.
fn own_session() -> Slot<Session> {
    Slot::lasting("studio-session")
}

/// The studio's own sign-ins in this browser, and the desk's if that is the owner's.
fn owners_sessions() -> Vec<(Slot<Session>, Session)> {
    let stored = |slot: Slot<Session>| slot.load().ok().flatten().map(|session| (slot, session));
    [own_session(), saved_session()]
        .into_iter()
        .filter_map(stored)
        .filter(|(_, session)| session.staff.is_none())
        .collect()
}

/// This browser forgets the owner's tokens whether or not the service can be told.
fn sign_out(in_use: Option<Session>) {
    let stored = owners_sessions().into_iter().map(|(slot, session)| {
        let _ = slot.clear();
        session
    });
    for session in stored.chain(in_use) {
        let service = shared_store(OWN_SERVICE).in_session(session);
        wasm_bindgen_futures::spawn_local(async move { drop(service.sign_out().await) });
    }
}

/// The properties of [`Page`].
#[derive(Properties, PartialEq)]
pub struct Props {
    /// The restaurants that an owner may start from.
    pub examples: &'static [Example],
}

/// The studio, in the language that this browser has chosen for it, or else in the live site's.
#[component]
pub fn Page(&Props { examples }: &Props) -> Html {
    match &*use_loaded((), |()| live_languages()) {
        Loading::Waiting => Html::default(),
        Loading::Done(languages) => {
            html! { <StaffLanguage bundle="owner" languages={languages.clone()}><Studio {examples} /></StaffLanguage> }
        }
    }
}

async fn live_languages() -> Languages {
    let restaurant = site_file(RESTAURANT_FILE).await.and_then(|bytes| Restaurant::read(&bytes, browser_zones));
    restaurant.map(|restaurant| restaurant.languages).unwrap_or_default()
}

/// It starts afresh with each change of language, and so finds the live site as it is by then.
#[component]
fn Studio(&Props { examples }: &Props) -> Html {
    let session = use_state(|| owners_sessions().into_iter().next().map(|(_, session)| session));
    let attempt = use_state(|| 0);
    let found = use_loaded(((*session).clone(), *attempt), |(session, _)| find(session.clone()));
    let on_session = setter(&session).reform(|session: Session| {
        // Without storage, the session lasts until the page is left.
        let _ = own_session().save(&session);
        Some(session)
    });
    let in_use = (*session).clone();
    let on_sign_out = setter(&session).reform(move |()| {
        sign_out(in_use.clone());
        None
    });
    let gate = |content: Html| html! { <div class="page narrow stack"><h1>{ t!("Studio") }</h1>{ content }<LanguagePicker /></div> };
    match &*found {
        _ if page::is_framed() => not_in_a_frame(),
        Loading::Waiting => waiting(t!("Opening the studio…")),
        Loading::Done(Found::Static(files)) => {
            html! {
                <Workshop {examples} site={files.clone().map(|files| Base { files, revision: String::new() })} {on_session} />
            }
        }
        Loading::Done(Found::Served(service, site)) => {
            html! { <Workshop {examples} site={Ok(Base::from(site.clone()))} service={service.clone()} keeping={site.keeping} {on_session} {on_sign_out} /> }
        }
        Loading::Done(Found::NeedsSignIn) => gate(html! {
            <div class="card stack">
                <p>{ t!("Here the owner changes the hours, the tables, the menu and the look of this site.") }</p>
                <SignIn service={shared_store(OWN_SERVICE)} {on_session} />
            </div>
        }),
        Loading::Done(Found::Unreachable(error)) => gate(html! {
            <>
                { notice(Tone::Trouble, error.in_words()) }
                <button class="button primary" onclick={move |_| attempt.set(*attempt + 1)}>{ t!("Try again") }</button>
            </>
        }),
    }
}

async fn find(session: Option<Session>) -> Found {
    let restaurant = site_file(RESTAURANT_FILE).await.map_err(|problems| problems.messages(RESTAURANT_FILE));
    let service_url =
        restaurant.as_ref().ok().and_then(|bytes| Restaurant::read(bytes, browser_zones).ok()?.service_url);
    if service_url.as_deref() != Some(OWN_SERVICE) {
        let menu = site_file(MENU_FILE).await.map_err(|problems| problems.messages(MENU_FILE));
        return Found::Static(restaurant.and_then(|restaurant| Files::decode(&restaurant, &menu?)));
    }
    let Some(session) = session else { return Found::NeedsSignIn };
    let service = shared_store(OWN_SERVICE).in_session(session);
    match service.site().await {
        Ok(site) => Found::Served(service, site),
        Err(StoreError::SignedOut) => Found::NeedsSignIn,
        Err(error) => Found::Unreachable(error),
    }
}
