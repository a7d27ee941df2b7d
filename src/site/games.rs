//! `#/games`: a picture card for each game.

use yew::prelude::*;

use super::route::BUNDLES;

pub fn view() -> Html {
    let cards = BUNDLES.iter().filter_map(|bundle| Some((bundle, bundle.game.as_ref()?))).map(|(bundle, game)| {
        html! {
            <li>
                <a class="card" href={game.href}>
                    <img src={format!("static/images/games/{}.svg", bundle.name)} alt="" />
                    <h2>{ bundle.title }</h2>
                    <p>{ game.blurb }</p>
                </a>
            </li>
        }
    });
    html! {
        <div class="page stack">
            <h1>{ "Games while you wait" }</h1>
            <ul class="games">{ for cards }</ul>
        </div>
    }
}
