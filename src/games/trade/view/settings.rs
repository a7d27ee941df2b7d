//! For grown-ups: a list of items of one's own, and starting the world again.

use base::text::count;
use kit::platform::input::Cover;
use kit::ui::use_fresh_press;
use web::platform::files::Opened;
use web::ui::{Confirm, OpenFile, Tone, file_problems, notice, setter};
use yew::prelude::*;

use super::seat::Live;
use crate::rules::{Action, Catalogue, Source};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub session: Live,
}

#[component]
pub fn Settings(Props { session }: &Props) -> Html {
    let report = use_state(Html::default);
    let is_asking = use_state(|| false);
    use_fresh_press(*is_asking, Cover::Spot);
    let on_open = {
        let session = session.clone();
        let report = report.setter();
        move |opened| report.set(open(&session, opened))
    };
    let send = |action: Action| {
        let session = session.clone();
        let report = report.setter();
        let is_asking = is_asking.setter();
        Callback::from(move |()| {
            session.post([action.clone()]);
            report.set(Html::default());
            is_asking.set(false);
        })
    };
    let ask = setter(&is_asking);
    let world = session.world();
    let items = count(world.catalogue.0.len(), "item", "items");
    let in_use = match &world.source {
        Source::Site => format!("The usual list of {items} is in use."),
        Source::Opened(name) => format!("{name} is in use, with {items}."),
    };
    html! {
        <section class="card stack">
            <h2>{ "Your own items" }</h2>
            <p>{ in_use }{ " A list is a CSV file: a header row, then a name, a weight and a price on each line." }</p>
            <div class="actions">
                <OpenFile label="Open an items file" {on_open} />
                if let Some(files) = session.files.as_ref().filter(|_| world.source != Source::Site) {
                    <button
                        class="button"
                        onclick={send(Action::Restock(files.catalogue.clone(), Source::Site)).reform(drop)}
                    >
                        { "Use the usual list" }
                    </button>
                }
                <button class="button" onclick={ask.reform(|_| true)}>{ "Start a new world" }</button>
            </div>
            <>{ (*report).clone() }</>
            if *is_asking {
                <Confirm title="Start a new world?" no="Keep this world" yes="Start again"
                    on_no={ask.reform(|()| false)} on_yes={send(Action::StartAgain)}>
                    <p>{ "Every player in this browser loses their items and their stars." }</p>
                </Confirm>
            }
        </section>
    }
}

/// Takes up the good rows of a file, and reports the rest.
fn open(session: &Live, Opened { name, bytes }: Opened) -> Html {
    let (words, problems) = match bytes.and_then(|bytes| Catalogue::read(&bytes)) {
        Ok((catalogue, bad_rows)) => {
            session.post([Action::Restock(catalogue, Source::Opened(name.clone()))]);
            ("These rows were left out.", bad_rows)
        }
        Err(problems) => ("That file was not used, and the list has not changed.", problems),
    };
    if problems.is_empty() {
        notice(Tone::Good, "Every row was read. Look for the new things all over the map.")
    } else {
        html! { <><p>{ words }</p>{ file_problems(&name, &problems) }</> }
    }
}
