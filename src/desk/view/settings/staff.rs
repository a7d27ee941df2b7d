//! Adding and removing those who may sign in.

use api::wire::Member;
use base::t;
use booking::host::SHORTEST_PASSPHRASE;
use booking::store::StoreError;
use web::store::{Book, SharedStore};
use web::ui::{Confirm, Dialog, Task, Tone, notice, setter, trouble, use_task, use_watched, value_of, waiting};
use wording::prelude::*;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub service: SharedStore,
}

#[derive(Clone, PartialEq)]
enum Question {
    Add,
    Passphrase(Member),
    Remove(Member),
}

#[component]
pub fn Staff(Props { service }: &Props) -> Html {
    let task = use_task();
    let question = use_state(|| None);
    let ask = setter(&question);
    let reader = service.clone();
    // The list is read again as soon as anything has been done to it.
    let staff = use_watched(Book::Shared(service.clone()), task.clone(), move |_| {
        let service = reader.clone();
        async move { service.staff().await }
    });
    let list = match (&staff.value, &staff.trouble) {
        (_, Some(trouble)) => notice(Tone::Trouble, trouble.in_words()),
        (None, None) => waiting(t!("Fetching the staff…")),
        (Some(members), None) if members.is_empty() => {
            html! { <p class="quiet">{ t!("Only you can sign in so far.") }</p> }
        }
        (Some(members), None) => {
            html! { <ul class="staff">{ for members.iter().map(|member| row(member, &ask)) }</ul> }
        }
    };
    let on_close = ask.reform(|()| None);
    let dialog = match (*question).clone() {
        None => Html::default(),
        Some(Question::Remove(member)) => remove(service, member, &task, on_close),
        Some(Question::Add) => html! { <MemberForm service={service.clone()} card={task.clone()} {on_close} /> },
        Some(Question::Passphrase(member)) => {
            html! { <MemberForm service={service.clone()} {member} card={task.clone()} {on_close} /> }
        }
    };
    html! {
        <section class="card stack" aria-label={t!("Staff")}>
            <h3>{ t!("Staff") }</h3>
            <p>
                { t!("Staff run the desk, and each booking's history names them. Only you can export, restore, \
                      erase or change settings.") }
            </p>
            { list }
            { task.outcome() }
            <div class="actions">
                <button class="button primary" onclick={ask.reform(|_| Some(Question::Add))}>
                    { t!("Add someone") }
                </button>
            </div>
            { dialog }
        </section>
    }
}

fn row(member: &Member, ask: &Callback<Option<Question>>) -> Html {
    let name = &member.name;
    let asking = |question: Question| ask.reform(move |_| Some(question.clone()));
    html! {
        <li key={member.id}>
            <strong>{ name }</strong>
            <button
                class="button"
                aria-label={t!("New passphrase for {name}", name)}
                onclick={asking(Question::Passphrase(member.clone()))}
            >
                { t!("New passphrase") }
            </button>
            <button
                class="button"
                aria-label={t!("Remove {name}", name)}
                onclick={asking(Question::Remove(member.clone()))}
            >
                { t!("Remove") }
            </button>
        </li>
    }
}

fn remove(service: &SharedStore, member: Member, task: &Task, on_close: Callback<()>) -> Html {
    let title = t!("Remove {name}?", name = &member.name);
    let service = service.clone();
    let task = task.clone();
    let on_yes = on_close.reform(move |()| {
        let service = service.clone();
        let member = member.clone();
        task.run(async move {
            service.remove_member(&member).await.map_err(trouble)?;
            Ok(t!("{name} is removed, and signed out everywhere.", name = member.name))
        });
    });
    html! {
        <Confirm {title} yes={t!("Remove")} {on_yes} on_no={on_close}>
            <p>{ t!("They are signed out at once. Their name stays in the history of bookings.") }</p>
        </Confirm>
    }
}

#[derive(Clone, Properties, PartialEq)]
struct FormProps {
    service: SharedStore,
    /// Whose passphrase is replaced. Without one, someone is added.
    #[prop_or_default]
    member: Option<Member>,
    /// Where success is told, once the form has closed.
    card: Task,
    on_close: Callback<()>,
}

#[component]
fn MemberForm(props: &FormProps) -> Html {
    let FormProps { member, on_close, .. } = props;
    let task = use_task();
    let name = use_node_ref();
    let passphrase = use_node_ref();
    let onsubmit = {
        let props = props.clone();
        let task = task.clone();
        let fields = [name.clone(), passphrase.clone()];
        move |event: SubmitEvent| {
            event.prevent_default();
            let props = props.clone();
            let [name, passphrase] = fields.each_ref().map(value_of);
            task.run(async move {
                let toast = save(&props, &name, &passphrase).await.map_err(trouble)?;
                props.card.run(std::future::ready(Ok(toast.clone())));
                props.on_close.emit(());
                Ok(toast)
            });
        }
    };
    let title =
        member.as_ref().map_or(t!("Add someone").into(), |member| t!("New passphrase for {name}", name = &member.name));
    html! {
        <Dialog {title} {on_close}>
            <form class="stack" {onsubmit}>
                if member.is_none() {
                    <label class="field">{ t!("Their name") }<input ref={name} autocomplete="off" /></label>
                }
                <label class="field">
                    { t!("Their passphrase") }
                    <input
                        ref={passphrase}
                        autocomplete="off"
                        autocapitalize="none"
                        spellcheck="false"
                        aria-describedby="passphrase-hint"
                    />
                </label>
                <small id="passphrase-hint" class="quiet">
                    { t!(
                        "At least {count} character, such as four words. Tell them now: it cannot be shown again."
                            | "At least {count} characters, such as four words. Tell them now: it cannot be shown again.",
                        count = SHORTEST_PASSPHRASE,
                    ) }
                </small>
                { task.outcome() }
                <div class="actions">
                    <button class="button primary" aria-disabled={task.busy()}>{ t!("Save") }</button>
                    <button type="button" class="button" onclick={on_close.reform(drop)}>{ t!( "Cancel") }</button>
                </div>
            </form>
        </Dialog>
    }
}

async fn save(
    FormProps { service, member, .. }: &FormProps,
    name: &str,
    passphrase: &str,
) -> Result<String, StoreError> {
    match member {
        None => {
            let added = service.add_member(name, passphrase).await?;
            Ok(t!("{name} can now sign in.", name = added.name))
        }
        Some(member) => {
            service.set_passphrase(member, passphrase).await?;
            Ok(t!("{name} is signed out everywhere, and has the new passphrase.", name = &member.name))
        }
    }
}
