//! The control for one setting, chosen by its kind, with its hint and its mistake.

use base::time::{ClockTime, Date};
use restaurant::document::schema::{DAYS, SHIFT, Setting};
use restaurant::document::{Kind, Path};
use wasm_bindgen::prelude::*;
use web::ui::{Icon, check_chip, typed, value_of};
use yew::prelude::*;

use super::editor::{Editor, field_id};
use super::pictures::PictureField;

/// Lists elsewhere follow these, so they are taken when the field is left and not letter by letter.
const KEYS: [&str; 2] = ["id", "number"];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl, js_name = supportedValuesOf, catch)]
    fn supported_values_of(kind: &str) -> Result<Vec<String>, JsValue>;
}

struct Field {
    id: String,
    setting: &'static Setting,
    value: String,
    mistake: Option<String>,
    set: Callback<String>,
}

pub fn view(editor: &Editor, path: &Path, name: &str) -> Html {
    let Some(setting) = path.part().setting(name) else { return Html::default() };
    let field = Field {
        id: field_id(path, name),
        setting,
        value: editor.get(path, name),
        mistake: editor.mistake(path, Some(name)),
        set: editor.setter(path, setting.name),
    };
    match setting.kind {
        Kind::Flag(usual) => field.flag(usual),
        Kind::Choice(options) => field.choice(options),
        Kind::Weekdays => field.several(DAYS.iter().map(|(day, name)| (day.to_string(), name[..3].into())).collect()),
        Kind::Shifts => {
            let shifts = editor.document().all(&SHIFT);
            field.several(
                shifts
                    .iter()
                    .map(|shift| (editor.get(shift, "id").to_lowercase(), editor.get(shift, "name")))
                    .collect(),
            )
        }
        Kind::Dates => field.group(html! { <Dates value={field.value.clone()} set={&field.set} /> }),
        Kind::Photo(_) | Kind::Logo => field.group(
            html! { <PictureField editor={editor.clone()} {setting} address={field.value.clone()} set={&field.set} /> },
        ),
        _ => field.text(),
    }
}

impl Field {
    fn text(&self) -> Html {
        let Self { id, setting, value, .. } = self;
        // A picker would show a wrong value as none.
        let picks = |is_valid: bool, picker| if is_valid || value.is_empty() { picker } else { "text" };
        let (kind, inputmode, class) = match setting.kind {
            Kind::Time => (picks(value.parse::<ClockTime>().is_ok(), "time"), None, "field short"),
            Kind::Date => (picks(value.parse::<Date>().is_ok(), "date"), None, "field short"),
            Kind::Number => ("text", Some("numeric"), "field short"),
            Kind::Money | Kind::Percent => ("text", Some("decimal"), "field short"),
            Kind::Decimal | Kind::Tables => ("text", None, "field short"),
            Kind::Colour => ("text", None, "field colour"),
            Kind::Paragraph => ("text", None, "field long"),
            _ => ("text", None, "field"),
        };
        let is_key = KEYS.contains(&setting.name);
        let oninput = (!is_key).then(|| self.set.reform(|event: InputEvent| typed(&event)));
        let onchange = is_key.then(|| self.set.reform(|event: Event| typed(&event)));
        let is_invalid = self.mistake.is_some().then_some("true");
        let zones = (setting.kind == Kind::Zone).then_some("zones");
        html! {
            <div {class}>
                <label for={id.clone()}>{ setting.label }</label>
                if setting.kind == Kind::Paragraph {
                    <textarea
                        id={id.clone()}
                        value={value.clone()}
                        {oninput}
                        aria-invalid={is_invalid}
                        aria-describedby={self.notes_id()}
                    />
                } else {
                    <input
                        id={id.clone()}
                        type={kind}
                        {inputmode}
                        list={zones}
                        autocomplete="off"
                        value={value.clone()}
                        {oninput}
                        {onchange}
                        aria-invalid={is_invalid}
                        aria-describedby={self.notes_id()}
                    />
                }
                if setting.kind == Kind::Colour {
                    <input type="color" aria-label={format!("Pick the {}", setting.label.to_lowercase())}
                        value={if value.len() == 7 { value.clone() } else { "#17382d".into() }}
                        oninput={self.set.reform(|event: InputEvent| typed(&event))} />
                }
                if zones.is_some() {
                    <Zones />
                }
                { self.notes() }
            </div>
        }
    }

