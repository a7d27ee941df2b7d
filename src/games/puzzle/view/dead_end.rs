//! The page for a level that cannot be opened.

use web::ui::{Tone, notice};
use yew::prelude::*;

use super::route::Route;

pub fn dead_end(why: String) -> Html {
    html! {
        <>
            <h1>{ "This level cannot be opened" }</h1>
            { notice(Tone::Trouble, why) }
            <a class="button primary" href={Route::Levels.hash()}>{ "Choose a level" }</a>
        </>
    }
}
