//! Which screen is on show, in either view: what must wait for a fresh press, and what Back closes.

use kit::platform::input::Cover;
use kit::ui::Screen;
use yew::prelude::*;

use super::session::{Request, State};
use crate::controller::{Command, Place};
use crate::rules::{Event, Stage};

/// A villain and the beach break into a walk, so they wait until the tapping stops.
pub fn screen(state: &State, ask: &Callback<Request>) -> Html {
    let place = state.controller.place();
    let hero = state.controller.hero();
    let (name, cover) = match (place, hero.and_then(|hero| hero.mission.as_ref()).map(|mission| mission.stage)) {
        (Place::Heroes, _) => ("heroes", Cover::Spot),
        (Place::Creating(..), _) => ("new hero", Cover::Spot),
        _ if state.before_battle.is_some() => ("battle", Cover::Spot),
        (_, Some(Stage::Walking)) => ("island", Cover::Spot),
        (_, Some(Stage::Meeting { .. })) => ("meeting", Cover::Everything),
        (_, Some(Stage::Choosing(_))) => ("find", Cover::Spot),
        _ if state.events.contains(&Event::Won) => ("beach", Cover::Everything),
        _ => ("camp", Cover::Spot),
    };
    let on_back = (*place != Place::Heroes).then(|| ask.reform(|()| Request::Command(Command::Heroes)));
    html! { <Screen {name} {cover} {on_back} /> }
}
