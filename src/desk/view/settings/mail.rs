//! How mail is going, and a message to try it with.

use api::wire::MailStatus;
use base::t;
use base::time::Instant;
use booking::store::StoreError;
use web::store::{Book, SharedStore};
use web::ui::{Tone, fact, notice, use_task, use_watched, value_of, waiting};
use wording::prelude::*;
use yew::prelude::*;

use crate::view::Desk;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub service: SharedStore,
}

#[component]
pub fn Mail(Props { desk, service }: &Props) -> Html {
    let task = use_task();
    let address = use_node_ref();
    let reader = service.clone();
    let status = use_watched(Book::Shared(service.clone()), task.clone(), move |_| {
        let service = reader.clone();
        async move { service.mail_status().await }
    });
    let onsubmit = {
        let task = task.clone();
        let address = address.clone();
        let service = service.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            task.run(send_test(service.clone(), value_of(&address)));
        }
    };
    let content = match (&status.value, &status.trouble) {
        (_, Some(trouble)) => notice(Tone::Trouble, trouble.in_words()),
        (None, None) => waiting(t!("Asking about the mail…")),
        (Some(MailStatus { server: None, .. }), None) => {
            html! {
                <p>{ t!("No mail is sent. To send confirmations and reminders, start the service with SMTP_URL.") }</p>
            }
        }
        (Some(status), None) => html! {
            <>
                { troubles(desk, status) }
                { facts(desk, status) }
                <form class="stack" {onsubmit}>
                    <label class="field">
                        { t!("Send a test message to") }<input ref={address} type="email" required=true />
                    </label>
                    <div class="actions">
                        <button class="button" aria-disabled={task.busy()}>{ t!("Send the test") }</button>
                    </div>
                </form>
                { task.outcome() }
            </>
        },
    };
    html! { <section class="card stack" aria-label={t!("Mail")}><h3>{ t!("Mail") }</h3>{ content }</section> }
}

async fn send_test(service: SharedStore, to: String) -> Result<String, String> {
    match service.test_mail(&to).await {
        Ok(None) => {
            Ok(t!("The mail server took the message. Look for it at {address}, and in its spam folder.", address = to))
        }
        Ok(Some(cause)) => Err(t!("It did not go: {cause}", cause)),
        Err(error @ StoreError::Unanswered(_)) => {
            Err(t!("We could not tell whether it went. {cause}", cause = error.in_words()))
        }
        Err(error) => Err(error.in_words()),
    }
}

fn troubles(desk: &Desk, status: &MailStatus) -> Html {
    let troubles = [
        status.failure.as_ref().map(|failure| {
            t!("No mail has gone since {when}: {cause}", when = when(desk, failure.since), cause = &failure.cause)
        }),
        status.own_address_refused.as_ref().map(|cause| t!("The restaurant's own address was refused: {cause}", cause)),
        (!status.has_links).then(|| t!("Messages have no buttons until the service is started with SITE_URL.").into()),
    ];
    troubles.into_iter().flatten().map(|words| notice(Tone::Trouble, words)).collect()
}

fn facts(desk: &Desk, status: &MailStatus) -> Html {
    html! {
        <dl class="facts">
            { fact(t!(context = "of mail", "Server"), status.server.clone().unwrap_or_default()) }
            { fact(t!(context = "the sender of mail", "From"), status.sender.clone().unwrap_or_default()) }
            { fact(t!("Last sent"), status.last_sent.map_or(t!("Nothing yet").into(), |moment| when(desk, moment))) }
            { fact(
                t!(context = "mail that is still to be sent", "Waiting"),
                t!("{count} message" | "{count} messages", count = status.waiting),
            ) }
        </dl>
    }
}

fn when(desk: &Desk, moment: Instant) -> String {
    let (date, time) = desk.zone().local(moment);
    format!("{} {}", date.short(), time.shown())
}
