//! What importing a spreadsheet will do, worked out again after each answer.

use base::text::count;
use booking::Booking;
use booking::store::{HostStore, Query};
use exchange::import::{Import, Meaning, Question, Remark, RowOutcome};
use web::platform::{clock, files};
use web::ui::{Loading, Shared, Tone, fact, notice, setter, use_loaded, waiting};
use yew::prelude::*;

use super::chosen::Chosen;
use super::questions;
use crate::state::labels;
use crate::view::{Desk, merging};

/// So many bookings are shown, to check the columns by.
const EXAMPLES: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub chosen: Shared<Chosen>,
    /// Called with what to add, or with nothing if the host leaves it.
    pub on_answer: Callback<Option<Shared<Import>>>,
}

#[component]
pub fn Preview(Props { desk, chosen, on_answer }: &Props) -> Html {
    let columns = use_state(|| chosen.sheet.columns.clone());
    let order = use_state(|| None);
    let needs_mapping = use_memo((), |()| matches!(chosen.sheet.settle(None), Err(Question::Columns(_))));
    let answers = use_state(Vec::<(String, Meaning)>::new);
    let choices = ((*columns).clone(), *order, (*answers).clone());
    let reading = use_memo(choices.clone(), |(columns, _, answers)| {
        let mut sheet = chosen.sheet.clone();
        sheet.columns.clone_from(columns);
        answers.iter().for_each(|(words, meaning)| sheet.answer(words, *meaning));
        (sheet.unknown_statuses(), sheet)
    });
    let (own_desk, own_reading) = (desk.clone(), reading.clone());
    let compared = use_loaded(choices.clone(), move |choices| {
        let (choices, order) = (choices.clone(), choices.1);
        async move {
            let (Desk { book, venue, .. }, (_, sheet)) = (&own_desk, &*own_reading);
            let book = book.list(&Query::Related(sheet.related(order, venue))).await;
            (choices, book.map(|book| (sheet.import(order, venue, &book.bookings).map(Shared::new), book.keep_days)))
        }
    });
    let compared = match &*compared {
        Loading::Done((asked, compared)) if *asked == choices => Some(compared),
        _ => None,
    };
    let (statuses, sheet) = &*reading;
    let is_answered = statuses.iter().all(|status| status.answer.is_some());
    let on_status = {
        let earlier = (*answers).clone();
        setter(&answers).reform(move |answer| [&earlier[..], &[answer]].concat())
    };
    let outcome = match compared {
        None => waiting("Comparing it with the book…"),
        Some(Err(error)) => notice(Tone::Trouble, error.to_string()),
        Some(Ok((Ok(_), _))) if !is_answered => {
            notice(Tone::Info, "Say above what each status means, to see what will be imported.")
        }
        Some(Ok((Ok(import), keep_days))) => outcome(import, *keep_days),
        Some(Ok((Err(question @ Question::Columns(_)), _))) => {
            notice(Tone::Info, format!("So far {question}. Say above what each column holds."))
        }
        Some(Ok((Err(Question::DateOrder { .. }), _))) => Html::default(),
    };
    let import = compared.and_then(|compared| compared.as_ref().ok()?.0.as_ref().ok());
    let ready = import.filter(|import| is_answered && !import.archive.bookings.is_empty());
    html! {
        <>
            <h4>{ format!("{}: {}", chosen.name, count(sheet.row_count(), "row", "rows")) }</h4>
            { questions::columns(sheet, *needs_mapping, &setter(&columns)) }
            { sheet.cautions().into_iter().map(|words| notice(Tone::Info, words + ".")).collect::<Html>() }
            { questions::date_order(sheet, *order, &setter(&order)) }
            { questions::statuses(statuses, &on_status) }
            { outcome }
            <div class="actions">
                if let Some(import) = ready.cloned() {
                    <button
                        class="button primary"
                        onclick={on_answer.reform({ let import = import.clone(); move |_| Some(import.clone()) })}
                    >
                        { format!("Import {}", count(import.archive.bookings.len(), "booking", "bookings")) }
                    </button>
                }
                <button class="button" onclick={on_answer.reform(|_| None)}>{ "Leave it" }</button>
            </div>
        </>
    }
}

fn outcome(import: &Shared<Import>, keep_days: Option<u16>) -> Html {
    let old = keep_days.map(|days| (days, import.losing_names(days, clock::now()))).filter(|&(_, rows)| rows > 0);
    let old = old.map(|(days, rows)| {
        let rows = count(rows, "row is", "rows are");
        format!(
            "{rows} more than {days} days old. The book takes the names, numbers and notes out of those (KEEP_DAYS)."
        )
    });
    let having = |outcome| import.remarks.iter().filter(|remark| remark.outcome == outcome).count();
    let counts = [
        ("New to the book", import.archive.bookings.len()),
        ("Of those, needing a table", having(RowOutcome::NeedsTable)),
        ("Already in the book", import.already_there),
        ("Left out", having(RowOutcome::LeftOut)),
    ];
    let all = import.clone();
    let save = move |_| {
        let lines: String = all.remarks.iter().map(|remark| format!("{remark}\r\n")).collect();
        files::download("import-remarks.txt", "text/plain", lines.as_bytes());
    };
    html! {
        <>
            <dl class="facts">{ for counts.map(|(name, number)| fact(name, number.to_string())) }</dl>
            if let Some(words) = old { { notice(Tone::Info, words) } }
            { examples(&import.archive.bookings) }
            { remarks(import, RowOutcome::LeftOut) }
            { remarks(import, RowOutcome::NeedsTable) }
            { remarks(import, RowOutcome::Noted) }
            if import.remarks.len() > merging::MOST_LISTED {
                <button class="button" onclick={save}>{ "Download every remark" }</button>
            }
        </>
    }
}

fn examples(bookings: &[Booking]) -> Html {
    let example = |booking: &Booking| {
        let when = format!("{}, {}", booking.sitting.date.full(), booking.sitting.time);
        let facts = [when, booking.tables_in_words(), labels::state(booking).into(), booking.contact.dialable_phone()];
        let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
        html! { <li><strong>{ labels::party(booking) }</strong>{ " " }{ facts.join(" · ") }</li> }
    };
    html! {
        if !bookings.is_empty() {
            <ul class="examples" aria-label="The first bookings">
                { for bookings.iter().take(EXAMPLES).map(example) }
            </ul>
        }
    }
}

pub fn remarks(import: &Import, outcome: RowOutcome) -> Html {
    let (tone, words) = match outcome {
        RowOutcome::LeftOut => {
            (Tone::Trouble, "These rows are left out. Mend them and import the file again, which adds only them:")
        }
        RowOutcome::NeedsTable => {
            (Tone::Info, "These are kept without a table, and flagged on their days for you to move or cancel:")
        }
        RowOutcome::Noted => (Tone::Info, "Worth a look:"),
    };
    let line = |Remark { row, words, .. }: &Remark| format!("{}: {words}.", row.to_string().replacen('r', "R", 1));
    let lines: Vec<_> = import.remarks.iter().filter(|remark| remark.outcome == outcome).map(line).collect();
    merging::listed(tone, words, &lines)
}
