//! What the host can say about a spreadsheet: what each column holds, which way round its dates are, and what its statuses mean.

use base::text::{count, quoted};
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
            let label = typed(&event);
            let mut mapping = mapping.clone();
            mapping[place] = Column::all().find(|column| column.label() == label);
            mapping
        });
        let options = std::iter::once(None).chain(Column::all().map(Some)).map(|column| {
            html! { <option selected={column == chosen}>{ column.map_or("Not read", Column::label) }</option> }
        });
        Some(html! {
            <label class="field" key={place}>
                <span>{ sheet.heading(place) }{ " " }<small>{ quoted(example) }</small></span>
                <select {onchange}>{ for options }</select>
            </label>
        })
    };
    let pickers: Vec<_> = sheet.columns.iter().enumerate().filter_map(picker).collect();
    let summary = match &sheet.unread()[..] {
        [] => "Columns: all are read".into(),
        unread => format!("Columns: {} of {} not read", unread.len(), pickers.len()),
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
    let answers = [(DateOrder::DayFirst, day_first, "day"), (DateOrder::MonthFirst, month_first, "month")];
    let answers = answers.map(|(order, date, first)| {
        html! {
            <label class="tick">
                <input
                    type="radio"
                    name="date-order"
                    checked={chosen == Some(order)}
                    onchange={on_choose.reform(move |_| Some(order))}
                />
                { format!("{}: the {first} comes first", date.full()) }
            </label>
        }
    });
    html! {
        <fieldset>
            <legend>{ format!("Which date is {}, in {row}?", quoted(&written)) }</legend>
            <div class="actions">{ for answers }</div>
        </fieldset>
    }
}

/// One question for each word, however many rows have it.
pub fn statuses(unknown: &[UnknownStatus], on_answer: &Callback<(String, Meaning)>) -> Html {
    let question = |UnknownStatus { words, first, rows, answer }: &UnknownStatus| {
        let asked = words.clone();
        let onchange = on_answer.filter_reform(move |event: Event| {
            let (meaning, ..) = Meaning::ANSWERS.into_iter().find(|(.., label)| *label == typed(&event))?;
            Some((asked.clone(), meaning))
        });
        let options = Meaning::ANSWERS
            .map(|(meaning, _, label)| html! { <option selected={*answer == Some(meaning)}>{ label }</option> });
        html! {
            <label class="field" key={words.clone()}>
                <span>
                    { format!("What does the status {} mean? ", quoted(words)) }
                    <small>{ format!("{}, from {first}", count(*rows, "row", "rows")) }</small>
                </span>
                <select onchange={move |event| { onchange.emit(event); }}>
                    <option disabled=true selected={answer.is_none()}>{ "Please choose" }</option>{ for options }
                </select>
            </label>
        }
    };
    match unknown.len() {
        0 => Html::default(),
        1..=MOST_STATUSES => html! { <div class="column-pickers">{ for unknown.iter().map(question) }</div> },
        many => {
            html! { <p>{ format!("There are {many} statuses that are not known. Under Columns, check which column holds the status.") }</p> }
        }
    }
}
