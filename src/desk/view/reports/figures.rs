//! A report in numbers: the period's totals, and each day's.

use base::money::Pricing;
use base::t;
use booking::report::{Report, Tally};
use wording::prelude::*;
use yew::prelude::*;

use super::numbers::whole;

pub fn headline(total: Tally, pricing: &Pricing) -> Html {
    let Tally { no_shows, cancellations, .. } = total;
    let figures = [
        (
            t!("Covers"),
            whole(total.covers()),
            t!(context = "after a number of covers", "in {count} party" | "in {count} parties", count = total.parties),
        ),
        (
            t!("Seat use"),
            total.seat_use.in_words(),
            t!(context = "after a percentage", "of all seats while open").into(),
        ),
        (
            t!("No-shows"),
            no_shows.in_words(),
            t!(
                "{no_shows} of {count} booking due" | "{no_shows} of {count} bookings due",
                count = no_shows.whole,
                no_shows = no_shows.part
            ),
        ),
        (
            t!("Cancellations"),
            cancellations.in_words(),
            t!(
                "{cancelled} of {count} booking, {late} late" | "{cancelled} of {count} bookings, {late} late",
                count = cancellations.whole,
                cancelled = cancellations.part,
                late = total.late_cancellations
            ),
        ),
        (
            t!("Pre-orders"),
            pricing.show(total.pre_order_value),
            t!(context = "after an amount", "from {count} party" | "from {count} parties", count = total.pre_orders),
        ),
    ];
    let figure = |(name, value, detail): (&'static str, String, String)| {
        html! {
            <div class="card"><dt>{ name }</dt><dd><strong>{ value }</strong>{ " " }<small>{ detail }</small></dd></div>
        }
    };
    html! { <dl class="figures">{ for figures.map(figure) }</dl> }
}

/// All that the charts by day show, for anyone who would rather read it.
pub fn table(report: &Report, pricing: &Pricing) -> Html {
    let columns = [
        t!("Day"),
        t!("Shift"),
        t!("Covers"),
        t!("Seat use"),
        t!("No-shows"),
        t!(context = "how many bookings", "Cancelled"),
        t!("Pre-orders"),
    ];
    let rows = report.services.iter().map(|service| {
        let tally = service.tally;
        let cells = [
            service.shift.in_words(),
            whole(tally.covers()),
            tally.seat_use.in_words(),
            whole(tally.no_shows.part),
            whole(tally.cancellations.part),
            pricing.show(tally.pre_order_value),
        ];
        let day = service.date.short_with_weekday();
        html! {
            <tr>
                <th scope="row">{ day }</th>
                { cells.into_iter().map(|cell| html! { <td>{ cell }</td> }).collect::<Html>() }
            </tr>
        }
    });
    html! {
        <details class="card">
            <summary>{ t!("Day by day") }</summary>
            <div class="day-by-day" role="group" aria-label={t!("Day by day")} tabindex="0">
                <table>
                    <thead><tr>{ for columns.map(|column| html! { <th scope="col">{ column }</th> }) }</tr></thead>
                    <tbody>{ for rows }</tbody>
                </table>
            </div>
        </details>
    }
}
