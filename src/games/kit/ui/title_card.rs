//! The card that every game opens with.

use web::ui::Icon;
use yew::prelude::*;

use super::arrow;
use crate::geometry::Direction;

/// One of a game's controls, drawn as keys with a picture of what they do.
#[derive(Clone, Copy, PartialEq)]
pub struct Control {
    /// The keys. `Up`, `Down`, `Left` and `Right` are drawn as arrows, and `Tap` as a finger.
    pub keys: &'static [&'static str],
    /// A picture of what they do, for a child who cannot read yet.
    pub picture: &'static str,
    /// The same in a word or two.
    pub does: &'static str,
}

/// The properties of [`TitleCard`].
#[derive(Properties, PartialEq)]
pub struct TitleCardProps {
    /// The game's name. The picture is the `card.svg` in its folder.
    pub game: &'static str,
    /// Its name: the page's main heading.
    pub title: &'static str,
    /// The aim, in a sentence.
    pub aim: &'static str,
    /// How it is played.
    pub controls: &'static [Control],
    /// The buttons that start it, and any choices before that.
    pub children: Html,
}

/// A game's picture, name, aim and controls, above the buttons that start it.
#[component]
pub fn TitleCard(props: &TitleCardProps) -> Html {
    html! {
        <section class="title-card card">
            <img src={format!("static/images/games/{}.svg", props.game)} alt="" />
            <div class="stack">
                <h1>{ props.title }</h1>
                <p>{ props.aim }</p>
                <ul class="controls">{ for props.controls.iter().map(control) }</ul>
                <>{ props.children.clone() }</>
            </div>
        </section>
    }
}

fn control(control: &Control) -> Html {
    html! {
        <li>
            <img src={control.picture} alt="" />
            <span>{ for control.keys.iter().copied().map(key) }</span>
            { control.does }
        </li>
    }
}

fn key(name: &'static str) -> Html {
    let icon = match Direction::ALL.into_iter().find(|direction| direction.label() == name) {
        Some(direction) => arrow(direction),
        None if name == "Tap" => Icon::TAP,
        None => return html! { <kbd>{ name }</kbd> },
    };
    html! { <kbd>{ icon.view() }<span class="visually-hidden">{ name }</span></kbd> }
}
