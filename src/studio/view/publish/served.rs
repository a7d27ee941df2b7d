//! A site that the shared book serves is published by making a new version of it.

use api::wire::Session;
use api::wire::site::{Publication, PublishOutcome, StrandedBooking};
use base::t;
use booking::store::StoreError;
use web::platform::clock::browser_zones;
use web::store::SharedStore;
use web::ui::{Confirm, SignIn, Tone, notice, setter, value_of, waiting};
use wording::prelude::*;
use yew::prelude::*;

use super::versions::Versions;
use super::{cautions, stranded, xml_buttons};
use crate::view::editor::{Action, Editor};
use crate::view::form::card;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub editor: Editor,
    pub service: SharedStore,
    pub on_session: Callback<Session>,
}

/// A publication, and whether it is an older version, which then takes the draft's place.
#[derive(Clone, PartialEq)]
struct Request {
    publication: Publication,
    is_rollback: bool,
}

#[derive(Clone, PartialEq)]
enum Stage {
    Ready,
    Sending,
    Asking(Request, Vec<StrandedBooking>),
    SignedOut,
    /// No answer came, and none has since.
    InDoubt(StoreError),
    Ended(Tone, String),
}

#[component]
pub fn Served(Props { editor, service, on_session }: &Props) -> Html {
    let stage = use_state(|| Stage::Ready);
    let note = use_node_ref();
    let send = {
        let editor = editor.clone();
        let service = service.clone();
        let stage = stage.clone();
        Callback::from(move |request: Request| {
            if *stage != Stage::Sending {
                let was_in_doubt = matches!(*stage, Stage::InDoubt(_));
                stage.set(Stage::Sending);
                let outcome = publish(editor.clone(), service.clone(), request, was_in_doubt);
                let stage = stage.setter();
                wasm_bindgen_futures::spawn_local(async move { stage.set(outcome.await) });
            }
        })
    };
    let publication = Publication {
        revision: editor.draft.base.revision.clone(),
        files: None,
        note: String::new(),
        may_strand: Vec::new(),
    };
    let onsubmit = {
        let publication = publication.clone();
        let draft = editor.draft.clone();
        let note = note.clone();
        send.reform(move |event: SubmitEvent| {
            event.prevent_default();
            let files = Some(draft.work.files(browser_zones));
            Request {
                publication: Publication { files, note: value_of(&note), ..publication.clone() },
                is_rollback: false,
            }
        })
    };
    let on_bring_back = send.reform(move |(files, note)| Request {
        publication: Publication { files, note, ..publication.clone() },
        is_rollback: true,
    });
    let progress = match &*stage {
        Stage::Ready => Html::default(),
        Stage::Sending => waiting(t!("Publishing…")),
        Stage::Asking(request, bookings) => ask(request, bookings, &send, setter(&stage).reform(|()| Stage::Ready)),
        Stage::SignedOut => {
            let stage = stage.setter();
            let on_session = on_session.reform(move |session| {
                stage.set(Stage::Ready);
                session
            });
            html! {
                <>
                    { notice(
                        Tone::Trouble,
                        t!("Your sign-in has ended. Your draft is still here: sign in, then publish again."),
                    ) }
                    <SignIn service={service.clone()} {on_session} />
                </>
            }
        }
        Stage::InDoubt(error) => notice(
            Tone::Trouble,
            t!(
                "We could not tell yet whether it was published. {error} It is safe to try again.",
                error = error.in_words()
            ),
        ),
        Stage::Ended(tone, words) => notice(*tone, words.clone()),
    };
    let content = html! {
        <>
            { cautions(editor) }
            if !editor.draft.has_changes(browser_zones) {
                <p>{ t!("The live site is the same as your draft.") }</p>
            } else if editor.mistakes.is_empty() {
                <form class="stack" {onsubmit}>
                    <label class="field">{ t!("What changed? (optional)") }<input ref={note} maxlength="200" /></label>
                    <button class="button primary">{ t!("Publish now") }</button>
                </form>
            }
            { progress }
            { xml_buttons(editor) }
        </>
    };
    html! {
        <>
            { card(t!("Put it online"), content) }
            <Versions editor={editor.clone()} service={service.clone()} {on_bring_back} />
        </>
    }
}

fn ask(request: &Request, bookings: &[StrandedBooking], send: &Callback<Request>, on_no: Callback<()>) -> Html {
    let mut again = request.clone();
    again.publication.may_strand = bookings.iter().map(|booking| booking.reference.clone()).collect();
    html! {
        <Confirm
            title={stranded::heading(bookings)}
            no={t!("Do not publish")}
            yes={t!("Publish anyway")}
            {on_no}
            on_yes={send.reform(move |()| again.clone())}
        >
            { stranded::list(bookings) }
        </Confirm>
    }
}

async fn publish(editor: Editor, service: SharedStore, request: Request, was_in_doubt: bool) -> Stage {
    let trouble = |words: String| Stage::Ended(Tone::Trouble, words);
    match upload_pictures(&editor, &service).await {
        Err(StoreError::SignedOut) => return Stage::SignedOut,
        Err(error) if was_in_doubt => return Stage::InDoubt(StoreError::Unanswered(error.in_words())),
        Err(error) => {
            return trouble(t!(
                "Nothing was published: a picture could not be sent. {error}",
                error = error.in_words()
            ));
        }
        Ok(()) => {}
    }
    match service.publish(&request.publication).await {
        Ok(PublishOutcome::Published { site }) => {
            editor.act.emit(if request.is_rollback { Action::Adopt(site.into()) } else { Action::Rebase(site.into()) });
            Stage::Ended(Tone::Good, t!("Published. Guests see it within seconds.").into())
        }
        Ok(PublishOutcome::WouldStrand { bookings }) => Stage::Asking(request, bookings),
        Err(StoreError::SignedOut) => Stage::SignedOut,
        Err(error) if error.clone().after(was_in_doubt).leaves_doubt() => Stage::InDoubt(error.after(was_in_doubt)),
        Err(error) => match service.site().await {
            Ok(site) if site.revision != request.publication.revision => {
                editor.act.emit(Action::Follow(site.into()));
                trouble(
                    t!("Nothing was published, because someone else has changed the site. Look over the draft, then publish again.")
                        .into(),
                )
            }
            _ => trouble(t!("Nothing was published. {error}", error = error.in_words())),
        },
    }
}

/// Sends those that the live site does not use yet.
async fn upload_pictures(editor: &Editor, service: &SharedStore) -> Result<(), StoreError> {
    let live = editor.draft.base.files.named();
    for address in editor.document().pictures() {
        if let Some(bytes) =
            editor.pictures.bytes(&address).filter(|_| !live.iter().any(|(_, text)| text.contains(&address)))
        {
            service.upload(bytes).await?;
        }
    }
    Ok(())
}
