//! Taking the book out, as spreadsheets or a backup, and the cards that bring bookings in.

use base::t;
use base::time::Date;
use booking::Consent;
use booking::store::{HostStore, Query};
use exchange::backup::parts::Trailer;
use exchange::spreadsheet::{self, spreadsheet};
use restaurant::QuestionKind;
use web::platform::files;
use web::ui::{setter, use_task};
use yew::prelude::*;

use super::Desk;
use super::backup_file::{back_up, nothing_saved, report};
use super::import::ImportCard;
use super::restore::Restore;
use super::this_device::ThisDevice;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub date: Date,
}

#[component]
pub fn Records(Props { desk, date }: &Props) -> Html {
    let task = use_task();
    let megabytes = use_state(|| 0);
    let csv_button = |words: &'static str, query: Query, name: String| {
        let desk = desk.clone();
        let running = task.clone();
        let onclick = move |_| running.run(export(desk.clone(), query.clone(), name.clone()));
        html! { <button class="button" aria-disabled={task.busy()} {onclick}>{ words }</button> }
    };
    let on_backup = {
        let desk = desk.clone();
        let task = task.clone();
        let progress = setter(&megabytes);
        move |_| task.run(back_up(desk.clone(), progress.clone()))
    };
    let on_consents = {
        let (desk, task) = (desk.clone(), task.clone());
        move |_| task.run(export_consents(desk.clone()))
    };
    html! {
        <div class="records">
            <section class="card stack">
                <h3>{ t!(context = "a heading", "Export") }</h3>
                <p>
                    { t!("CSV opens in any spreadsheet. A backup can be restored here, or into another book. Both \
                          hold guests' details, so keep them safe.") }
                </p>
                <div class="actions">
                    { csv_button(t!("This day as CSV"), Query::Day(*date), format!("bookings-{date}.csv")) }
                    { csv_button(t!("Everything as CSV"), Query::Everything, "bookings.csv".into()) }
                    <button class="button" aria-disabled={task.busy()} onclick={on_backup}>
                        { t!("Download a backup") }
                    </button>
                    if desk.venue.restaurant.questions.iter().any(|question| question.kind == QuestionKind::Consent) {
                        <button class="button" aria-disabled={task.busy()} onclick={on_consents}>{ t!("Consents as CSV") }</button>
                    }
                </div>
                if *megabytes > 0 {
                    <p role="status">{ t!("{megabytes} MB so far. Keep this page open.", megabytes = *megabytes) }</p>
                }
                { task.outcome() }
            </section>
            <Restore desk={desk.clone()} />
            <ImportCard desk={desk.clone()} />
            <ThisDevice desk={desk.clone()} />
        </div>
    }
}

async fn export(desk: Desk, query: Query, name: String) -> Result<String, String> {
    let listing = desk.book.list(&query).await.map_err(nothing_saved)?;
    files::download(
        &name,
        "text/csv",
        &spreadsheet(desk.zone(), &listing.bookings).map_err(|error| error.to_string())?,
    );
    report(Trailer { bookings: listing.bookings.len(), unreadable: listing.unreadable.len() }, &name)
}

async fn export_consents(desk: Desk) -> Result<String, String> {
    const FILE_NAME: &str = "consents.csv";
    let listing = desk.book.list(&Query::Everything).await.map_err(nothing_saved)?;
    let consents = Consent::latest(&listing.bookings, listing.guests.into_iter().flat_map(|card| card.consents));
    let bytes = spreadsheet::consents(desk.zone(), &consents).map_err(|error| error.to_string())?;
    files::download(FILE_NAME, "text/csv", &bytes);
    Ok(t!(
        "Your browser is downloading {file}, with {count} consent. Export it again before each use, since guests can take theirs back."
            | "Your browser is downloading {file}, with {count} consents. Export it again before each use, since guests can take theirs back.",
        count = consents.len(),
        file = FILE_NAME
    ))
}
