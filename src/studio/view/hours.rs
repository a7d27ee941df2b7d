//! Hours: the week at a glance, its shifts, special dates and closed days.

use base::t;
use base::time::{ClockTime, Date};
use restaurant::document::Path;
use restaurant::document::schema::{CLOSED, HOURS, OPEN, SHIFT, SHIFT_DEPOSIT, SITTING};
use restaurant::{Hours, Opening};
use yew::prelude::*;

use super::editor::Editor;
use super::form::{
    Row, Values, add_button, all_fields, card, element_mistake, fields, grid, more, own_deposit, remove_button, rows,
};
use super::week;

const NEW_SHIFT: Values = &[("days", "tuesday wednesday thursday friday saturday"), ("from", "12:00"), ("to", "15:00")];
const NEW_SPECIAL: Values = &[("from", "18:00"), ("to", "23:00")];
const NEW_LENGTH: Values = &[("from-guests", "5"), ("minutes", "150")];
const NEW_OPENING: Values = &[("day", "monday"), ("from", "17:00"), ("to", "22:00")];
const SHIFT_EXTRAS: &[&str] = &["sitting-minutes", "every-minutes", "max-arrivals", "times", "id"];

const OPENING: Row = Row { name: |number| t!("day's hours {number}", number), remove: || t!("Remove day's hours") };
const CLOSURE: Row = Row { name: |number| t!("closed days {number}", number), remove: || t!("Remove closed days") };
const LENGTH: Row = Row {
    name: |number| t!("longer stay for large parties {number}", number),
    remove: || t!("Remove longer stay for large parties"),
};

pub fn view(editor: &Editor) -> Html {
    let hours = Path::restaurant().to(&HOURS);
    let document = editor.document();
    let (weekly, special): (Vec<_>, Vec<_>) =
        document.list(&hours, &SHIFT).into_iter().partition(|shift| !document.get(shift, "days").is_empty());
    let shifts = |paths: &[Path]| paths.iter().map(|path| shift(editor, path)).collect::<Html>();
    // A shift with neither days nor dates stays among the special ones, and offers both.
    html! {
        <>
            { card(t!("The week"), html! {
                <>
                    { element_mistake(editor, &hours) }
                    { editor.venue.as_ref().map(|venue| week(&venue.restaurant.hours)) }
                    { shifts(&weekly) }
                    { rows(editor, &hours, &OPEN, &OPENING) }
                    <div class="actions">
                        { add_button(editor, &hours, &SHIFT, t!("Add shift"), NEW_SHIFT) }
                        { add_button(editor, &hours, &OPEN, t!("Add one day's hours"), NEW_OPENING) }
                    </div>
                </>
            }) }
            { card(
                t!("Special dates"),
                html! { <>{ shifts(&special) }{ add_button(editor, &hours, &SHIFT, t!("Add special date"), NEW_SPECIAL) }</> },
            ) }
            { card(t!("Closed days"), html! {
                <>
                    { rows(editor, &hours, &CLOSED, &CLOSURE) }
                    { add_button(editor, &hours, &CLOSED, t!("Add closed days"), &[]) }
                </>
            }) }
            { card(t!("Sittings"), html! { <>{ grid(all_fields(editor, &hours)) }{ lengths(editor, &hours) }</> }) }
        </>
    }
}

fn shift(editor: &Editor, path: &Path) -> Html {
    let name = editor.get(path, "name");
    let when: &[&str] = match ["days", "dates"].map(|setting| editor.get(path, setting).is_empty()) {
        [false, true] => &["days"],
        [true, false] => &["dates"],
        _ => &["dates", "days"],
    };
    html! {
        <div class="part stack" role="group" aria-label={if name.is_empty() { t!("New shift").into() } else { name }}>
            { grid(
                html! {
                    <>{ fields(editor, path, &["name", "from", "to", "last-sitting"]) }{ fields(editor, path, when) }</>
                },
            ) }
            { element_mistake(editor, path) }
            { more(editor, path, t!("Lengths, pacing and fixed times"), SHIFT_EXTRAS, lengths(editor, path)) }
            { own_deposit(editor, &path.to(&SHIFT_DEPOSIT)) }
            { remove_button(editor, path, t!("Remove shift")) }
        </div>
    }
}

fn lengths(editor: &Editor, parent: &Path) -> Html {
    html! {
        <>
            { rows(editor, parent, &SITTING, &LENGTH) }
            { add_button(editor, parent, &SITTING, t!("Add longer stay for large parties"), NEW_LENGTH) }
        </>
    }
}

/// A bar for each opening, on one scale.
fn week(hours: &Hours) -> Html {
    let all = || hours.week.iter().flatten();
    let earliest = all().map(|opening| opening.from).min().unwrap_or(0);
    let span = all().map(|opening| opening.to - earliest).max().unwrap_or(1).max(1);
    let bar = |&Opening { from, to, .. }: &Opening| {
        let style = format!("left:{}%;width:{}%", (from - earliest) * 100 / span, (to - from) * 100 / span);
        let [from, to] = [from, to].map(|minutes| ClockTime::from_minutes(minutes).shown());
        html! { <span {style}>{ format!("{from}–{to}") }</span> }
    };
    let day = |(day, date): (usize, Date)| {
        let openings = &hours.week[day];
        html! {
            <div>
                <dt>{ date.short_weekday() }</dt>
                <dd>if openings.is_empty() { { t!("Closed") } } else { { for openings.iter().map(bar) } }</dd>
            </div>
        }
    };
    html! { <dl class="week-bars">{ for week::days().map(day) }</dl> }
}
