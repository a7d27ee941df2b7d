//! What importing a spreadsheet will do, worked out again after each answer.

use base::language::{number, or_list};
use base::t;
use booking::Booking;
use booking::store::{HostStore, Query};
use exchange::import::{Import, Meaning, Question, Remark, RowOutcome};
use web::platform::{clock, files};
use web::ui::{Loading, Shared, Tone, fact, notice, setter, use_loaded, waiting};
use wording::prelude::*;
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
        None => waiting(t!("Comparing it with the book…")),
        Some(Err(error)) => notice(Tone::Trouble, error.in_words()),
        Some(Ok((Ok(_), _))) if !is_answered => {
            notice(Tone::Info, t!("Say above what each status means, to see what will be imported."))
        }
        Some(Ok((Ok(import), keep_days))) => outcome(import, *keep_days),
        Some(Ok((Err(Question::Columns(missing)), _))) => {
            let columns = or_list(&missing.iter().map(|column| column.label().into()).collect::<Vec<_>>());
            notice(
                Tone::Info,
                t!("So far there is no column for {columns}. Say above what each column holds.", columns),
            )
        }
        Some(Ok((Err(Question::DateOrder { .. }), _))) => Html::default(),
    };
    let import = compared.and_then(|compared| compared.as_ref().ok()?.0.as_ref().ok());
    let ready = import.filter(|import| is_answered && !import.archive.bookings.is_empty());
    html! {
        <>
            <h4>
                { t!("{file}: {count} row" | "{file}: {count} rows", count = sheet.row_count(), file = &chosen.name) }
            </h4>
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
                        { t!("Import {count} booking" | "Import {count} bookings", count = import.archive.bookings.len()) }
                    </button>
                }
                <button class="button" onclick={on_answer.reform(|_| None)}>
                    { t!(context = "do not import or restore the file", "Leave it") }
                </button>
            </div>
        </>
    }
}

fn outcome(import: &Shared<Import>, keep_days: Option<u16>) -> Html {
    let old = keep_days.map(|days| (days, import.losing_names(days, clock::now()))).filter(|&(_, rows)| rows > 0);
    let old = old.map(|(days, rows)| {
        let age = t!("{count} day" | "{count} days", count = days);
        t!(
            "{count} row is more than {age} old. The book takes the names, numbers and notes out of those (KEEP_DAYS)."
                | "{count} rows are more than {age} old. The book takes the names, numbers and notes out of those \
                   (KEEP_DAYS).",
            count = rows,
            age,
        )
    });
    let having = |outcome| import.remarks.iter().filter(|remark| remark.outcome == outcome).count();
    let counts = [
        (t!("New to the book"), import.archive.bookings.len()),
        (t!("Of those, needing a table"), having(RowOutcome::NeedsTable)),
        (t!("Already in the book"), import.already_there),
        (t!(context = "rows of a spreadsheet", "Left out"), having(RowOutcome::LeftOut)),
    ];
    let all = import.clone();
    let save = move |_| {
        let lines: String = all.remarks.iter().map(|remark| format!("{remark}\r\n")).collect();
        files::download("import-remarks.txt", "text/plain", lines.as_bytes());
    };
    html! {
        <>
            <dl class="facts">{ for counts.map(|(name, rows)| fact(name, number(rows as f64, 0))) }</dl>
            if let Some(words) = old { { notice(Tone::Info, words) } }
            { examples(&import.archive.bookings) }
            { remarks(import, RowOutcome::LeftOut) }
            { remarks(import, RowOutcome::NeedsTable) }
            { remarks(import, RowOutcome::Noted) }
            if import.remarks.len() > merging::MOST_LISTED {
                <button class="button" onclick={save}>{ t!("Download every remark") }</button>
            }
        </>
    }
}

fn examples(bookings: &[Booking]) -> Html {
    let example = |booking: &Booking| {
        let when = format!("{}, {}", booking.sitting.date.full(), booking.sitting.time.shown());
        let facts = [when, booking.tables_in_words(), labels::state(booking).into(), booking.contact.dialable_phone()];
        let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
        html! { <li><strong>{ labels::party(booking) }</strong>{ " " }{ facts.join(" · ") }</li> }
    };
    html! {
        if !bookings.is_empty() {
            <ul class="examples" aria-label={t!("The first bookings")}>
                { for bookings.iter().take(EXAMPLES).map(example) }
                if let count @ 1.. = bookings.len().saturating_sub(EXAMPLES) {
                    <li>{ t!("And {count} other party." | "And {count} other parties.", count) }</li>
                }
            </ul>
        }
    }
}

pub fn remarks(import: &Import, outcome: RowOutcome) -> Html {
    let (tone, words) = match outcome {
        RowOutcome::LeftOut => {
            (Tone::Trouble, t!("These rows are left out. Mend them and import the file again, which adds only them:"))
        }
        RowOutcome::NeedsTable => {
            (Tone::Info, t!("These are kept without a table, and flagged on their days for you to move or cancel:"))
        }
        RowOutcome::Noted => (Tone::Info, t!("Worth a look:")),
    };
    let line = |Remark { row, words, .. }: &Remark| t!("{row}: {remark}.", row = row.title(), remark = words);
    let lines: Vec<_> = import.remarks.iter().filter(|remark| remark.outcome == outcome).map(line).collect();
    merging::listed(tone, words, &lines)
}
