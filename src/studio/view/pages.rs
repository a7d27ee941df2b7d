//! Pages: the owner's own pages, the gallery, and links to elsewhere.

use base::t;
use restaurant::document::Path;
use restaurant::document::schema::{LINK, PAGE, PHOTO, PRIVACY};
use web::platform::language;
use web::ui::{Tone, notice, use_task};
use yew::prelude::*;

use super::editor::{Editor, EditorProps};
use super::form::{Row, add_button, all_fields, card, element_mistake, grid, order_buttons, remove_button, row, rows};
use super::locale;
use crate::rules::{privacy, translations};

const A_PHOTO: Row = Row { name: |number| t!("photo {number}", number), remove: || t!("Remove from the gallery") };
const A_LINK: Row = Row { name: |number| t!("link {number}", number), remove: || t!("Remove link") };

pub fn view(editor: &Editor) -> Html {
    let root = Path::restaurant();
    let list = |part| editor.document().list(&root, part);
    let photo = |path: &Path| {
        let order = order_buttons(editor, path, t!("Move up"), t!("Move down"));
        row(
            editor,
            path,
            &A_PHOTO,
            html! { <>{ all_fields(editor, path) }<div class="actions long">{ order }</div></> },
        )
    };
    let pages = html! {
        <>
            <p class="quiet">{ t!("Every footer links to these. Use them for a legal notice, private dining or anything else.") }</p>
            { list(&PAGE).iter().map(|path| page(editor, path)).collect::<Html>() }
            { add_button(editor, &root, &PAGE, t!("Add page"), &[]) }
            <PrivacyDraft editor={editor.clone()} />
        </>
    };
    let gallery = html! { <>{ list(&PHOTO).iter().map(photo).collect::<Html>() }{ add_button(editor, &root, &PHOTO, t!("Add photo"), &[]) }</> };
    let links =
        html! { <>{ rows(editor, &root, &LINK, &A_LINK) }{ add_button(editor, &root, &LINK, t!("Add link"), &[]) }</> };
    html! { <>{ card(t!("Your own pages"), pages) }{ card(t!("Gallery"), gallery) }{ card(t!("Links to elsewhere"), links) }</> }
}

/// The preview follows the page that has the focus.
fn page(editor: &Editor, path: &Path) -> Html {
    let name = Some(editor.get(path, "title")).filter(|title| !title.is_empty()).unwrap_or(t!("New page").into());
    html! {
        <div class="part stack" role="group" aria-label={name} onfocusin={editor.selecting(vec![path.clone()])}>
            { grid(all_fields(editor, path)) }
            { element_mistake(editor, path) }
            <div class="actions">
                { order_buttons(editor, path, t!("Move up"), t!("Move down")) }
                { remove_button(editor, path, t!("Remove page")) }
            </div>
        </div>
    }
}

#[component]
fn PrivacyDraft(EditorProps { editor }: &EditorProps) -> Html {
    let task = use_task();
    let address = editor.get(&Path::restaurant().to(&PRIVACY), "href");
    let words = match privacy::page(editor.document()) {
        Some(_) => t!("Draft the privacy notice again"),
        None => t!("Draft a privacy notice"),
    };
    let onclick = {
        let (task, editor) = (task.clone(), editor.clone());
        move |_| task.run(draft(editor.clone()))
    };
    html! {
        <>
            <button class="button" {onclick}>{ words }</button>
            <small class="notes">
                { t!("The draft says what your site stores today and whom it calls. Check it against your own law, and draft it again when you add a terrace, a deposit or the shared book.") }
            </small>
            { task.outcome() }
            if privacy::page(editor.document()).is_some() && !address.is_empty() {
                { notice(Tone::Info, t!("Above Confirm, guests are still led to {address}. To lead them to this page, empty that address under Rules.", address)) }
            }
        </>
    }
}

/// Guests read it, so it is written in the house's language.
async fn draft(editor: Editor) -> Result<String, String> {
    let named = translations::offered(editor.document()).into_iter().next();
    let languages = restaurant::Languages { named, ..Default::default() };
    locale::fetch(&languages.house()).await?;
    let (house, served) = (languages.for_guest(None, language::loaded), editor.served);
    editor.editing(move |document| Some(vec![house.apply(|| privacy::write(document, served))])).emit(());
    Ok(t!("The draft is written. Undo takes it back.").into())
}
