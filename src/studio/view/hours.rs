//! Hours: the week at a glance, its shifts, special dates and closed days.

use base::time::ClockTime;
use restaurant::document::Path;
use restaurant::document::schema::{CLOSED, DAYS, HOURS, OPEN, SHIFT, SITTING};
use restaurant::{Hours, Opening};
use yew::prelude::*;

use super::editor::Editor;
use super::form::{
    Values, add_button, all_fields, card, element_mistake, fields, grid, more, remove_button, row, rows,
};

const NEW_SHIFT: Values = &[("days", "tuesday wednesday thursday friday saturday"), ("from", "12:00"), ("to", "15:00")];
const NEW_SPECIAL: Values = &[("from", "18:00"), ("to", "23:00")];
const NEW_LENGTH: Values = &[("from-guests", "5"), ("minutes", "150")];
const NEW_OPENING: Values = &[("day", "monday"), ("from", "17:00"), ("to", "22:00")];
const SHIFT_EXTRAS: &[&str] = &["sitting-minutes", "every-minutes", "max-arrivals", "times", "id"];

pub fn view(editor: &Editor) -> Html {
    let hours = Path::restaurant().to(&HOURS);
    let document = editor.document();
    let (weekly, special): (Vec<_>, Vec<_>) =
        document.list(&hours, &SHIFT).into_iter().partition(|shift| !document.get(shift, "days").is_empty());
    let shifts = |paths: &[Path]| paths.iter().map(|path| shift(editor, path)).collect::<Html>();
    // A shift with neither days nor dates stays among the special ones, and offers both.
    html! {
        <>
            { card("The week", html! {
                <>
                    { element_mistake(editor, &hours) }
                    { editor.venue.as_ref().map(|venue| week(&venue.restaurant.hours)) }
                    { shifts(&weekly) }
                    { plain_hours(editor, &hours) }
                    <div class="actions">
                        { add_button(editor, &hours, &SHIFT, "shift", NEW_SHIFT) }
                        { add_button(editor, &hours, &OPEN, "one day's hours", NEW_OPENING) }
                    </div>
                </>
            }) }
            { card(
                "Special dates",
                html! { <>{ shifts(&special) }{ add_button(editor, &hours, &SHIFT, "special date", NEW_SPECIAL) }</> },
            ) }
            { card("Closed days", rows(editor, &hours, &CLOSED, "closed days", &[])) }
            { card("Sittings", html! { <>{ grid(all_fields(editor, &hours)) }{ lengths(editor, &hours) }</> }) }
        </>
    }
}

fn plain_hours(editor: &Editor, hours: &Path) -> Html {
    editor
        .document()
        .list(hours, &OPEN)
        .iter()
        .map(|open| row(editor, open, "day's hours", all_fields(editor, open)))
        .collect()
}

fn shift(editor: &Editor, path: &Path) -> Html {
    let name = editor.get(path, "name");
    let when: &[&str] = match ["days", "dates"].map(|setting| editor.get(path, setting).is_empty()) {
        [false, true] => &["days"],
        [true, false] => &["dates"],
        _ => &["dates", "days"],
    };
    html! {
        <div class="part stack" role="group" aria-label={if name.is_empty() { "New shift".into() } else { name }}>
            { grid(
                html! {
                    <>{ fields(editor, path, &["name", "from", "to", "last-sitting"]) }{ fields(editor, path, when) }</>
                },
            ) }
            { element_mistake(editor, path) }
            { more(editor, path, "Lengths, pacing and fixed times", SHIFT_EXTRAS, lengths(editor, path)) }
            { remove_button(editor, path, "shift") }
        </div>
    }
}

fn lengths(editor: &Editor, parent: &Path) -> Html {
    rows(editor, parent, &SITTING, "longer stay for large parties", NEW_LENGTH)
}

/// A bar for each opening, on one scale.
fn week(hours: &Hours) -> Html {
    let all = || hours.week.iter().flatten();
    let earliest = all().map(|opening| opening.from).min().unwrap_or(0);
    let span = all().map(|opening| opening.to - earliest).max().unwrap_or(1).max(1);
    let bar = |&Opening { from, to, .. }: &Opening| {
        let style = format!("left:{}%;width:{}%", (from - earliest) * 100 / span, (to - from) * 100 / span);
        html! { <span {style}>{ format!("{}–{}", ClockTime::from_minutes(from), ClockTime::from_minutes(to)) }</span> }
    };
    let day = |((_, name), openings): (&(&str, &'static str), &Vec<Opening>)| {
        html! {
            <div>
                <dt>{ &name[..3] }</dt>
                <dd>if openings.is_empty() { { "Closed" } } else { { for openings.iter().map(bar) } }</dd>
            </div>
        }
    };
    html! { <dl class="week">{ for DAYS.iter().zip(&hours.week).map(day) }</dl> }
}
