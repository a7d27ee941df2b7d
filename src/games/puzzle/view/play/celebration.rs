//! Stars and confetti over a level that has been won.

use base::text::count;
use web::platform::page;
use web::ui::{Icon, button, link};
use yew::prelude::*;

use super::Onward;
use crate::rules::stars;
use crate::view::icons;
use crate::view::route::Route;

const CONFETTI: usize = 28;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub moves: usize,
    /// Absent when the solver did not find one. The player has then done better than it.
    pub par: Option<usize>,
    pub onward: Onward,
    pub on_again: Callback<MouseEvent>,
}

#[component]
pub fn Celebration(&Props { moves, par, ref onward, ref on_again }: &Props) -> Html {
    use_effect_with((), |()| page::focus(".celebration .primary"));
    let comparison = match par {
        Some(par) if par < moves => format!(" Par is {par}."),
        Some(_) => " Perfect!".into(),
        None => String::new(),
    };
    let onward = match onward {
        Onward::Next(route) => link("button primary", Icon::PLAY, "Next level", route.hash()),
        Onward::Levels => link("button primary", Icon::PLAY, "More levels", Route::Levels.hash()),
        Onward::Designer(back) => button("button primary", Icon::EDIT, "Keep designing", back.reform(drop)),
    };
    // Two steps that share no factor with 100 scatter the pieces evenly.
    let confetti = (0..CONFETTI)
        .map(|piece| html! { <i style={format!("--across:{};--lag:{}", piece * 37 % 100, piece * 61 % 100)} /> });
    html! {
        <div class="celebration">
            <div class="confetti">{ for confetti }</div>
            <section class="card" role="alert">
                { icons::stars(stars(moves, par.unwrap_or(moves))) }
                <h2>{ "You did it!" }</h2>
                <p>{ format!("Won in {}.{comparison}", count(moves, "move", "moves")) }</p>
                <div class="actions">{ onward }{ button("button", Icon::RESTART, "Again",  on_again.clone()) }</div>
            </section>
        </div>
    }
}
