//! The versions that have been published, any of which can be brought back.

use api::wire::site::{FOLDER_VERSION, SiteVersion};
use base::t;
use restaurant::document::Files;
use web::store::SharedStore;
use web::ui::{Confirm, Loading, Tone, notice, setter, use_loaded, use_task, waiting};
use wording::prelude::*;
use yew::prelude::*;

use crate::view::editor::Editor;
use crate::view::form::card;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub editor: Editor,
    pub service: SharedStore,
    /// Given the files, or `None` for those in the service's folder, and a note.
    pub on_bring_back: Callback<(Option<Files>, String)>,
}

#[component]
pub fn Versions(Props { editor, service, on_bring_back }: &Props) -> Html {
    let task = use_task();
    let wanted = use_state(|| None::<i64>);
    let site = use_loaded((service.clone(), editor.draft.base.revision.clone()), |(service, _)| {
        let service = service.clone();
        async move { service.site().await }
    });
    let line = |name: String, detail: String, id: i64, is_live: bool| {
        html! {
            <li>
                <div><strong>{ name.clone() }</strong><p class="quiet">{ detail }</p></div>
                if is_live {
                    <span class="tag">{ t!(context = "the version that guests see", "Live") }</span>
                } else {
                    <button
                        class="button"
                        aria-label={t!("Bring back: {version}", version = name)}
                        onclick={setter(&wanted).reform(move |_| Some(id))}
                    >
                        { t!(context = "an earlier version", "Bring back") }
                    </button>
                }
            </li>
        }
    };
    let list = match &*site {
        Loading::Waiting => waiting(t!("Asking for the versions…")),
        Loading::Done(Err(error)) => notice(Tone::Trouble, error.in_words()),
        Loading::Done(Ok(site)) => {
            let live = site.versions.first().filter(|version| !version.follows_folder).map(|version| version.id);
            let own = site.versions.iter().filter(|version| !version.follows_folder);
            let own = own.map(|version| {
                line(
                    t!("Version {number}", number = version.id),
                    detail(editor, version),
                    version.id,
                    live == Some(version.id),
                )
            });
            let folder = line(
                t!("The service's own files").into(),
                t!("Those in XML_DIR, as they are now.").into(),
                FOLDER_VERSION,
                live.is_none(),
            );
            html! { <ul class="versions">{ for own.chain([folder]) }</ul> }
        }
    };
    let question = wanted.map(|id| {
        let task = task.clone();
        let service = service.clone();
        let on_bring_back = on_bring_back.clone();
        let on_yes = setter(&wanted).reform(move |()| {
            task.run(bring_back(service.clone(), id, on_bring_back.clone()));
            None
        });
        html! {
            <Confirm
                title={t!("Bring this version back?")}
                yes={t!("Bring it back")}
                {on_yes}
                on_no={setter(&wanted).reform(|()| None)}
            >
                <p>
                    { t!("Guests see it within seconds, and it takes the place of your draft. Undo brings the draft back.") }
                </p>
            </Confirm>
        }
    });
    card(t!("Versions"), html! { <>{ task.outcome() }{ list }{ question }</> })
}

fn detail(editor: &Editor, version: &SiteVersion) -> String {
    let zone = editor.venue.as_ref().map(|venue| &venue.restaurant.hours.zone);
    let (date, time) = zone.map_or(version.published.in_utc(), |zone| zone.local(version.published));
    format!("{}, {}. {}", date.full(), time.shown(), version.note)
}

async fn bring_back(service: SharedStore, id: i64, send: Callback<(Option<Files>, String)>) -> Result<String, String> {
    if id == FOLDER_VERSION {
        send.emit((None, String::new()));
    } else {
        let files = service
            .site_version(id)
            .await
            .map_err(|error| t!("Nothing was published. {error}", error = error.in_words()))?;
        send.emit((Some(files), t!("Version {number}, brought back.", number = id)));
    }
    Ok(String::new())
}
