//! Asking for a backup of a book that only this browser has, while the browser may clear it.

use base::t;
use base::time::ClockTime;
use web::platform::persistence;
use web::store::DeviceStore;
use web::ui::{Loading, Tone, notice, use_loaded, use_task};
use yew::prelude::*;

use super::this_device::use_persistence;
use super::{Desk, backup_file};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub store: DeviceStore,
}

#[component]
pub fn BackupFlag(&Props { ref desk, store }: &Props) -> Html {
    let task = use_task();
    let is_kept = use_persistence(&desk.book, 0) == Loading::Done(Some(true));
    let is_empty =
        use_loaded((desk.date, desk.listing.bookings.is_empty()), move |_| async move { store.is_empty().await });
    let last = backup_file::last_backup();
    let is_old = last.is_none_or(|at| at.plus_minutes(ClockTime::DAY.into()) <= desk.now);
    let is_due = !is_kept && is_old && *is_empty == Loading::Done(Ok(false));
    let since = last.map_or(t!("It has no backup yet.").into(), |at| {
        t!("Its last backup is from {date}.", date = desk.zone().local(at).0.long())
    });
    let onclick = {
        let (desk, task) = (desk.clone(), task.clone());
        move |_| task.run(backup_file::back_up(desk.clone(), Callback::noop()))
    };
    let ask = html! {
        <div class="flag">
            <p>{ format!("{} {since}", t!("This browser may clear the book.")) }</p>
            <button class="button" aria-disabled={task.busy()} {onclick}>{ t!("Back up now") }</button>
        </div>
    };
    html! {
        <>
            if persistence::is_apart_from_the_browser() {
                { notice(
                    Tone::Trouble,
                    t!("This copy on the Home Screen has a book of its own. Guests' links open in Safari, which has \
                        another. Keep one book: download a backup here, restore it in Safari, and use the desk \
                        there."),
                ) }
            }
            if is_due { { notice(Tone::Info, ask) } }
            if !task.has_succeeded() { { task.outcome() } }
        </>
    }
}
