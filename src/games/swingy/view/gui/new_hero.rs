//! The form for a new hero. Choosing a class fills in a name, so nobody has to type.

use web::platform::page;
use web::ui::{Icon, typed};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::cards::stats;
use super::pictures::portrait;
use crate::controller::Command;
use crate::rules::{Class, Field, Level, Mistake, Named, NewHero};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub draft: NewHero,
    pub mistakes: Vec<Mistake>,
    pub spare_name: &'static str,
    pub send: Callback<Command>,
}

#[component]
pub fn NewHeroForm(Props { draft, mistakes, spare_name, send }: &Props) -> Html {
    // The controller's copy arrives a moment after each key, too late to drive the field.
    let form = use_state(|| draft.clone());
    use_effect_with((), |()| page::focus(".new-hero h2"));
    let edit = {
        let form = form.setter();
        let send = send.clone();
        Callback::from(move |next: NewHero| {
            form.set(next.clone());
            send.emit(Command::Draft(next));
        })
    };
    let choice = |&class: &Class| {
        let name = if form.name.is_empty() { (*spare_name).into() } else { form.name.clone() };
        let onchange = edit.reform(move |_| NewHero { name: name.clone(), class: class.name().into() });
        html! {
            <label class="choice">
                <input type="radio" name="class" checked={Class::named(&form.class) == Some(class)} {onchange} />
                { portrait(class) }<strong>{ class.title() }</strong>{ " " }
                { stats(class.stats(Level(1))) }<small>{ class.talent() }</small>
            </label>
        }
    };
    let class = form.class.clone();
    let filled = (*form).clone();
    let oninput = edit.reform(move |event: InputEvent| NewHero { name: typed(&event), class: class.clone() });
    let onsubmit = send.reform(move |event: SubmitEvent| {
        event.prevent_default();
        Command::Create(filled.clone())
    });
    // A name that was filled in gives way to the first letter typed.
    let is_spare = form.name == *spare_name;
    let onfocus = move |event: FocusEvent| {
        if is_spare {
            event.target_unchecked_into::<HtmlInputElement>().select();
        }
    };
    let advice = |field| mistakes.iter().find(|mistake| mistake.field == field).map(|mistake| mistake.advice.clone());
    let about_name = advice(Field::Name);
    let about_class = advice(Field::Class);
    html! {
        <form class="new-hero stack" {onsubmit}>
            <h2 tabindex="-1">{ "Who will you be?" }</h2>
            <fieldset role="radiogroup" aria-label="Class" aria-describedby="class-advice"
                aria-invalid={about_class.is_some().to_string()}>
                <div>{ for Class::ALL.iter().map(choice) }</div>
                <p id="class-advice" class="field-problem" role="alert">{ about_class.unwrap_or_default() }</p>
            </fieldset>
            <div class="field">
                <label for="hero-name">{ "Name" }</label>
                <input id="hero-name" value={form.name.clone()} autocomplete="off" {oninput} {onfocus}
                    aria-describedby="name-advice" aria-invalid={about_name.is_some().to_string()} />
                <p id="name-advice" class="field-problem" role="alert">{ about_name.unwrap_or_default() }</p>
            </div>
            <button class="button primary big">{ Icon::TICK.view() }{ "Create hero" }</button>
        </form>
    }
}
