//! `#/games`: a picture card for each game.

use base::t;
use yew::prelude::*;

use super::game_list::GAMES;

pub fn view() -> Html {
    let cards = GAMES.iter().map(|game| {
        html! {
            <li>
                <a class="card" href={game.href}>
                    <img src={format!("static/images/games/{}.svg", game.name)} alt="" />
                    <h2>{ game.title }</h2>
                    <p>{ game.blurb }</p>
                </a>
            </li>
        }
    });
    html! {
        <div class="page stack">
            <h1>{ t!("Games while you wait") }</h1>
            <ul class="games" lang="en">{ for cards }</ul>
        </div>
    }
}
