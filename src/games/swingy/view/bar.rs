//! The bar above both views: the way back to the heroes, and the switch.

use web::ui::Icon;
use yew::prelude::*;

use super::session::Request;
use crate::controller::Command;

const PICTURES: Icon = Icon("M3 5h18v14H3zm0 11 5-5 5 5 3-3 5 5m-5-9v.1");
const CONSOLE: Icon = Icon("m4 7 5 5-5 5m8 0h8");

pub fn bar(in_console: bool, has_title_card: bool, ask: &Callback<Request>) -> Html {
    let tab = |href: &'static str, icon: Icon, label: &'static str, is_current: bool| {
        html! { <a {href} aria-current={is_current.then_some("page")}>{ icon.view() }{ label }</a> }
    };
    html! {
        <div class="view-bar">
            if !has_title_card {
                <button class="button" onclick={ask.reform(|_| Request::Command(Command::Heroes))}>
                    { Icon::BACK.view() }{ "Heroes" }
                </button>
                <h1>{ "Swingy" }</h1>
            }
            <nav aria-label="View">
                { tab("#/swingy/gui", PICTURES, "Pictures", !in_console) }
                { tab("#/swingy/console", CONSOLE, "Console", in_console) }
            </nav>
        </div>
    }
}
