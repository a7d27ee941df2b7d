//! A guest's right to a copy of their details, and to be forgotten.

use base::t;
use booking::guests::Erasure;
use booking::store::guests::{Erased, GuestStore};
use web::platform::files;
use web::ui::{setter, trouble, use_task};
use wording::prelude::*;
use yew::prelude::*;

use super::GuestProps;
use super::erase::EraseDialog;
use crate::state::Toast;
use crate::view::last_known;

const FILE_NAME: &str = "guest.json";

#[component]
pub fn Privacy(props: &GuestProps) -> Html {
    let task = use_task();
    let is_asking = use_state(|| false);
    let ask = setter(&is_asking);
    let on_export = {
        let task = task.clone();
        let props = props.clone();
        move |_| task.run(export(props.clone()))
    };
    let on_yes = ask.reform({
        let task = task.clone();
        let props = props.clone();
        move |erasure| {
            task.run(erase(props.clone(), erasure));
            false
        }
    });
    html! {
        <>
            <div class="actions">
                <button class="button" aria-disabled={task.busy()} onclick={on_export}>
                    { t!("Export their data") }
                </button>
                <button class="button" aria-disabled={task.busy()} onclick={ask.reform(|_| true)}>
                    { t!("Erase this guest") }
                </button>
            </div>
            { task.outcome() }
            if *is_asking {
                <EraseDialog desk={props.desk.clone()} guest={props.guest.clone()} {on_yes} on_no={ask.reform(|()| false)} />
            }
        </>
    }
}

async fn export(GuestProps { desk, guest }: GuestProps) -> Result<String, String> {
    let export = desk.book.export_guest(&guest.identity, desk.context()).await.map_err(|error| error.in_words())?;
    let text = serde_json::to_string_pretty(&export).map_err(|error| error.to_string())?;
    files::download(FILE_NAME, "application/json", text.as_bytes());
    Ok(t!(
        "Your browser is downloading {file}. Read it before you send it: it holds the staff's notes too.",
        file = FILE_NAME
    ))
}

async fn erase(GuestProps { desk, guest }: GuestProps, erasure: Erasure) -> Result<String, String> {
    let Erased { unreadable, .. } = desk.book.erase_guest(&erasure, desk.context()).await.map_err(trouble)?;
    last_known::forget();
    let erased = match guest.bookings.len() - erasure.bookings.map_or(guest.bookings.len(), |ids| ids.len()) {
        0 => t!("The guest is erased.").into(),
        count => t!(
            "The guest is erased, but for {count} coming booking."
                | "The guest is erased, but for {count} coming bookings.",
            count
        ),
    };
    let words = format!("{erased} {}", t!("Any backup or export that you keep still names them."));
    desk.show.emit(None);
    desk.announce.emit(match unreadable {
        0 => Toast::Done(words.clone(), None),
        count => {
            let unread = t!(
                context = "may still name an erased guest",
                "So may {count} record that cannot be read." | "So may {count} records that cannot be read.",
                count
            );
            Toast::Trouble(format!("{words} {unread}"), None)
        }
    });
    Ok(words)
}
