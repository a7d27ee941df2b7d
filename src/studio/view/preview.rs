//! The real site in a frame, reading the draft in place of its files. See `static/scripts/boot`.

use base::language::Phrase;
use base::{phrase, t};
use gloo::timers::callback::Timeout;
use restaurant::document::schema::{EVENT, PAGE, SERVICE};
use restaurant::document::{Files, Path};
use yew::prelude::*;

use super::editor::Editor;
use super::section::{self, Section};

/// The frame loads again only once the typing has paused.
const PAUSE_MS: u32 = 600;
const PAGES: [(&str, Phrase); 3] = [
    ("#/", phrase!("Front page")),
    ("#/book", phrase!(context = "the page on which guests book", "Booking")),
    ("#/menu", phrase!("Menu page")),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub editor: Editor,
    pub section: Section,
}

#[component]
pub fn Preview(Props { editor, section }: &Props) -> Html {
    let chosen = use_state(|| None);
    let shown = use_state_eq(|| files(editor));
    use_effect_with((editor.draft.clone(), editor.pictures.clone()), {
        let shown = shown.setter();
        let editor = editor.clone();
        move |_| {
            let timer =
                Timeout::new(PAUSE_MS, move || files(&editor).into_iter().for_each(|files| shown.set(Some(files))));
            move || drop(timer)
        }
    });
    let page = editor.selected.first().and_then(|path| {
        let kind = match section {
            Section::Pages if path.part() == &PAGE => "pages",
            Section::Events if path.part() == &EVENT => "events",
            _ => return None,
        };
        Some(format!("#/{kind}/{}", editor.get(path, "id").trim().to_ascii_lowercase()))
    });
    let showing = (*section, page.clone());
    let picked = (*chosen).clone().filter(|(chosen_in, _)| *chosen_in == showing).map(|(_, hash)| hash);
    let hash = picked.or(page.as_deref()).unwrap_or(match section {
        Section::Menu => "#/menu",
        Section::Hours | Section::Rules | Section::Questions => "#/book",
        _ => "#/",
    });
    let tab = |(page, name): (&'static str, Phrase)| {
        let chosen = chosen.setter();
        let showing = showing.clone();
        html! {
            <button
                class="button"
                aria-pressed={(page == hash).to_string()}
                onclick={move |_| chosen.set(Some((showing.clone(), page)))}
            >
                { name.text() }
            </button>
        }
    };
    let frame = shown.iter().map(|Files { restaurant, menu }| {
        let key = format!("{hash}{}", crc32fast::hash([restaurant.as_bytes(), menu.as_bytes()].concat().as_slice()));
        html! {
            <iframe
                {key}
                title={t!("Preview of the guest's page")}
                data-restaurant={restaurant.clone()}
                data-menu={menu.clone()}
                src={format!("./?preview{hash}")}
            />
        }
    });
    html! {
        <section class="preview" aria-label={t!("Preview")}>
            <div class="actions">{ for PAGES.map(tab) }</div>
            <div class="frame">{ for frame }</div>
            if editor.mistakes.is_empty() {
                <small class="quiet">{ t!("A booking made in this preview goes nowhere.") }</small>
            } else if *section == Section::Preview {
                { section::mistakes(editor) }
            } else {
                <small class="quiet">{ t!("The preview will catch up when the mistakes are mended.") }</small>
            }
        </section>
    }
}

/// The draft, cut off from any shared book, with the pictures that are only in this browser.
fn files(editor: &Editor) -> Option<Files> {
    let mut document = editor.mistakes.is_empty().then(|| editor.document().clone())?;
    document.remove(&Path::restaurant().to(&SERVICE));
    document.readdress_pictures(|address| editor.pictures.url(address));
    Some(document.write())
}
