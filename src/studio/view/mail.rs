//! Mail: the owner's paragraph for each kind of mail, above that mail as a guest gets it.

use base::language::{Lang, Phrase};
use base::t;
use exchange::letter;
use restaurant::document::schema::{MESSAGE, MESSAGES};
use restaurant::document::{Path, TEXT};
use restaurant::{MessageKind, Venue};
use web::platform::clock;
use web::ui::{Shared, language_options, setter, typed};
use yew::prelude::*;

use super::editor::{Editor, EditorProps, field_id, typing};
use super::field;
use super::form::{Row, all_fields, card, row};
use super::locale::use_guest_locale;
use super::section::Section;
use crate::rules::{messages, translations};

const STRAY: Row = Row { name: |number| t!("paragraph {number}", number), remove: || t!("Remove paragraph") };

#[component]
pub fn Mail(EditorProps { editor }: &EditorProps) -> Html {
    let chosen = use_state(|| None::<Lang>);
    let offered = translations::offered(editor.document());
    let lang = chosen.iter().find(|lang| offered.contains(lang)).or(offered.first());
    let lang = lang.cloned().unwrap_or_else(Lang::english);
    let onchange = setter(&chosen).reform(|event: Event| typed(&event).parse().ok());
    let one = |(&(word, title), (_, kind)): (&(&'static str, Phrase), (&str, MessageKind))| {
        let sample = editor.venue.clone().map(|venue| html! { <Sample {kind} {venue} lang={lang.clone()} /> });
        card(title.text(), html! { <>{ paragraph(editor, word) }{ sample }</> })
    };
    let link = html! { <a href={Section::Languages.hash()}>{ Section::Languages.name() }</a> };
    html! {
        <>
            <p>
                { web::t_html!(
                    "The shared book sends these to guests. Add a paragraph of your own to any of them, and translate it under {languages}.",
                    languages = link
                ) }
            </p>
            if offered.len() > 1 {
                <label class="field preview-language">
                    { t!("Language of the previews") }
                    <select {onchange}>{ language_options(&offered, &lang) }</select>
                </label>
            }
            { strays(editor) }
            { MESSAGES.iter().zip(MessageKind::ALL).map(one).collect::<Html>() }
        </>
    }
}

/// The field is there before its element is.
fn paragraph(editor: &Editor, kind: &'static str) -> Html {
    let message = messages::find(editor.document(), kind);
    let subject = field_id(&Path::restaurant(), kind);
    let set = typing(&editor.act, subject.clone(), move |document, text| messages::set(document, kind, text));
    // A mistake leads to the field by its element's id.
    let written = message.as_ref().filter(|message| !editor.get(message, TEXT).is_empty());
    let id = written.map_or(subject, |message| field_id(message, TEXT));
    let unwritten = || Path::restaurant().nth(&MESSAGE, editor.document().list(&Path::restaurant(), &MESSAGE).len());
    field::with_setter(editor, &message.unwrap_or_else(unwritten), TEXT, id, set)
}

/// Those of a file that was edited by hand: of no known kind, of a kind that has one already, or empty.
fn strays(editor: &Editor) -> Html {
    let document = editor.document();
    let placed: Vec<_> = MESSAGES.iter().filter_map(|(kind, _)| messages::find(document, kind)).collect();
    let all = document.list(&Path::restaurant(), &MESSAGE);
    let strays = all.iter().filter(|path| !placed.contains(path) || document.get(path, TEXT).is_empty());
    strays.map(|path| row(editor, path, &STRAY, all_fields(editor, path))).collect()
}

#[derive(Properties, PartialEq)]
struct SampleProps {
    kind: MessageKind,
    venue: Shared<Venue>,
    lang: Lang,
}

#[component]
fn Sample(SampleProps { kind, venue, lang }: &SampleProps) -> Html {
    let locale = use_guest_locale(&venue.restaurant.languages, lang);
    let locale = match locale {
        Ok(locale) => locale,
        Err(meanwhile) => return meanwhile,
    };
    let (text, letter) = locale.apply(|| {
        let letter = letter::sample(*kind, venue, clock::now());
        (letter.text(), letter)
    });
    html! {
        <div class="part letter" role="group" aria-label={t!("Preview of the mail")}>
            <p lang={locale.lang().to_string()}><strong>{ letter.subject }</strong></p>
            <p lang={locale.lang().to_string()}>{ text }</p>
        </div>
    }
}
