//! The title card, and a picture of each shipped tomb.

use kit::ui::{Control, TitleCard};
use web::ui::{Icon, Shared, link};
use yew::prelude::*;

use super::address::{Address, Source};
use super::kit::{Art, Kit};
use super::painter::use_painter;
use super::saved::Wins;
use super::tomb_files::{TombFiles, WithTomb};
use crate::rules::catalogue::{Shipped, TOMBS};
use crate::rules::{Recording, Tomb};

const AIM: &str = "Sandwiches give an explorer the energy to face zombies. Get her to the treasure!";
const CONTROLS: &[Control] = &[
    Control { keys: &["Tap"], picture: Art::Sandwich.path(), does: "Place a sandwich" },
    Control { keys: &["Space"], picture: Art::Player.path(), does: "Play or pause" },
    Control { keys: &["Left", "Right"], picture: Art::Shot.path(), does: "One step" },
];

pub fn view(kit: &Shared<Kit>) -> Html {
    html! {
        <>
            <TitleCard game="treasure" title="Shadow Treasure" aim={AIM} controls={CONTROLS}>
                <div class="actions">
                    { link("button primary", Icon::PLAY, "Play", Address::Shipped(&TOMBS[0]).href()) }
                    <a class="button" href={Address::Challenge(Wins::load().next()).href()}>
                        { Art::Sandwich.view() }{ "Sandwich challenge" }
                    </a>
                    { link("button", Icon::EDIT, "Build a tomb", Address::Edit(None).href()) }
                </div>
            </TitleCard>
            <h2>{ "Tombs to watch" }</h2>
            <ul class="tombs">{ for TOMBS.iter().map(|shipped| card(kit.clone(), shipped)) }</ul>
            <h2>{ "A tomb from a file" }</h2>
            <p>
                { "One row for each thing: " }<code>{ "Player,x,y,energy" }</code>{ ", " }<code>{ "Zombie,x,y" }</code>
                { ", " }<code>{ "Sandwich,x,y" }</code>{ " or " }<code>{ "Treasure,x,y" }</code>{ "." }
            </p>
            <TombFiles />
        </>
    }
}

fn card(kit: Shared<Kit>, shipped: &'static Shipped) -> Html {
    let show = Callback::from(move |tomb: Shared<Tomb>| html! { <Map kit={kit.clone()} tomb={Tomb::clone(&tomb)} /> });
    html! {
        <li>
            <a class="card" href={Address::Shipped(shipped).href()}>
                <div class="map"><WithTomb source={Source::Site(shipped.name)} {show} offers_retry=false /></div>
                <h3>{ shipped.title }</h3>
                <p>{ shipped.blurb }</p>
            </a>
        </li>
    }
}

#[derive(Properties, PartialEq)]
pub struct MapProps {
    pub kit: Shared<Kit>,
    pub tomb: Tomb,
}

/// A small picture of a tomb, with her route.
#[component]
pub fn Map(MapProps { kit, tomb }: &MapProps) -> Html {
    let recording = use_memo(tomb.clone(), |tomb| Recording::of(tomb.clone()));
    let canvas = use_painter(kit, move |painter| {
        painter.trail(recording.ticks());
        painter.tomb(recording.tomb());
    });
    html! { <canvas ref={canvas} aria-hidden="true" /> }
}
