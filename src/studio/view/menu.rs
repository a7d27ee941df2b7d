//! Menu: courses, and one dish open at a time.

use base::t;
use restaurant::Allergen;
use restaurant::document::schema::*;
use restaurant::document::{Path, TEXT};
use web::ui::{check_chip, typed};
use yew::prelude::*;

use super::editor::{Editor, field_id};
use super::form::{
    Row, add_button, all_fields, card, element_mistake, fields, grid, more, order_buttons, remove_button, row, rows,
};
use crate::rules::{figures, naming};

const NOTE: Row = Row { name: |number| t!("note {number}", number), remove: || t!("Remove note") };
const DISH_OPTION: Row = Row { name: |number| t!("option {number}", number), remove: || t!("Remove option") };

pub fn view(editor: &Editor) -> Html {
    let menu = Path::menu();
    let courses = editor.document().list(&menu, &CATEGORY);
    html! {
        <>
            { element_mistake(editor, &menu) }
            if courses.is_empty() {
                <p class="empty">{ t!("There is no menu yet. Guests can book without one.") }</p>
            }
            { courses.iter().map(|path| course(editor, path)).collect::<Html>() }
            { add_button(editor, &menu, &CATEGORY, t!("Add course"), &[]) }
        </>
    }
}

fn course(editor: &Editor, path: &Path) -> Html {
    let content = html! {
        <>
            { grid(all_fields(editor, path)) }
            { element_mistake(editor, path) }
            <ul class="dish-list">{ for editor.document().list(path, &DISH).iter().map(|one| dish(editor, one)) }</ul>
            <div class="actions">
                { add_button(editor, path, &DISH, t!("Add dish"), &[]) }
                { order_buttons(editor, path, t!("Move course up"), t!("Move course down")) }
                { remove_button(editor, path, t!("Remove course")) }
            </div>
        </>
    };
    card(or(editor.get(path, "name"), t!("New course")), content)
}

fn dish(editor: &Editor, path: &Path) -> Html {
    let is_open = editor.selected.iter().any(|selected| selected.is_within(path));
    let name = or(editor.get(&path.to(&DISH_NAME), TEXT), t!("New dish"));
    let onclick = editor.selecting(if is_open { Vec::new() } else { vec![path.clone()] });
    html! {
        <li>
            <button class="dish-line" aria-expanded={is_open.to_string()} {onclick}>
                <strong>{ name.clone() }</strong>
                if editor.has_mistake_within(path) {
                    <span class="field-problem">{ t!(context = "has a mistake", "To mend") }</span>
                } else if editor.get(path, "sold-out") == "true" {
                    <span class="tag">{ t!("Sold out") }</span>
                }
                <span>{ figures::shown(editor.document().get(&path.to(&PRICE), TEXT)) }</span>
            </button>
            if is_open {
                <div class="part stack" role="group" aria-label={name}>{ dish_form(editor, path) }</div>
            }
        </li>
    }
}

fn dish_form(editor: &Editor, path: &Path) -> Html {
    let own = [&DISH_NAME, &PRICE, &DISH_DESCRIPTION, &IMAGE].map(|part| all_fields(editor, &path.to(part)));
    let diets = DIETS.iter().map(|&(word, name)| (word.into(), name.text().into())).collect();
    let allergens = Allergen::standard().map(|allergen| (allergen.0.clone(), allergen.to_string())).collect();
    let notes = html! {
        <>{ rows(editor, path, &REQUIREMENT, &NOTE) }{ add_button(editor, path, &REQUIREMENT, t!("Add note"), &[]) }</>
    };
    let original = path.clone();
    let known = editor.known.clone();
    let duplicate = editor.editing(move |document| {
        let copy = document.duplicate(&original);
        let id = document.get(&copy, "id").to_owned();
        naming::identify(document, &*known, &copy, &id);
        Some(vec![copy])
    });
    let copy = path.parent().nth(&DISH, editor.document().list(&path.parent(), &DISH).len());
    html! {
        <>
            { grid(own.into_iter().chain([fields(editor, path, &["shifts", "sold-out"])]).collect()) }
            { element_mistake(editor, path) }
            { ticks(editor, path, &DIET, diets, Html::default()) }
            { ticks(editor, path, &ALLERGEN, allergens, other_allergen(editor, path)) }
            { editor.document().list(path, &CHOICE).iter().map(|one| choice(editor, one)).collect::<Html>() }
            { add_button(editor, path, &CHOICE, t!("Add choice, such as a size"), &[]) }
            { more(editor, path, t!("Notes and id"), &["id"], notes) }
            <div class="actions">
                <button class="button" onclick={editor.then_focus(field_id(&copy.to(&DISH_NAME), TEXT), duplicate)}>
                    { t!("Duplicate dish") }
                </button>
                { order_buttons(editor, path, t!("Move dish up"), t!("Move dish down")) }
                { remove_button(editor, path, t!("Remove dish")) }
            </div>
        </>
    }
}

