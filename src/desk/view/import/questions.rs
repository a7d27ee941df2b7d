//! What the host can say about a spreadsheet: what each column holds, which way round its dates are, and what its statuses mean.

use base::t;
use base::text::quoted;
use exchange::import::{Column, DateOrder, Meaning, Question, Sheet, UnknownStatus};
use web::ui::typed;
use yew::prelude::*;

/// More unknown statuses than these mean that the column holds something else.
const MOST_STATUSES: usize = 40;

/// A list for each column that holds anything. `on_change` is given the whole new mapping.
pub fn columns(sheet: &Sheet, is_open: bool, on_change: &Callback<Vec<Option<Column>>>) -> Html {
    let picker = |(place, &chosen): (usize, &Option<Column>)| {
        let example = sheet.example(place)?;
        let mapping = sheet.columns.clone();
        let onchange = on_change.reform(move |event: Event| {
            let mut mapping = mapping.clone();
            mapping[place] = typed(&event).parse().ok().and_then(|index| Column::all().nth(index));
            mapping
        });
        let options = Column::all().enumerate().map(|(index, column)| {
            html! { <option value={index.to_string()} selected={Some(column) == chosen}>{ column.label() }</option> }
        });
        Some(html! {
            <label class="field" key={place}>
                <span>{ sheet.heading(place) }{ " " }<small>{ quoted(example) }</small></span>
                <select {onchange}>
                    <option value="none" selected={chosen.is_none()}>
                        { t!(context = "a spreadsheet's column", "Not read") }
                    </option>
                    { for options }
                </select>
            </label>
        })
    };
    let pickers: Vec<_> = sheet.columns.iter().enumerate().filter_map(picker).collect();
    let summary = match &sheet.unread()[..] {
        [] => t!("Columns: all are read").into(),
        unread => t!(
            "Columns: {count} of {all} not read" | "Columns: {count} of {all} not read",
            count = unread.len(),
            all = pickers.len()
        ),
    };
    html! {
        <details open={is_open}>
            <summary>{ summary }</summary><div class="column-pickers">{ for pickers }</div>
        </details>
    }
}

/// Asked only where no row settles it. It stays once it is answered, so that the answer can be changed.
pub fn date_order(sheet: &Sheet, chosen: Option<DateOrder>, on_choose: &Callback<Option<DateOrder>>) -> Html {
    let Err(Question::DateOrder { row, written, day_first, month_first }) = sheet.settle(None) else {
        return Html::default();
    };
    let answers = [
        (DateOrder::DayFirst, t!("{date}: the day comes first", date = day_first.full())),
        (DateOrder::MonthFirst, t!("{date}: the month comes first", date = month_first.full())),
    ];
    let answers = answers.map(|(order, words)| {
        html! {
            <label class="tick">
                <input
                    type="radio"
                    name="date-order"
                    checked={chosen == Some(order)}
                    onchange={on_choose.reform(move |_| Some(order))}
                />
                { words }
            </label>
        }
    });
    html! {
        <fieldset>
            <legend>
                { t!("Which date is {written}, in {row}?", written = quoted(&written), row = row.to_string()) }
            </legend>
            <div class="actions">{ for answers }</div>
        </fieldset>
    }
}

/// One question for each word, however many rows have it.
pub fn statuses(unknown: &[UnknownStatus], on_answer: &Callback<(String, Meaning)>) -> Html {
    let question = |UnknownStatus { words, first, rows, answer }: &UnknownStatus| {
        let asked = words.clone();
        let onchange = on_answer.filter_reform(move |event: Event| {
            let (meaning, ..) = Meaning::ANSWERS.into_iter().find(|(_, word, _)| *word == typed(&event))?;
            Some((asked.clone(), meaning))
        });
        let options = Meaning::ANSWERS.map(|(meaning, word, label)| {
            html! { <option value={word} selected={*answer == Some(meaning)}>{ label.text() }</option> }
        });
        html! {
            <label class="field" key={words.clone()}>
                <span>
                    { t!("What does the status {status} mean?", status = quoted(words)) }
                    <br />
                    <small>
                        { t!("{count} row, from {row}" | "{count} rows, from {row}", count = *rows, row = first.to_string()) }
                    </small>
                </span>
                <select onchange={move |event| { onchange.emit(event); }}>
                    <option disabled=true selected={answer.is_none()}>{ t!("Please choose") }</option>{ for options }
                </select>
            </label>
        }
    };
    match unknown.len() {
        0 => Html::default(),
        1..=MOST_STATUSES => html! { <div class="column-pickers statuses">{ for unknown.iter().map(question) }</div> },
        count => {
            let words = t!(
                "There is {count} status that is not known. Under Columns, check which column holds the status."
                    | "There are {count} statuses that are not known. Under Columns, check which column holds the status.",
                count,
            );
            html! { <p>{ words }</p> }
        }
    }
}
