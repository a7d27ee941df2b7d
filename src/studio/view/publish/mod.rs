//! Publish: downloads for a static site, or versions in the shared book.

mod download;
mod package;
mod parts;
mod served;
mod stranded;
mod versions;

use api::wire::Session;
use web::store::SharedStore;
use yew::prelude::*;

use super::editor::Editor;
use super::embed::Embed;
use download::Download;
use parts::{cautions, home, xml_buttons};
use served::Served;

pub fn view(editor: &Editor, service: Option<&SharedStore>, on_session: &Callback<Session>) -> Html {
    let main = match service {
        Some(service) => html! { <Served editor={editor.clone()} service={service.clone()} {on_session} /> },
        None => html! { <Download editor={editor.clone()} /> },
    };
    let home = home(if service.is_some() { "" } else { &editor.draft.address });
    html! {
        <div class="two-columns">
            <div class="stack">{ main }</div>
            { editor.venue.clone().map(|venue| html! { <Embed {venue} {home} is_served={service.is_some()} /> }) }
        </div>
    }
}
