//! The few questions that make a new restaurant.

use js_sys::{Array, Intl, Object, Reflect};
use restaurant::document::Files;
use restaurant::document::schema::DAYS;
use web::ui::{Tone, check_chip, notice, setter, typed};
use yew::prelude::*;

use crate::rules::{Answers, TABLE_SIZES, Work};

const MOST_OF_A_SIZE: u32 = 60;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_work: Callback<Work>,
}

#[component]
pub fn Questions(Props { on_work }: &Props) -> Html {
    let answers = use_state(first_guess);
    let is_lacking = use_state(|| false);
    let text = |label: &'static str, kind: &'static str, place: fn(&mut Answers) -> &mut String| {
        let value = place(&mut Answers::clone(&answers)).clone();
        let oninput = changing(&answers, move |answers, event: InputEvent| *place(answers) = typed(&event));
        html! {
            <label class="field">{ label }<input type={kind} {value} {oninput} required={kind != "email"} /></label>
        }
    };
    let day = |(index, (_, name)): (usize, &(&str, &str))| {
        check_chip(
            name[..3].into(),
            answers.days[index],
            changing(&answers, move |answers, is_open| answers.days[index] = is_open),
        )
    };
    let tables = |(index, seats): (usize, u32)| {
        let count = move |answers: &mut Answers, event: InputEvent| {
            answers.tables[index] = typed(&event).parse().unwrap_or(0).min(MOST_OF_A_SIZE);
        };
        let value =
            Some(answers.tables[index]).filter(|&count| count > 0).map(|count| count.to_string()).unwrap_or_default();
        html! {
            <label class="field short">
                { format!("Tables for {seats}") }
                <input inputmode="numeric" placeholder="0" {value} oninput={changing(&answers, count)} />
            </label>
        }
    };
    let onsubmit = {
        let answers = Answers::clone(&answers);
        let on_work = on_work.clone();
        setter(&is_lacking).reform(move |event: SubmitEvent| {
            event.prevent_default();
            let is_whole =
                answers.days.contains(&true) && (answers.has_lunch || answers.has_dinner) && answers.tables != [0; 3];
            if is_whole {
                on_work.emit(Work { document: answers.document(), opened: Files::default() });
            }
            !is_whole
        })
    };
    html! {
        <form class="stack" {onsubmit}>
            <div class="fields">
                { text("Restaurant name", "text", |answers| &mut answers.name) }
                { text("Street address", "text", |answers| &mut answers.address) }
                { text("Phone number", "tel", |answers| &mut answers.phone) }
                { text("Email for bookings", "email", |answers| &mut answers.email) }
                { text("Currency code, such as GBP", "text", |answers| &mut answers.currency) }
            </div>
            <fieldset>
                <legend>{ "Open on" }</legend><div class="actions">{ for DAYS.iter().enumerate().map(day) }</div>
            </fieldset>
            <fieldset>
                <legend>{ "For" }</legend>
                <div class="actions">
                    { check_chip(
                        "Lunch".into(),
                        answers.has_lunch,
                        changing(&answers, |answers, is_on| answers.has_lunch = is_on),
                    ) }
                    { check_chip(
                        "Dinner".into(),
                        answers.has_dinner,
                        changing(&answers, |answers, is_on| answers.has_dinner = is_on),
                    ) }
                </div>
            </fieldset>
            <div class="fields">{ for TABLE_SIZES.into_iter().enumerate().map(tables) }</div>
            if *is_lacking {
                { notice(Tone::Trouble, "Please choose at least one day, one meal and one table.") }
            }
            <button class="button primary">{ "Make my restaurant" }</button>
        </form>
    }
}

fn changing<Event>(
    answers: &UseStateHandle<Answers>,
    change: impl Fn(&mut Answers, Event) + 'static,
) -> Callback<Event> {
    let answers = answers.clone();
    Callback::from(move |event| {
        let mut changed = Answers::clone(&answers);
        change(&mut changed, event);
        answers.set(changed);
    })
}

/// The owner is most likely in the restaurant's own zone, and writes in the browser's language.
fn first_guess() -> Answers {
    let options = Intl::DateTimeFormat::new(&Array::new(), &Object::new()).resolved_options();
    Answers {
        zone: Reflect::get(&options, &"timeZone".into()).ok().and_then(|zone| zone.as_string()).unwrap_or_default(),
        lang: gloo::utils::window().navigator().language().unwrap_or_default(),
        days: [false, true, true, true, true, true, true],
        has_dinner: true,
        ..Answers::default()
    }
}
