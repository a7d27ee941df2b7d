//! Taking the book out, as spreadsheets or a backup, and the cards that bring bookings in.

use base::text::count;
use base::time::Date;
use booking::store::{HostStore, Query, StoreError};
use exchange::backup::parts::Trailer;
use exchange::spreadsheet::spreadsheet;
use web::platform::{clock, files};
use web::ui::{setter, use_task};
use yew::prelude::*;

use super::import::ImportCard;
use super::restore::Restore;
use super::this_device::ThisDevice;
use super::{Desk, backup_file, backup_flag};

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
    html! {
        <div class="records">
            <section class="card stack">
                <h3>{ "Export" }</h3>
                <p>
                    { "CSV opens in any spreadsheet. A backup can be restored here, or into another book. Both hold \
                       guests' details, so keep them safe." }
                </p>
                <div class="actions">
                    { csv_button("This day as CSV", Query::Day(*date), format!("bookings-{date}.csv")) }
                    { csv_button("Everything as CSV", Query::Everything, "bookings.csv".into()) }
                    <button class="button" aria-disabled={task.busy()} onclick={on_backup}>
                        { "Download a backup" }
                    </button>
                </div>
                if *megabytes > 0 {
                    <p role="status">{ format!("{} MB so far. Keep this page open.", *megabytes) }</p>
                }
                { task.outcome() }
            </section>
            <Restore desk={desk.clone()} />
            <ImportCard desk={desk.clone()} />
            <ThisDevice desk={desk.clone()} />
        </div>
    }
}

/// Downloads a backup, and says so. `progress` is told the megabytes so far, and 0 at the end.
pub async fn back_up(desk: Desk, progress: Callback<usize>) -> Result<String, String> {
    let name = format!("bookings-backup-{}.json", desk.venue.restaurant.hours.today(clock::now()));
    let tally = backup_file::download(&desk, &name, |megabytes| progress.emit(megabytes)).await;
    progress.emit(0);
    let tally = tally.map_err(nothing_saved)?;
    backup_flag::note_backup();
    report(tally, &name)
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

fn nothing_saved(error: StoreError) -> String {
    format!("Nothing was saved. {error}")
}

/// Whether the browser keeps a download is not for a page to know.
fn report(Trailer { bookings, unreadable }: Trailer, name: &str) -> Result<String, String> {
    let started = format!("Your browser is downloading {} as {name}.", count(bookings, "booking", "bookings"));
    match unreadable {
        0 => Ok(started),
        _ => Err(format!("{started} Not in the file: {} that cannot be read.", count(unreadable, "record", "records"))),
    }
}
