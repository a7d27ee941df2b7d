//! Questions: what guests are asked beside their details.

use base::language::{Lang, Locale};
use base::t;
use restaurant::Languages;
use restaurant::document::Path;
use restaurant::document::schema::{LANGUAGE, QUESTION, QUESTION_OPTION};
use web::platform::language;
use web::ui::{Icon, use_task};
use yew::prelude::*;

use super::editor::{Editor, EditorProps};
use super::form::{Row, add_button, card, element_mistake, fields, grid, more, order_buttons, remove_button, row};
use super::locale;
use crate::rules::translations;
use crate::rules::usual_questions::{USUAL_QUESTIONS, UsualQuestion};

const AN_OPTION: Row = Row { name: |number| t!("option {number}", number), remove: || t!("Remove option") };

pub fn view(editor: &Editor) -> Html {
    let root = Path::restaurant();
    let content = html! {
        <>
            <p class="quiet">{ t!("Guests answer these beside their details. The answers show at the desk and on the run sheet.") }</p>
            { editor.document().list(&root, &QUESTION).iter().map(|path| question(editor, path)).collect::<Html>() }
            { add_button(editor, &root, &QUESTION, t!("Add question"), &[]) }
        </>
    };
    html! { <>{ card(t!("Questions"), content) }<Usual editor={editor.clone()} /></> }
}

fn question(editor: &Editor, path: &Path) -> Html {
    let name = Some(editor.get(path, "label")).filter(|label| !label.is_empty()).unwrap_or(t!("New question").into());
    let option = |option: &Path| row(editor, option, &AN_OPTION, fields(editor, option, &["name"]));
    html! {
        <div class="part stack" role="group" aria-label={name}>
            { grid(fields(editor, path, &["label", "kind", "required"])) }
            { editor.document().list(path, &QUESTION_OPTION).iter().map(option).collect::<Html>() }
            if editor.get(path, "kind") == "choice" { { add_button(editor, path, &QUESTION_OPTION, t!("Add option"), &[]) } }
            { element_mistake(editor, path) }
            { more(editor, path, t!("Party size and id"), &["from-guests", "id"], Html::default()) }
            <div class="actions">
                { order_buttons(editor, path, t!("Move up"), t!("Move down")) }
                { remove_button(editor, path, t!("Remove question")) }
            </div>
        </div>
    }
}

#[component]
fn Usual(EditorProps { editor }: &EditorProps) -> Html {
    let task = use_task();
    let button = |usual: &'static UsualQuestion| {
        let (task, editor) = (task.clone(), editor.clone());
        let onclick = move |_| task.run(add(editor.clone(), usual));
        html! { <button key={usual.id} class="button" {onclick}>{ Icon::PLUS.view() }{ usual.name.text() }</button> }
    };
    let buttons = USUAL_QUESTIONS.iter().filter(|usual| !usual.is_in(editor.document())).map(button);
    let content = html! {
        <>
            <p class="quiet">{ t!("Each comes in your language, and translated into the others that you offer.") }</p>
            <div class="actions">{ for buttons }</div>
            { task.outcome() }
        </>
    };
    card(t!("The usual questions"), content)
}

async fn add(editor: Editor, usual: &'static UsualQuestion) -> Result<String, String> {
    let document = editor.document();
    let house = locale_of(translations::offered(document).swap_remove(0)).await?;
    let mut others = Vec::new();
    for path in document.list(&Path::restaurant(), &LANGUAGE) {
        let Ok(lang) = document.get(&path, "code").trim().parse::<Lang>() else { continue };
        // A language that has no catalogue would get English.
        others.extend(
            Some(locale_of(lang.clone()).await?).filter(|own| own.lang().is_like(&lang)).map(|own| (path, own)),
        );
    }
    editor.editing(move |document| Some(vec![usual.add(document, &house, &others)])).emit(());
    Ok(t!("The question is added. Undo takes it back.").into())
}

async fn locale_of(lang: Lang) -> Result<Locale, String> {
    locale::fetch(&lang).await?;
    Ok(Languages { named: Some(lang), ..Languages::default() }.for_guest(None, language::loaded))
}
