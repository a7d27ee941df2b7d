//! Tombs coming in from the site, a link or a file, and going out as a file or a link.

use web::platform::files::{self, Opened};
use web::platform::{http, location};
use web::ui::{Icon, Loading, OpenFile, ShareButton, Shared, button, file_problems, use_loaded, waiting};
use yew::prelude::*;

use super::address::{Address, Source};
use crate::rules::{Tomb, catalogue, link};

#[derive(Properties, PartialEq)]
pub struct WithTombProps {
    pub source: Source,
    /// Draws the tomb once it has been read.
    pub show: Callback<Shared<Tomb>, Html>,
    /// Whether a file that did not arrive gets a button. Inside a link it cannot.
    #[prop_or(true)]
    pub offers_retry: bool,
}

/// Fetches and reads a tomb, and shows it or what is wrong with it.
#[component]
pub fn WithTomb(WithTombProps { source, show, offers_retry }: &WithTombProps) -> Html {
    let attempt = use_state(|| 0_u32);
    let tomb = use_loaded((source.clone(), *attempt), |(source, _)| read(source.clone()));
    match &*tomb {
        Loading::Waiting => waiting("Opening the tomb…"),
        Loading::Done(Ok(tomb)) => show.emit(tomb.clone()),
        Loading::Done(Err(problems)) => html! {
            <div class="stack">
                { problems.clone() }
                if *offers_retry && matches!(source, Source::Site(_)) {
                    { button(
                        "button primary",
                        Icon::RESTART,
                        "Try again",
                        (move |_| attempt.set(*attempt + 1)).into(),
                    ) }
                }
            </div>
        },
    }
}

async fn read(source: Source) -> Result<Shared<Tomb>, Html> {
    let (name, tomb) = match source {
        Source::Link(code) => ("The link".into(), link::decode(&code)),
        Source::Site(name) => {
            let path = catalogue::path(name);
            let tomb = http::site_file(&path).await.and_then(|bytes| Tomb::read(&bytes));
            (path, tomb)
        }
    };
    tomb.map(Shared::new).map_err(|problems| file_problems(&name, &problems))
}

#[derive(Properties, PartialEq)]
pub struct TombFilesProps {
    /// The tomb to save or share, if there is one.
    #[prop_or_default]
    pub tomb: Option<Shared<Tomb>>,
    /// Called with a tomb that the visitor opened. Without it, that tomb is run.
    #[prop_or_default]
    pub on_open: Option<Callback<Tomb>>,
}

/// The buttons that open, save and share.
#[component]
pub fn TombFiles(TombFilesProps { tomb, on_open }: &TombFilesProps) -> Html {
    let problems = use_state(Html::default);
    let on_open = {
        let problems = problems.setter();
        let on_open = on_open.clone();
        move |Opened { name, bytes }| {
            let tomb = bytes.and_then(|bytes| Tomb::read(&bytes));
            problems.set(tomb.as_ref().err().map(|problems| file_problems(&name, problems)).unwrap_or_default());
            match (tomb, &on_open) {
                (Ok(tomb), Some(on_open)) => on_open.emit(tomb),
                (Ok(tomb), None) => location::go(&Address::run(&tomb).href()),
                (Err(_), _) => {}
            }
        }
    };
    let save = |tomb: Shared<Tomb>| move |_| files::download("environment.csv", "text/csv", tomb.to_csv().as_bytes());
    let address = |tomb: Shared<Tomb>| Callback::from(move |()| Address::run(&tomb).href());
    html! {
        <>
            <div class="actions">
                <OpenFile label="Open CSV" accept=".csv,.tsv,.txt" {on_open} />
                if let Some(tomb) = tomb {
                    { button("button", Icon::DOWNLOAD, "Save CSV", save(tomb.clone()).into()) }
                    <ShareButton hash={address(tomb.clone())} />
                }
            </div>
            { (*problems).clone() }
        </>
    }
}