    fn flag(&self, usual: bool) -> Html {
        let checked = self.value.parse().unwrap_or(usual);
        let onchange = self.set.reform(move |_| if checked == usual { (!usual).to_string() } else { String::new() });
        html! {
            <div class="long">
                <label class="tick">
                    <input
                        id={self.id.clone()}
                        type="checkbox"
                        {checked}
                        {onchange}
                        aria-describedby={self.notes_id()}
                    />
                    { self.setting.label }
                </label>
                { self.notes() }
            </div>
        }
    }

    fn choice(&self, options: &'static [(&'static str, &'static str)]) -> Html {
        let radio = |(index, &(word, name)): (usize, &(&'static str, &'static str))| {
            let checked = self.value == word || (index == 0 && self.value.is_empty() && self.mistake.is_none());
            let onchange = self.set.reform(move |_| word.into());
            html! {
                <label class="choice"><input type="radio" name={self.id.clone()} {checked} {onchange} />{ name }</label>
            }
        };
        self.group(options.iter().enumerate().map(radio).collect())
    }

    /// An item that is not on offer, such as a shift that has gone, is shown too, so that it can be unticked.
    fn several(&self, mut offered: Vec<(String, String)>) -> Html {
        let chosen: Vec<_> = Kind::items(&self.value).map(String::from).collect();
        for item in &chosen {
            if !offered.iter().any(|(word, _)| word == item) {
                offered.push((item.clone(), item.clone()));
            }
        }
        let chip = |(word, name): &(String, String)| {
            let after = offered.iter().map(|(other, _)| other.as_str());
            let after = after
                .filter(|other| chosen.iter().any(|item| item == other) != (other == word))
                .collect::<Vec<_>>()
                .join(" ");
            check_chip(name.clone(), chosen.contains(word), self.set.reform(move |_| after.clone()))
        };
        if offered.is_empty() { Html::default() } else { self.group(offered.iter().map(chip).collect()) }
    }

    fn group(&self, content: Html) -> Html {
        html! {
            <fieldset id={self.id.clone()} class="long" tabindex="-1" aria-describedby={self.notes_id()}>
                <legend>{ self.setting.label }</legend>
                <div class="actions">{ content }</div>
                { self.notes() }
            </fieldset>
        }
    }

    fn notes_id(&self) -> String {
        format!("{}-notes", self.id)
    }

    fn notes(&self) -> Html {
        html! {
            <small id={self.notes_id()} class="notes">
                if let Some(words) = &self.mistake {
                    <strong class="field-problem">{ words }{ " " }</strong>
                }
                { self.setting.hint }
            </small>
        }
    }
}

/// The zones that this browser knows, as suggestions.
#[component]
fn Zones() -> Html {
    let names = supported_values_of("timeZone").unwrap_or_default();
    html! { <datalist id="zones">{ for names.into_iter().map(|value| html! { <option {value} /> }) }</datalist> }
}

#[derive(Properties, PartialEq)]
struct DatesProps {
    value: String,
    set: Callback<String>,
}

#[component]
fn Dates(DatesProps { value, set }: &DatesProps) -> Html {
    let picker = use_node_ref();
    let chip = |item: &str| {
        let rest = Kind::items(value).filter(|other| *other != item).collect::<Vec<_>>().join(" ");
        let words = item.parse().map_or(item.into(), Date::full);
        html! {
            <button class="button" aria-label={format!("Remove {words}")} onclick={set.reform(move |_| rest.clone())}>
                { words.clone() }{ Icon::CLOSE.view() }
            </button>
        }
    };
    let onsubmit = {
        let value = value.clone();
        let picker = picker.clone();
        set.reform(move |event: SubmitEvent| {
            event.prevent_default();
            let mut dates: Vec<_> = Kind::items(&value).map(String::from).chain([value_of(&picker)]).collect();
            dates.sort();
            dates.dedup();
            dates.join(" ")
        })
    };
    html! {
        <>
            { for Kind::items(value).map(chip) }
            <form class="actions" {onsubmit}>
                <div class="field">
                    <input ref={picker} type="date" aria-label="Date to add" max="9999-12-31" required=true />
                </div>
                <button class="button">{ "Add date" }</button>
            </form>
        </>
    }
}
