//! The device's own book: whether the browser will keep it, and erasing it.

use base::t;
use web::platform::persistence;
use web::store::Book;
use web::ui::{Confirm, Loading, Tone, notice, setter, use_loaded, use_task};
use wording::prelude::*;
use yew::prelude::*;

use super::{Desk, DeskProps, backup_file};

/// Asks the browser to keep a book that it alone has. Each new `attempt` asks again.
#[hook]
pub fn use_persistence(book: &Book, attempt: u32) -> Loading<Option<bool>> {
    let is_on_device = matches!(book, Book::Device(_));
    let answer =
        use_loaded(attempt, move |_| async move { if is_on_device { persistence::ask().await } else { None } });
    (*answer).clone()
}

#[component]
pub fn ThisDevice(DeskProps { desk }: &DeskProps) -> Html {
    let attempt = use_state(|| 0);
    let answer = use_persistence(&desk.book, *attempt);
    let task = use_task();
    let backup = use_task();
    let is_asking = use_state(|| false);
    let Book::Device(store) = desk.book else { return Html::default() };
    let ask = setter(&is_asking);
    let on_yes = ask.reform({
        let task = task.clone();
        move |()| {
            task.run(async move {
                store.erase_all().await.map_err(|error| t!("Nothing was erased. {cause}", cause = error.in_words()))?;
                Ok(t!("The book is erased.").into())
            });
            false
        }
    });
    let on_backup = {
        let backup = backup.clone();
        let desk: Desk = desk.clone();
        move |_| backup.run(backup_file::back_up(desk.clone(), Callback::noop()))
    };
    html! {
        <section class="card stack" aria-label={t!("This device")}>
            <h3>{ t!("This device") }</h3>
            { keeping(&answer) }
            <div class="actions">
                if answer == Loading::Done(Some(false)) {
                    <button class="button" onclick={move |_| attempt.set(*attempt + 1)}>{ t!("Ask again") }</button>
                }
                <button class="button" onclick={ask.reform(|_| true)}>{ t!("Erase the book") }</button>
            </div>
            { task.outcome() }
            if *is_asking {
                <Confirm
                    title={t!("Erase the whole book?")}
                    no={t!(context = "do not erase the book", "Keep it")}
                    yes={t!("Erase for good")}
                    is_final=true
                    {on_yes}
                    on_no={ask.reform(|()| false)}
                >
                    <p>
                        { t!("Every booking, history and guest's record in this browser goes. Only a backup can \
                              bring them back.") }
                    </p>
                    <button class="button" onclick={on_backup}>{ t!("Download a backup first") }</button>
                    { backup.outcome() }
                </Confirm>
            }
        </section>
    }
}

fn keeping(answer: &Loading<Option<bool>>) -> Html {
    match answer {
        Loading::Waiting => {
            notice(Tone::Info, t!("The browser has been asked to keep this book, and has not answered yet."))
        }
        Loading::Done(Some(true)) => {
            notice(Tone::Good, t!("The browser has agreed to keep this book until someone clears its data."))
        }
        Loading::Done(Some(false)) => notice(
            Tone::Info,
            t!("The browser has not agreed to keep this book, and may clear it when space is short or the site \
                 goes unused. The desk asks for a backup each day."),
        ),
        Loading::Done(None) => {
            notice(Tone::Info, t!("This browser cannot be asked to keep the book. Download a backup often."))
        }
    }
}
