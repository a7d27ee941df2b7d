//! Merging a backup into the book, after showing what that will do.

use yew::prelude::*;

use super::{Desk, list};
use crate::booking::rules::desk::{Archive, BACKUP_LIMIT, HostCommand, Outcome};
use crate::booking::rules::{Booking, Record, Status};
use crate::booking::store::{HostStore, Query};
use crate::platform::files::Opened;
use crate::text::count;
use crate::ui::fact;
use crate::ui::{OpenFile, Shared, Tone, file_problems, notice, waiting};

/// A record of the backup, and what will come of it.
type Step = (Record, Outcome);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
}

enum Stage {
    Preview(Shared<Vec<Step>>),
    /// Whatever there is to say before, during or after.
    Showing(Html),
}

#[component]
pub fn Restore(Props { desk }: &Props) -> Html {
    let stage = use_state(|| Stage::Showing(Html::default()));
    let on_open = {
        let (desk, stage) = (desk.clone(), stage.setter());
        Callback::from(move |file| {
            let (desk, stage) = (desk.clone(), stage.clone());
            stage.set(Stage::Showing(waiting("Comparing it with the book…")));
            wasm_bindgen_futures::spawn_local(async move {
                stage.set(compare(&desk, file).await.map_or_else(Stage::Showing, Stage::Preview));
            });
        })
    };
    html! {
        <section class="card stack">
            <h3>{ "Restore" }</h3>
            <p>{ "A backup is merged into the book, and nothing is dropped from either. You see what will happen first." }</p>
            <OpenFile label="Choose a backup" accept=".json" limit={BACKUP_LIMIT} {on_open} />
            { match &*stage {
                Stage::Preview(steps) => preview(desk, steps, stage.setter()),
                Stage::Showing(content) => content.clone(),
            } }
        </section>
    }
}

async fn compare(desk: &Desk, Opened { name, bytes }: Opened) -> Result<Shared<Vec<Step>>, Html> {
    let backup = bytes.and_then(|bytes| Archive::read(&bytes)).map_err(|problems| file_problems(&name, &problems))?;
    let book = desk.book.list(&Query::Everything).await.map_err(|error| notice(Tone::Trouble, error.to_string()))?;
    Ok(Shared::new(backup.preview(&book.bookings)))
}

fn preview(desk: &Desk, steps: &Shared<Vec<Step>>, stage: UseStateSetter<Stage>) -> Html {
    let having = |outcome| steps.iter().filter(move |step| step.1 == outcome).map(|(record, _)| &record.booking);
    let counts = [
        ("New to the book", Outcome::Added),
        ("Newer than the book's", Outcome::Updated),
        ("Already in the book", Outcome::AlreadyThere),
        ("Clashing", Outcome::Clash),
    ];
    let counts = counts.map(|(name, outcome)| fact(name, having(outcome).count().to_string()));
    let merge = {
        let (desk, steps, stage) = (desk.clone(), steps.clone(), stage.clone());
        move |_| wasm_bindgen_futures::spawn_local(merge(desk.clone(), steps.clone(), stage.clone()))
    };
    html! {
        <>
            <dl class="facts">{ for counts }</dl>
            { clashes(desk, having(Outcome::Clash)) }
            <div class="actions">
                <button class="button primary" onclick={merge}>{ "Merge into the book" }</button>
                <button class="button" onclick={move |_| stage.set(Stage::Showing(Html::default()))}>{ "Leave it" }</button>
            </div>
        </>
    }
}

fn clashes<'a>(desk: &Desk, bookings: impl Iterator<Item = &'a Booking>) -> Html {
    let line = |booking: &Booking| {
        html! { <li>{ format!("{} ({}), {}, {}", list::title(booking), booking.reference, booking.sitting.date.full(), booking.sitting.time_in_words(desk.zone())) }</li> }
    };
    let lines: Vec<_> = bookings.map(line).collect();
    if lines.is_empty() {
        return Html::default();
    }
    let words =
        "These clash with the book. Each is kept without a table, and flagged on its day for you to move or cancel:";
    notice(Tone::Info, html! { <>{ words }<ul class="problems">{ for lines }</ul></> })
}

async fn merge(desk: Desk, steps: Shared<Vec<Step>>, stage: UseStateSetter<Stage>) {
    let changes: Vec<_> = steps.iter().filter(|(_, outcome)| *outcome != Outcome::AlreadyThere).collect();
    let mut clashing = Vec::new();
    for (done, (record, _)) in changes.iter().enumerate() {
        let booking = &record.booking;
        stage.set(Stage::Showing(
            html! { <progress aria-label="Merging" value={done.to_string()} max={changes.len().to_string()} /> },
        ));
        match desk.manage(&booking.id, &HostCommand::RestoreRecord(Box::new(record.clone()))).await {
            Ok(stored) => clashing.extend(Some(stored).filter(|stored| stored.status == Status::Clash)),
            Err(error) => {
                let words = format!(
                    "It stopped at {}. {error} Choose the same file again to go on from there.",
                    booking.reference
                );
                return stage.set(Stage::Showing(notice(Tone::Trouble, words)));
            }
        }
    }
    let merged = notice(Tone::Good, format!("Merged {}.", count(changes.len(), "booking", "bookings")));
    stage.set(Stage::Showing(html! { <>{ merged }{ clashes(&desk, clashing.iter()) }</> }));
}