/// A chip for each word on offer or in the file. A ticked one is an element of the dish.
fn ticks(editor: &Editor, dish: &Path, part: &'static Part, mut offered: Vec<(String, String)>, rest: Html) -> Html {
    let elements = editor.document().list(dish, part);
    for word in elements.iter().map(|element| editor.get(element, TEXT)) {
        if !offered.iter().any(|(known, _)| known.eq_ignore_ascii_case(&word)) {
            offered.push((word.clone(), word));
        }
    }
    let chip = |(word, name): (String, String)| {
        let element = elements.iter().find(|element| editor.get(element, TEXT).eq_ignore_ascii_case(&word)).cloned();
        let is_ticked = element.is_some();
        let dish = dish.clone();
        let toggle = editor.editing(move |document| {
            match &element {
                Some(element) => document.remove(element),
                None => drop(document.add(&dish, part, &[(TEXT, &word)])),
            }
            None
        });
        check_chip(name, is_ticked, toggle)
    };
    let mistakes = editor.mistakes.iter().filter(|mistake| elements.contains(&mistake.path));
    html! {
        <fieldset>
            <legend>{ part.setting(TEXT).map(|setting| setting.label.text()) }</legend>
            <div class="actions">{ offered.into_iter().map(chip).collect::<Html>() }{ rest }</div>
            { mistakes.map(|mistake| html! { <p class="field-problem">{ &mistake.words }</p> }).collect::<Html>() }
        </fieldset>
    }
}

fn other_allergen(editor: &Editor, dish: &Path) -> Html {
    let set = editor.setter(&dish.nth(&ALLERGEN, editor.document().list(dish, &ALLERGEN).len()), TEXT);
    let onchange = move |event: Event| {
        let word = typed(&event);
        event.target_unchecked_into::<web_sys::HtmlInputElement>().set_value("");
        if !word.trim().is_empty() {
            set.emit(word.trim().into());
        }
    };
    html! {
        <div class="field"><input aria-label={t!("Another allergen")} placeholder={t!(context = "another allergen", "Another")} size="10" {onchange} /></div>
    }
}

fn choice(editor: &Editor, path: &Path) -> Html {
    let option = |option: &Path| {
        let id: &[&str] = if editor.mistake(option, Some("id")).is_some() { &["id"] } else { &[] };
        row(editor, option, &DISH_OPTION, fields(editor, option, &[&["name", "extra"], id].concat()))
    };
    html! {
        <div class="part stack" role="group" aria-label={or(editor.get(path, "name"), t!("New choice"))}>
            { grid(all_fields(editor, path)) }
            { element_mistake(editor, path) }
            { editor.document().list(path, &OPTION).iter().map(option).collect::<Html>() }
            <div class="actions">
                { add_button(editor, path, &OPTION, t!("Add option"), &[]) }
                { remove_button(editor, path, t!("Remove choice")) }
            </div>
        </div>
    }
}

fn or(name: String, otherwise: &str) -> String {
    if name.trim().is_empty() { otherwise.into() } else { name }
}
