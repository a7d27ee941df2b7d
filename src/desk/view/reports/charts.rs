//! A report's charts. Each is a list that reads as words, and each shift has a pattern as well as a colour.

use base::language::first_weekday;
use base::t;
use base::time::Date;
use booking::Source;
use booking::board::ShiftName;
use booking::report::{Report, Share, Tally};
use wording::prelude::*;
use yew::prelude::*;

use super::numbers::whole;

/// The style sheet has so many.
const PATTERNS: usize = 4;

/// One day of a chart.
struct Stack {
    date: Date,
    /// Its height in each pattern, from the bottom up.
    parts: Vec<u64>,
    /// What stands on top of it.
    figure: String,
    /// What a screen reader says, and a pointer shows.
    words: String,
}

pub fn covers(report: &Report) -> Html {
    let shifts = report.shifts();
    let stack = |date: Date| {
        let covers =
            |shift: &&ShiftName| report.sum(|service| service.date == date && service.shift == **shift).covers();
        let parts: Vec<_> = shifts.iter().map(covers).collect();
        let total: u64 = parts.iter().sum();
        let named = shifts.iter().zip(&parts).filter(|(_, covers)| shifts.len() > 1 && **covers > 0);
        let detail: String =
            named.map(|(shift, covers)| format!(", {} {}", shift.in_words(), whole(*covers))).collect();
        let words = t!("{count} cover" | "{count} covers", count = total) + &detail;
        Stack { date, parts, figure: whole(total), words }
    };
    let key =
        |(index, shift): (usize, &&ShiftName)| html! { <li><i class={pattern(index)} />{ shift.in_words() }</li> };
    let legend = html! {
        if shifts.len() > 1 { <ul class="legend" aria-hidden="true">{ for shifts.iter().enumerate().map(key) }</ul> }
    };
    chart(t!("Covers by day"), html! { <>{ columns(report.period.days().map(stack).collect()) }{ legend }</> })
}

pub fn seat_use(report: &Report) -> Html {
    let stack = |date: Date| {
        let share = report.sum(|service| service.date == date).seat_use;
        match share.per_mille() {
            Some(parts) => Stack { date, parts: vec![parts], figure: whole((parts + 5) / 10), words: share.in_words() },
            None => Stack {
                date,
                parts: Vec::new(),
                figure: "–".into(),
                words: t!(context = "the restaurant, on a day", "closed").into(),
            },
        }
    };
    chart(t!("Seat use by day, in %"), columns(report.period.days().map(stack).collect()))
}

pub fn shifts(report: &Report) -> Html {
    let bar = |(index, shift): (usize, &ShiftName)| {
        let tally = report.sum(|service| service.shift == *shift);
        let detail = t!(
            "seat use {seat_use}, no-shows {no_shows}",
            seat_use = tally.seat_use.in_words(),
            no_shows = tally.no_shows.in_words()
        );
        bar(&shift.in_words(), Share { part: tally.covers(), whole: report.total().covers() }, index, &detail)
    };
    chart(
        t!("Covers by shift"),
        html! { <ul class="bars">{ for report.shifts().into_iter().enumerate().map(bar) }</ul> },
    )
}

pub fn sources(total: Tally) -> Html {
    let sources = [
        (Source::Online, total.online_covers),
        (Source::Phone, total.phone_covers),
        (Source::WalkIn, total.walk_in_covers),
    ];
    let bars = sources.map(|(source, part)| {
        let share = Share { part, whole: total.covers() };
        bar(source.label(), share, 0, &share.in_words())
    });
    chart(t!("Covers by source"), html! { <ul class="bars">{ for bars }</ul> })
}

fn chart(title: &'static str, content: Html) -> Html {
    html! { <figure class="card" aria-label={title}><figcaption>{ title }</figcaption>{ content }</figure> }
}

fn columns(stacks: Vec<Stack>) -> Html {
    let tallest = stacks.iter().map(|stack| stack.parts.iter().sum()).max().unwrap_or(0);
    let is_month = stacks.len() > 7;
    let column = |Stack { date, parts, figure, words }| {
        let part = |(index, &part): (usize, &u64)| {
            html! { <i class={pattern(index)} style={size(Share { part, whole: tallest })} /> }
        };
        let label = if is_month {
            date.day().to_string()
        } else {
            t!(context = "under a chart's column", "{weekday} {day}", weekday = date.short_weekday(), day = date.day())
        };
        let words = t!("{date}: {figures}", date = date.long(), figures = words);
        html! {
            <li title={words.clone()} class={(date.weekday() == first_weekday()).then_some("week-start")}>
                <span class="visually-hidden">{ words }</span>
                <span class="column" aria-hidden="true">
                    { parts.iter().enumerate().map(part).collect::<Html>() }
                    <b class={(parts.iter().sum::<u64>() == tallest).then_some("tallest")}>{ figure }</b>
                </span>
                <small aria-hidden="true">{ label }</small>
            </li>
        }
    };
    html! { <ol class={if is_month { "columns month" } else { "columns" }}>{ for stacks.into_iter().map(column) }</ol> }
}

fn bar(name: &str, share: Share, index: usize, detail: &str) -> Html {
    html! {
        <li>
            <span>{ name.to_owned() }{ " " }<strong>{ whole(share.part) }</strong></span>
            { " " }
            <small>{ detail.to_owned() }</small>
            <span class="bar"><i class={pattern(index)} style={size(share)} /></span>
        </li>
    }
}

fn pattern(index: usize) -> String {
    format!("pattern-{}", index % PATTERNS)
}

fn size(share: Share) -> String {
    format!("--per-mille:{}", share.per_mille().unwrap_or(0))
}
