//! The few questions that make a new restaurant.

use base::language::{Lang, Locale};
use base::t;
use base::time::Date;
use js_sys::{Array, Intl, Object, Reflect};
use restaurant::document::Files;
use web::platform::language;
use web::ui::{check_chip, language_options, typed, use_task};
use yew::prelude::*;

use super::{locale, week};
use crate::rules::{Answers, TABLE_SIZES, Work};

const MOST_OF_A_SIZE: u32 = 60;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_work: Callback<Work>,
    pub served: Option<api::wire::site::Keeping>,
}

#[component]
pub fn Questions(Props { on_work, served }: &Props) -> Html {
    let answers = use_state(|| Answers { served: *served, ..first_guess() });
    let task = use_task();
    let text = |label: &'static str, kind: &'static str, place: fn(&mut Answers) -> &mut String| {
        let value = place(&mut Answers::clone(&answers)).clone();
        let oninput = changing(&answers, move |answers, event: InputEvent| *place(answers) = typed(&event));
        html! {
            <label class="field">{ label }<input type={kind} {value} {oninput} required={kind != "email"} /></label>
        }
    };
    let day = |(index, date): (usize, Date)| {
        check_chip(
            date.short_weekday(),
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
                { t!("Tables for {seats}", seats) }
                <input inputmode="numeric" placeholder="0" {value} oninput={changing(&answers, count)} />
            </label>
        }
    };
    let onsubmit = {
        let answers = Answers::clone(&answers);
        let on_work = on_work.clone();
        let task = task.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            task.run(make(answers.clone(), on_work.clone()));
        }
    };
    let lang = answers.lang.clone().unwrap_or_else(Lang::english);
    let on_language = changing(&answers, |answers, event: Event| answers.lang = typed(&event).parse().ok());
    html! {
        <form class="stack" {onsubmit}>
            <div class="fields">
                { text(t!("Restaurant name"), "text", |answers| &mut answers.name) }
                { text(t!("Street address"), "text", |answers| &mut answers.address) }
                { text(t!("Phone number"), "tel", |answers| &mut answers.phone) }
                { text(t!("Email for bookings"), "email", |answers| &mut answers.email) }
                { text(t!("Currency code, such as GBP"), "text", |answers| &mut answers.currency) }
                <label class="field">
                    { t!("Language that guests read") }
                    <select onchange={on_language}>{ language_options(&languages(), &lang) }</select>
                </label>
            </div>
            <fieldset>
                <legend>{ t!(context = "days of the week follow", "Open on") }</legend><div class="actions">{ for week::days().map(day) }</div>
            </fieldset>
            <fieldset>
                <legend>{ t!(context = "open for lunch or dinner", "For") }</legend>
                <div class="actions">
                    { check_chip(
                        t!("Lunch").into(),
                        answers.has_lunch,
                        changing(&answers, |answers, is_on| answers.has_lunch = is_on),
                    ) }
                    { check_chip(
                        t!("Dinner").into(),
                        answers.has_dinner,
                        changing(&answers, |answers, is_on| answers.has_dinner = is_on),
                    ) }
                </div>
            </fieldset>
            <div class="fields">{ for TABLE_SIZES.into_iter().enumerate().map(tables) }</div>
            { task.outcome() }
            <button class="button primary">{ t!("Make my restaurant") }</button>
        </form>
    }
}

async fn make(answers: Answers, on_work: Callback<Work>) -> Result<String, String> {
    if !answers.days.contains(&true) || !(answers.has_lunch || answers.has_dinner) || answers.tables == [0; 3] {
        return Err(t!("Please choose at least one day, one meal and one table.").into());
    }
    if let Some(lang) = &answers.lang {
        locale::fetch(lang).await?;
    }
    on_work.emit(Work { document: answers.document(language::loaded), opened: Files::default() });
    Ok(String::new())
}

/// The browser's language, with its region, and then the others that the site has words in.
fn languages() -> Vec<Lang> {
    let own: Option<Lang> = gloo::utils::window().navigator().language().and_then(|tag| tag.parse().ok());
    let mut others = language::translated();
    others.retain(|lang| own.as_ref().is_none_or(|own| !own.is_like(lang)));
    own.into_iter().chain(others).collect()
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

/// The owner is most likely in the restaurant's own zone, and writes in the studio's language. If that is English,
/// which it is until another is chosen, the browser's says more.
fn first_guess() -> Answers {
    let options = Intl::DateTimeFormat::new(&Array::new(), &Object::new()).resolved_options();
    let studio = Locale::current().lang().clone();
    Answers {
        zone: Reflect::get(&options, &"timeZone".into()).ok().and_then(|zone| zone.as_string()).unwrap_or_default(),
        lang: languages().into_iter().find(|lang| studio.is_like(&Lang::english()) || studio.is_like(lang)),
        days: [false, true, true, true, true, true, true],
        has_dinner: true,
        ..Answers::default()
    }
}
