//! The control for one setting, chosen by its kind, with its hint and its mistake.

mod figures;
mod moments;
mod suggestions;

use base::language::Phrase;
use base::t;
use base::time::{ClockTime, Date};
use restaurant::document::schema::{AREA, DAYS, SHIFT, Setting};
use restaurant::document::{Kind, Path};
use web::ui::{check_chip, typed};
use yew::prelude::*;

use super::editor::{Editor, field_id};
use super::pictures::PictureField;
use super::week;
use figures::Figures;
use moments::Moments;
use suggestions::Suggestions;

/// Lists elsewhere follow these, so they are taken when the field is left and not letter by letter.
const KEYS: [&str; 3] = ["id", "number", "code"];

struct Field {
    id: String,
    setting: &'static Setting,
    value: String,
    mistake: Option<String>,
    set: Callback<String>,
}

pub fn view(editor: &Editor, path: &Path, name: &str) -> Html {
    let Some(setting) = path.part().setting(name) else { return Html::default() };
    with_setter(editor, path, name, field_id(path, name), editor.setter(path, setting.name))
}

/// For a setting that takes more than its value to set.
pub fn with_setter(editor: &Editor, path: &Path, name: &str, id: String, set: Callback<String>) -> Html {
    let Some(setting) = path.part().setting(name) else { return Html::default() };
    let field = Field { id, setting, value: editor.get(path, name), mistake: editor.mistake(path, Some(name)), set };
    match setting.kind {
        Kind::Flag(usual) => field.flag(usual),
        Kind::Choice(options) => field.choice(options.iter().map(|&(word, name)| (word.into(), name.text().into()))),
        Kind::Weekday => field.choice(week::days().map(|(day, date)| (DAYS[day].into(), date.weekday_name()))),
        Kind::Area => {
            let areas = editor.document().all(&AREA);
            field.choice(areas.iter().map(|area| (editor.get(area, "id"), editor.get(area, "name"))))
        }
        Kind::Room => {
            let areas = editor.document().all(&AREA);
            let rooms = areas.iter().filter(|area| editor.get(area, "kind") != "outside");
            let rooms = rooms.map(|area| (editor.get(area, "id"), editor.get(area, "name")));
            field.choice([(String::new(), t!(context = "an answer", "No").into())].into_iter().chain(rooms))
        }
        Kind::Weekdays => {
            field.several(week::days().map(|(day, date)| (DAYS[day].into(), date.short_weekday())).collect())
        }
        Kind::Shifts => {
            let shifts = editor.document().all(&SHIFT);
            field.several(
                shifts
                    .iter()
                    .map(|shift| (editor.get(shift, "id").to_lowercase(), editor.get(shift, "name")))
                    .collect(),
            )
        }
        kind @ (Kind::Dates | Kind::Times) => {
            field.group(html! { <Moments {kind} value={field.value.clone()} set={&field.set} /> })
        }
        Kind::Photo(_) | Kind::Logo => {
            field.group(html! { <PictureField editor={editor.clone()} path={path.clone()} {setting} /> })
        }
        Kind::Sizes => Html::default(),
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
            Kind::Money | Kind::Percent | Kind::Decimal | Kind::Tables => ("text", None, "field short"),
            Kind::Colour => ("text", None, "field colour"),
            Kind::Paragraph => ("text", None, "field long"),
            Kind::Markdown => ("text", None, "field long tall"),
            _ => ("text", None, "field"),
        };
        let is_key = KEYS.contains(&setting.name);
        let oninput = (!is_key).then(|| self.set.reform(|event: InputEvent| typed(&event)));
        let onchange = is_key.then(|| self.set.reform(|event: Event| typed(&event)));
        let is_invalid = self.mistake.is_some().then_some("true");
        let list = matches!(setting.kind, Kind::Zone | Kind::Language).then(|| format!("{id}-suggestions"));
        html! {
            <div {class}>
                <label for={id.clone()}>{ setting.label.text() }</label>
                if matches!(setting.kind, Kind::Paragraph | Kind::Markdown) {
                    <textarea
                        id={id.clone()}
                        value={value.clone()}
                        {oninput}
                        aria-invalid={is_invalid}
                        aria-describedby={self.notes_id()}
                    />
                } else if matches!(setting.kind, Kind::Money | Kind::Percent | Kind::Decimal) {
                    <Figures
                        id={id.clone()}
                        kind={setting.kind}
                        value={value.clone()}
                        set={&self.set}
                        {is_invalid}
                        notes_id={self.notes_id()}
                    />
                } else {
                    <input
                        id={id.clone()}
                        type={kind}
                        {inputmode}
                        list={list.clone()}
                        autocomplete="off"
                        value={value.clone()}
                        {oninput}
                        {onchange}
                        aria-invalid={is_invalid}
                        aria-describedby={self.notes_id()}
                    />
                }
                if setting.kind == Kind::Colour {
                    <input type="color" aria-label={if setting.name == "accent" { t!("Pick the second colour") } else { t!("Pick the main colour") }}
                        value={if value.len() == 7 { value.clone() } else { "#17382d".into() }}
                        oninput={self.set.reform(|event: InputEvent| typed(&event))} />
                }
                if let Some(id) = list {
                    <Suggestions {id} kind={setting.kind} />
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
                    { self.setting.label.text() }
                </label>
                { self.notes() }
            </div>
        }
    }

    fn choice(&self, options: impl Iterator<Item = (String, String)>) -> Html {
        let radio = |(index, (word, name)): (usize, (String, String))| {
            let checked = self.value == word || (index == 0 && self.value.is_empty() && self.mistake.is_none());
            let onchange = self.set.reform(move |_| word.clone());
            html! {
                <label class="choice"><input type="radio" name={self.id.clone()} {checked} {onchange} />{ name }</label>
            }
        };
        self.group(options.enumerate().map(radio).collect())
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
                <legend>{ self.setting.label.text() }</legend>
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
                { self.setting.hint.map(Phrase::text) }
            </small>
        }
    }
}
