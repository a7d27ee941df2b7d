//! The game's root: loads its pictures, and shows the screen that the address names.

use kit::platform::input::Cover;
use kit::ui::{TopBar, use_fresh_press};
use web::platform::page;
use web::ui::{
    Loading, Shared, Tone, cannot_open, notice, pictures_missing, use_loaded, use_location, use_restart_on_move,
    waiting,
};
use yew::prelude::*;

use super::address::{Address, Source};
use super::challenge::ChallengeScreen;
use super::edit::EditScreen;
use super::kit::Kit;
use super::title;
use super::tomb_files::WithTomb;
use super::watch::WatchScreen;
use crate::rules::catalogue::Shipped;
use crate::rules::{CHALLENGES, Tomb};

/// Shadow Treasure.
#[component]
pub fn Page() -> Html {
    let address = Address::of(&use_location());
    let kit = use_loaded((), |()| async { Kit::load().await.map(Shared::new) });
    let href = address.as_ref().map(Address::href).unwrap_or_default();
    use_restart_on_move(href.clone());
    use_fresh_press(href.clone(), Cover::Spot);
    let class = classes!("treasure", "page", "stack", (address != Some(Address::Title)).then_some("whole-screen"));
    let content = match (&*kit, address) {
        (Loading::Waiting, _) => waiting("Lighting the torches…"),
        (Loading::Done(Some(kit)), Some(address)) => screen(kit.clone(), address),
        (Loading::Done(None), _) => {
            cannot_open("Shadow Treasure", pictures_missing(), Callback::from(|_| page::reload()))
        }
        (_, None) => titled("No such tomb", notice(Tone::Trouble, "There is no tomb at this address.")),
    };
    html! { <div key={href} {class}>{ content }</div> }
}

fn screen(kit: Shared<Kit>, address: Address) -> Html {
    let watch = |title, source, following: Option<&'static Shipped>, kit: Shared<Kit>| {
        with_tomb(title, source, move |tomb| html! { <WatchScreen kit={kit.clone()} {tomb} {following} /> })
    };
    match address {
        Address::Title => title::view(&kit),
        Address::Shipped(tomb) => watch(tomb.title, Source::Site(tomb.name), tomb.following(), kit),
        Address::Run(code) => watch("Your tomb", Source::Link(code), None, kit),
        Address::Edit(None) => titled("Build a tomb", html! { <EditScreen {kit} /> }),
        Address::Edit(Some(code)) => {
            with_tomb("Build a tomb", Source::Link(code), move |tomb| html! { <EditScreen kit={kit.clone()} {tomb} /> })
        }
        Address::Challenge(index) => {
            let show = move |tomb| html! { <ChallengeScreen kit={kit.clone()} {index} {tomb} /> };
            with_tomb(&format!("Challenge {}", index + 1), Source::Site(CHALLENGES[index].name), show)
        }
    }
}

fn with_tomb(title: &str, source: Source, show: impl Fn(Shared<Tomb>) -> Html + 'static) -> Html {
    titled(title, html! { <WithTomb {source} show={Callback::from(show)} /> })
}

fn titled(title: &str, content: Html) -> Html {
    let back = (Address::Title.href(), "Back to Shadow Treasure");
    html! { <><TopBar title={title.to_owned()} {back} />{ content }</> }
}
