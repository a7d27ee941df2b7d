//! How mail is going, and a message to try it with.

use api::wire::MailStatus;
use base::text::count;
use base::time::Instant;
use booking::store::StoreError;
use web::store::{Book, SharedStore};
use web::ui::{Tone, fact, notice, use_task, use_watched, value_of, waiting};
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
        (_, Some(trouble)) => notice(Tone::Trouble, trouble.to_string()),
        (None, None) => waiting("Asking about the mail…"),
        (Some(MailStatus { server: None, .. }), None) => {
            html! {
                <p>{ "No mail is sent. To send confirmations and reminders, start the service with SMTP_URL." }</p>
            }
        }
        (Some(status), None) => html! {
            <>
                { troubles(desk, status) }
                { facts(desk, status) }
                <form class="stack" {onsubmit}>
                    <label class="field">
                        { "Send a test message to" }<input ref={address} type="email" required=true />
                    </label>
                    <div class="actions">
                        <button class="button" aria-disabled={task.busy()}>{ "Send the test" }</button>
                    </div>
                </form>
                { task.outcome() }
            </>
        },
    };
    html! { <section class="card stack" aria-label="Mail"><h3>{ "Mail" }</h3>{ content }</section> }
}

async fn send_test(service: SharedStore, to: String) -> Result<String, String> {
    match service.test_mail(&to).await {
        Ok(None) => Ok(format!("The mail server took the message. Look for it at {to}, and in its spam folder.")),
        Ok(Some(cause)) => Err(format!("It did not go: {cause}")),
        Err(error @ StoreError::Unanswered(_)) => Err(format!("We could not tell whether it went. {error}")),
        Err(error) => Err(error.to_string()),
    }
}

fn troubles(desk: &Desk, status: &MailStatus) -> Html {
    let troubles = [
        status
            .failure
            .as_ref()
            .map(|failure| format!("No mail has gone since {}: {}", when(desk, failure.since), failure.cause)),
        status.own_address_refused.as_ref().map(|why| format!("The restaurant's own address was refused: {why}")),
        (!status.has_links).then(|| "Messages have no buttons until the service is started with SITE_URL.".into()),
    ];
    troubles.into_iter().flatten().map(|words| notice(Tone::Trouble, words)).collect()
}

fn facts(desk: &Desk, status: &MailStatus) -> Html {
    html! {
        <dl class="facts">
            { fact("Server", status.server.clone().unwrap_or_default()) }
            { fact("From", status.sender.clone().unwrap_or_default()) }
            { fact("Last sent", status.last_sent.map_or("Nothing yet".into(), |moment| when(desk, moment))) }
            { fact("Waiting", count(status.waiting as usize, "message", "messages")) }
        </dl>
    }
}

fn when(desk: &Desk, moment: Instant) -> String {
    let (date, time) = desk.zone().local(moment);
    format!("{} {time}", date.short())
}
