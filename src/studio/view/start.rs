//! Start: the four ways to begin.

use base::t;
use base::text::decode;
use restaurant::document::schema::NAME;
use restaurant::document::{Files, Path, TEXT};
use web::platform::clock::browser_zones;
use web::platform::files::Opened;
use web::platform::location;
use web::ui::{OpenFile, Tone, notice, setter};
use yew::prelude::*;

use super::editor::{Action, Editor};
use super::form::card;
use super::questions::Questions;
use super::section::Section;
use crate::rules::{Example, Work};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub examples: &'static [Example],
    pub editor: Editor,
    /// Why the live site's files could not be had.
    pub trouble: Option<Vec<String>>,
}

#[component]
pub fn Start(Props { examples, editor, trouble }: &Props) -> Html {
    let outcome = use_state(Html::default);
    let begin = editor.act.reform(|work| {
        location::go(&Section::Details.hash());
        Action::Open(work)
    });
    let opening = |files: Files| {
        let begin = begin.clone();
        let show = setter(&outcome);
        move |_| {
            Work::open(files.clone(), browser_zones)
                .map_or_else(|report| show.emit(problems(&report)), |work| begin.emit(work));
        }
    };
    let example = |example: &Example| {
        html! {
            <li>
                <button class="button" onclick={opening(example.files())}>{ example.name }</button>
                <p class="quiet">{ example.about.text() }</p>
            </li>
        }
    };
    let file_button = |label: &'static str, is_menu: bool| {
        let editor = editor.clone();
        let on_open = setter(&outcome)
            .reform(move |file| open_one(&editor, file, is_menu).unwrap_or_else(|report| problems(&report)));
        html! { <OpenFile {label} accept=".xml" {on_open} /> }
    };
    let name = editor.get(&Path::restaurant().to(&NAME), TEXT);
    let live = &editor.draft.base.files;
    let current = match trouble.clone().or_else(|| Work::open(live.clone(), browser_zones).err()) {
        Some(report) if name.is_empty() => card(t!("This site cannot be opened"), problems(&report)),
        _ if editor.draft.has_changes(browser_zones) => card(
            t!("Your draft"),
            html! {
                <>
                    <p>
                        { t!(
                            "Your changes to {name} are waiting in this browser. Guests do not see them until you publish.",
                            name
                        ) }
                    </p>
                    <div class="actions">
                        <a class="button primary" href={Section::Details.hash()}>{ t!("Carry on") }</a>
                        <button class="button" onclick={opening(live.clone())}>
                            { t!("Start again from the live site") }
                        </button>
                    </div>
                </>
            },
        ),
        _ => card(
            t!("This site"),
            html! {
                <>
                    <p>
                        { t!("Change anything, see it in the preview, then publish. Until then guests see no difference.") }
                    </p>
                    <a class="button primary" href={Section::Details.hash()}>{ t!("Edit {name}", name) }</a>
                </>
            },
        ),
    };
    html! {
        <div class="two-columns">
            <div class="stack">
                { current }
                { card(t!("From an example"), html! { <ul class="stack">{ for examples.iter().map(example) }</ul> }) }
                { card(t!("From your files"), html! {
                    <>
                        <div class="actions">
                            { file_button(t!("Open restaurant.xml"), false) }{ file_button(t!("Open menu.xml"), true) }
                        </div>
                        { (*outcome).clone() }
                    </>
                }) }
                <p class="quiet">{ t!("Each of these takes the place of the draft. Undo brings it back.") }</p>
            </div>
            { card(t!("A new restaurant"), html! { <Questions on_work={begin} served={editor.served} /> }) }
        </div>
    }
}

/// Puts one file in place of the draft's.
fn open_one(editor: &Editor, Opened { name, bytes }: Opened, is_menu: bool) -> Result<Html, Vec<String>> {
    let bytes = bytes.and_then(|bytes| decode(&bytes).map(|_| bytes)).map_err(|problems| problems.messages(&name))?;
    editor.act.emit(Action::Open(editor.draft.work.with_file(&bytes, is_menu, browser_zones)?));
    Ok(notice(
        Tone::Good,
        html! { <>{ t!("{file} is open.", file = name) }{ " " }<a href={Section::Details.hash()}>{ t!("Go on to the details") }</a></> },
    ))
}

fn problems(report: &[String]) -> Html {
    notice(
        Tone::Trouble,
        html! { <ul class="problems">{ for report.iter().map(|line| html! { <li>{ line }</li> }) }</ul> },
    )
}
