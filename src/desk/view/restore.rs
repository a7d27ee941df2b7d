//! Merging a backup into the book, after showing what that will do. The file is read through once for each.

use std::cell::Cell;
use std::rc::Rc;

use base::language::{Phrase, number};
use base::text::Problems;
use base::{phrase, t};
use booking::Booking;
use booking::store::HostStore;
use exchange::backup::Outcome;
use web::ui::{Tone, choose_file, fact, file_problems, notice, use_is_mounted, waiting};
use web_sys::File;
use wording::prelude::*;
use yew::prelude::*;

use super::backup_file::Parts;
use super::merging::{self, Merger, Origin};
use super::{Desk, DeskProps};

const OUTCOMES: [(Phrase, Outcome); 4] = [
    (phrase!("New to the book"), Outcome::Added),
    (phrase!("Newer than the book's"), Outcome::Updated),
    (phrase!("Already in the book"), Outcome::AlreadyThere),
    (phrase!(context = "bookings of a backup", "Clashing"), Outcome::Clash),
];

/// What will come of a backup's records.
struct Preview {
    file: File,
    outcomes: Vec<Outcome>,
    clashes: Vec<Booking>,
}

enum Stage {
    Preview(Preview),
    /// How far the merge has come. No other file can be chosen meanwhile.
    Merging(Html),
    /// Whatever there is to say before or after.
    Showing(Html),
}

#[component]
pub fn Restore(DeskProps { desk }: &DeskProps) -> Html {
    let stage = use_state(|| Stage::Showing(Html::default()));
    let is_mounted = use_is_mounted();
    let on_choose = {
        let desk = desk.clone();
        let stage = stage.setter();
        Callback::from(move |file| {
            let desk = desk.clone();
            let stage = stage.clone();
            wasm_bindgen_futures::spawn_local(async move {
                let preview = compare(&desk, file, |content| stage.set(Stage::Showing(content))).await;
                stage.set(preview.map_or_else(Stage::Showing, Stage::Preview));
            });
        })
    };
    html! {
        <section class="card stack">
            <h3>{ t!(context = "a heading", "Restore") }</h3>
            <p>
                { t!("A backup is merged into the book, and nothing is dropped from either. You see what will \
                      happen first.") }
            </p>
            if !matches!(*stage, Stage::Merging(_)) {
                { choose_file(t!("Choose a backup").into(), Some(".json".into()), on_choose) }
            }
            { match &*stage {
                Stage::Preview(preview) => view(desk, preview, stage.setter(), is_mounted),
                Stage::Merging(content) | Stage::Showing(content) => content.clone(),
            } }
        </section>
    }
}

async fn compare(desk: &Desk, file: File, show: impl Fn(Html)) -> Result<Preview, Html> {
    show(waiting(t!("Comparing it with the book…")));
    let faulty = |problems| file_problems(&file.name(), &problems);
    let mut parts = Parts::open(&file).await.map_err(faulty)?;
    let mut outcomes = Vec::new();
    let mut clashes = Vec::new();
    while let Some((part, around)) = parts.next().await.map_err(faulty)? {
        let book = desk.book.list(&around).await.map_err(|error| notice(Tone::Trouble, error.in_words()))?;
        for (record, outcome) in part.preview(&book.bookings, desk.context().now) {
            outcomes.push(outcome);
            clashes.extend((outcome == Outcome::Clash).then_some(record.booking));
        }
        show(html! {
            <p class="waiting" role="status">
                { t!("Comparing it with the book… {percent}%", percent = parts.percent_read()) }
            </p>
        });
    }
    Ok(Preview { file, outcomes, clashes })
}

fn view(desk: &Desk, preview: &Preview, stage: UseStateSetter<Stage>, is_mounted: Rc<Cell<bool>>) -> Html {
    let having = |outcome| preview.outcomes.iter().filter(|&&other| other == outcome).count();
    let on_merge = {
        let desk = desk.clone();
        let file = preview.file.clone();
        let total = preview.outcomes.len() - having(Outcome::AlreadyThere);
        let stage = stage.clone();
        move |_| {
            let desk = desk.clone();
            let file = file.clone();
            let stage = stage.clone();
            let is_mounted = is_mounted.clone();
            wasm_bindgen_futures::spawn_local(async move {
                let outcome = merge(&desk, &file, total, &|content| stage.set(Stage::Merging(content))).await;
                if !is_mounted.get() {
                    merging::announce_end(&desk, Origin::Backup, outcome.is_ok());
                }
                let (Ok(content) | Err(content)) = outcome;
                stage.set(Stage::Showing(content));
            });
        }
    };
    html! {
        <>
            <dl class="facts">
                { for OUTCOMES.map(|(name, outcome)| fact(name.text(), number(having(outcome) as f64, 0))) }
            </dl>
            { merging::clashes(desk, preview.clashes.iter()) }
            <div class="actions">
                <button class="button primary" onclick={on_merge}>{ t!("Merge into the book") }</button>
                <button class="button" onclick={move |_| stage.set(Stage::Showing(Html::default()))}>
                    { t!(context = "do not import or restore the file", "Leave it") }
                </button>
            </div>
        </>
    }
}

async fn merge(desk: &Desk, file: &File, total: usize, show: &impl Fn(Html)) -> Result<Html, Html> {
    show(waiting(t!("Comparing it with the book…")));
    let mut merger = Merger::expecting(total);
    let lost = |merger: &Merger, problems: Problems| {
        merger.stopped(&format!("{}.", problems.messages(&file.name()).join(". ")))
    };
    let mut parts = Parts::open(file).await.map_err(|problems| lost(&merger, problems))?;
    while let Some((part, around)) = parts.next().await.map_err(|problems| lost(&merger, problems))? {
        merger.add(desk, &part, &around, show).await?;
    }
    Ok(merger.report(desk, Origin::Backup))
}
