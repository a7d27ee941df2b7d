//! What the host can say about a spreadsheet: what each column holds, and which way round its dates are.

use yew::prelude::*;

use crate::booking::rules::desk::{Column, DateOrder, Question, Sheet};
use crate::text::quoted;
use crate::ui::typed;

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
        unread => format!("Columns: {} of {} are not read", unread.len(), pickers.len()),
    };
    html! {
        <details open={is_open}>
            <summary>{ summary }</summary><div class="column-pickers">{ for pickers }</div>
        </details>
    }
}

/// Asked only where no row settles it. It stays once it is answered, so that the answer can be changed.
pub fn date_order(sheet: &Sheet, chosen: Option<DateOrder>, on_choose: &Callback<Option<DateOrder>>) -> Html {
    let Err(Question::DateOrder { line, written, day_first, month_first }) = sheet.settle(None) else {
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
            <legend>{ format!("Which date is {}, on line {line}?", quoted(&written)) }</legend>
            <div class="actions">{ for answers }</div>
        </fieldset>
    }
}
