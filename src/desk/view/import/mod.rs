//! Moving in: a spreadsheet of bookings is opened, looked over and added to the book.

mod chosen;
mod preview;
mod questions;

use std::cell::Cell;
use std::rc::Rc;

use base::t;
use exchange::import::{Import, RowOutcome, SHEET_LIMIT, Sheet};
use web::platform::files::Opened;
use web::ui::{OpenFile, Shared, file_problems, use_is_mounted};
use yew::prelude::*;

use super::merging::{self, Origin};
use super::{Desk, DeskProps};
use chosen::Chosen;
use preview::Preview;

enum Stage {
    Preview(Shared<Chosen>),
    /// How far the merge has come. No other file can be chosen meanwhile.
    Merging(Html),
    /// Whatever there is to say before or after.
    Showing(Html),
}

#[component]
pub fn ImportCard(DeskProps { desk }: &DeskProps) -> Html {
    let stage = use_state(|| Stage::Showing(Html::default()));
    let on_open = {
        let stage = stage.setter();
        move |file| stage.set(opened(file))
    };
    let is_mounted = use_is_mounted();
    let on_answer = {
        let desk = desk.clone();
        let stage = stage.setter();
        move |import| match import {
            Some(import) => {
                wasm_bindgen_futures::spawn_local(add(desk.clone(), import, stage.clone(), is_mounted.clone()));
            }
            None => stage.set(Stage::Showing(Html::default())),
        }
    };
    html! {
        <section class="card stack moving-in" aria-label={t!(context = "a heading", "Import")}>
            <h3>{ t!(context = "a heading", "Import") }</h3>
            <p>
                { t!("Bring in bookings from a CSV, Excel or LibreOffice file: OpenTable's, ResDiary's or your own. \
                      You see what will happen first, and no guest is mailed.") }
            </p>
            if !matches!(*stage, Stage::Merging(_)) {
                <OpenFile label={t!("Choose a spreadsheet")} accept=".csv,.tsv,.txt,.xlsx,.ods" limit={SHEET_LIMIT}
                    {on_open} />
            }
            { match &*stage {
                Stage::Preview(chosen) => html! {
                    <Preview key={format!("{:p}", &**chosen)} desk={desk.clone()} chosen={chosen.clone()} {on_answer} />
                },
                Stage::Merging(content) | Stage::Showing(content) => content.clone(),
            } }
        </section>
    }
}

fn opened(Opened { name, bytes }: Opened) -> Stage {
    match bytes.and_then(|bytes| Sheet::read(&bytes)) {
        Ok(sheet) => Stage::Preview(Shared::new(Chosen { name, sheet })),
        Err(problems) => Stage::Showing(file_problems(&name, &problems)),
    }
}

/// The rows that were left out stay in view, since the host still has to deal with them.
async fn add(desk: Desk, import: Shared<Import>, stage: UseStateSetter<Stage>, is_mounted: Rc<Cell<bool>>) {
    let outcome =
        merging::merge(&desk, &import.archive, Origin::Spreadsheet, |content| stage.set(Stage::Merging(content))).await;
    if !is_mounted.get() {
        merging::announce_end(&desk, Origin::Spreadsheet, outcome.is_ok());
    }
    stage.set(Stage::Showing(match outcome {
        Ok(outcome) => html! { <>{ outcome }{ preview::remarks(&import, RowOutcome::LeftOut) }</> },
        Err(trouble) => trouble,
    }));
}
