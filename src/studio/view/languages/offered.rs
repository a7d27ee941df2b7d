//! The languages that guests are offered, with ways to add and remove one.

use base::language::Lang;
use base::t;
use restaurant::document::Path;
use restaurant::document::schema::LANGUAGE;
use web::platform::language::translated;
use web::ui::{Confirm, Icon, Tone, notice, setter, value_of};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::rules::translations::{Table, offered};
use crate::view::editor::{Editor, EditorProps};
use crate::view::form::{element_mistake, fields};
use crate::view::locale;
use crate::view::section::Section;

/// Takes the focus when the button that had it has gone.
const LIST_ID: &str = "offered-languages";

pub fn view(editor: &Editor, table: &Table) -> Html {
    let offered = offered(editor.document());
    let line = |(column, path): (usize, &Path)| {
        let missing = table.missing(column);
        html! {
            <li>
                <div>
                    <strong>{ name_of(editor, path) }</strong>
                    <p class="quiet">
                        if missing == 0 {
                            { t!("Everything is translated.") }
                        } else {
                            { t!("{count} text is missing." | "{count} texts are missing.", count = missing) }
                        }
                    </p>
                    if editor.mistake(path, Some("code")).is_some() { { fields(editor, path, &["code"]) } }
                    { element_mistake(editor, path) }
                </div>
                <Remove editor={editor.clone()} path={path.clone()} translations={table.rows.len() - missing} />
            </li>
        }
    };
    let add = |lang: Lang| {
        let words = t!("Add {language}", language = locale::name_of(&lang));
        let onclick = editor.then_focus(LIST_ID.into(), adding(editor, lang));
        html! { <button class="button" {onclick}>{ Icon::PLUS.view() }{ words }</button> }
    };
    let ready = translated().into_iter().filter(|lang| !offered.iter().any(|other| other.is_like(lang)));
    let details = html! { <a href={Section::Details.hash()}>{ Section::Details.name() }</a> };
    html! {
        <>
            <ul id={LIST_ID} class="versions" tabindex="-1">
                <li>
                    <div>
                        <strong>{ offered.first().map(locale::name_of) }</strong>
                        <p class="quiet">{ web::t_html!("The restaurant's own, which is set under {details}.", details) }</p>
                    </div>
                </li>
                { for table.languages.iter().enumerate().map(line) }
            </ul>
            <div class="actions">{ for ready.map(add) }</div>
            <ByTag editor={editor.clone()} />
        </>
    }
}

fn adding<Event>(editor: &Editor, lang: Lang) -> Callback<Event> {
    editor.editing(move |document| {
        document.add(&Path::restaurant(), &LANGUAGE, &[("code", lang.as_str())]);
        None
    })
}

/// Adds a language that the site has no words in, or one of a particular region.
#[component]
fn ByTag(EditorProps { editor }: &EditorProps) -> Html {
    let input = use_node_ref();
    let refusal = use_state(|| None);
    let onsubmit = {
        let editor = editor.clone();
        let input = input.clone();
        setter(&refusal).reform(move |event: SubmitEvent| {
            event.prevent_default();
            let Ok(lang) = value_of(&input).trim().parse::<Lang>() else {
                return Some(t!("Please give a tag such as nl or pt-BR."));
            };
            if offered(editor.document()).iter().any(|other| other.is_like(&lang)) {
                return Some(t!("That language is offered already."));
            }
            adding(&editor, lang).emit(());
            input.cast::<HtmlInputElement>()?.set_value("");
            None
        })
    };
    html! {
        <details>
            <summary>{ t!("Another language") }</summary>
            <form class="stack" {onsubmit}>
                <div class="field">
                    <label for="language-tag">{ t!("Language tag") }</label>
                    <input id="language-tag" ref={input} autocomplete="off" aria-describedby="language-tag-notes" />
                    <small id="language-tag-notes" class="notes">
                        { t!("Such as nl or pt-BR. Where the site has no words of its own in a language, guests read English beside your translations.") }
                    </small>
                </div>
                { refusal.map(|words| notice(Tone::Trouble, words)) }
                <button class="button">{ t!("Add language") }</button>
            </form>
        </details>
    }
}

#[derive(Properties, PartialEq)]
struct RemoveProps {
    editor: Editor,
    path: Path,
    /// How many would go with it.
    translations: usize,
}

#[component]
fn Remove(RemoveProps { editor, path, translations }: &RemoveProps) -> Html {
    let is_asking = use_state(|| false);
    let language = name_of(editor, path);
    let doomed = path.clone();
    let remove = editor.editing(move |document| {
        document.remove(&doomed);
        None
    });
    let remove = editor.then_focus(LIST_ID.into(), remove);
    let onclick = if *translations == 0 { remove.reform(drop) } else { setter(&is_asking).reform(|_| true) };
    let on_yes = setter(&is_asking).reform(move |()| {
        remove.emit(());
        false
    });
    html! {
        <>
            <button class="button round" aria-label={t!("Remove {language}", language)} {onclick}>
                { Icon::CLOSE.view() }
            </button>
            if *is_asking {
                <Confirm
                    title={t!("Remove {language}?", language)}
                    yes={t!("Remove language")}
                    {on_yes}
                    on_no={setter(&is_asking).reform(|()| false)}
                >
                    <p>
                        { t!(
                            "Its {count} translation goes too. Undo brings it back."
                                | "Its {count} translations go too. Undo brings them back.",
                            count = *translations
                        ) }
                    </p>
                </Confirm>
            }
        </>
    }
}

/// What the reader calls a `<language>`, or its tag as typed if that is wrong.
pub fn name_of(editor: &Editor, language: &restaurant::document::Path) -> String {
    let code = editor.get(language, "code");
    code.trim().parse().map_or(code.clone(), |lang| crate::view::locale::name_of(&lang))
}
