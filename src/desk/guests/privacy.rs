//! A guest's right to a copy of their details, and to be forgotten.

use yew::prelude::*;

use super::title;
use crate::booking::rules::Field;
use crate::booking::rules::desk::guests::Guest;
use crate::booking::store::{Erased, GuestStore};
use crate::desk::Desk;
use crate::desk::last_known;
use crate::desk::toast::Toast;
use crate::platform::files;
use crate::text::count;
use crate::ui::task::{trouble, use_task};
use crate::ui::{Confirm, Tone, notice, setter};

const FILE_NAME: &str = "guest.json";

#[derive(Properties, PartialEq, Clone)]
pub struct Props {
    pub desk: Desk,
    pub guest: Guest,
}

#[component]
pub fn Privacy(props: &Props) -> Html {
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
        move |()| {
            task.run(erase(props.clone()));
            false
        }
    });
    html! {
        <>
            <div class="actions">
                <button class="button" aria-disabled={task.busy()} onclick={on_export}>{ "Export their data" }</button>
                <button class="button" aria-disabled={task.busy()} onclick={ask.reform(|_| true)}>
                    { "Erase this guest" }
                </button>
            </div>
            { task.outcome() }
            if *is_asking {
                <Confirm
                    title={format!("Erase {}?", title(&props.guest))}
                    no="Keep them"
                    yes="Erase for good"
                    {on_yes}
                    on_no={ask.reform(|()| false)}
                >
                    { consequences(props) }
                </Confirm>
            }
        </>
    }
}

fn consequences(Props { desk, guest }: &Props) -> Html {
    let bookings = count(guest.bookings.len(), "booking", "bookings");
    let details = [Field::Name, Field::Phone, Field::Email].map(|field| guest.every(field)).concat();
    let coming = guest.bookings.iter().filter(|booking| booking.is_open(desk.now)).count();
    let warning = format!(
        "{} will stay in the book with no name, number or allergies. If they are not coming, cancel first.",
        count(coming, "coming booking", "coming bookings")
    );
    html! {
        <>
            <p>
                { format!(
                    "Their record goes, and so do their details and all notes in {bookings}, with the history and any \
                     unsent mail. This cannot be undone.",
                ) }
            </p>
            <p class="quiet">{ details.join(" · ") }</p>
            if coming > 0 { { notice(Tone::Info, warning) } }
        </>
    }
}

async fn export(Props { desk, guest }: Props) -> Result<String, String> {
    let export = desk.book.export_guest(&guest.identity, desk.context()).await.map_err(|error| error.to_string())?;
    let text = serde_json::to_string_pretty(&export).map_err(|error| error.to_string())?;
    files::download(FILE_NAME, "application/json", text.as_bytes());
    Ok(format!("Your browser is downloading {FILE_NAME}. Read it before you send it: it holds the staff's notes too."))
}

async fn erase(Props { desk, guest }: Props) -> Result<String, String> {
    let Erased { unreadable, .. } = desk.book.erase_guest(&guest.identity, desk.context()).await.map_err(trouble)?;
    last_known::forget();
    let words = "The guest is erased. Any backup or export that you keep still names them.".to_owned();
    desk.show.emit(None);
    desk.announce.emit(match unreadable {
        0 => Toast::Done(words.clone(), None),
        _ => Toast::Trouble(
            format!("{words} So may {} that cannot be read.", count(unreadable, "record", "records")),
            None,
        ),
    });
    Ok(words)
}
