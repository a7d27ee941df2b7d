//! A report in numbers: the period's totals, and each day's.

use base::money::Pricing;
use base::text::count;
use booking::report::{Report, Share, Tally};
use yew::prelude::*;

pub fn headline(total: Tally, pricing: &Pricing) -> Html {
    let parties = |number: u64| count(number as usize, "party", "parties");
    let out_of = |Share { part, whole }| format!("{part} of {}", count(whole as usize, "booking", "bookings"));
    let figures = [
        ("Covers", total.covers().to_string(), format!("in {}", parties(total.parties))),
        ("Seat use", total.seat_use.to_string(), "of all seats while open".into()),
        ("No-shows", total.no_shows.to_string(), format!("{} due", out_of(total.no_shows))),
        (
            "Cancellations",
            total.cancellations.to_string(),
            format!("{}, {} late", out_of(total.cancellations), total.late_cancellations),
        ),
        ("Pre-orders", pricing.show(total.pre_order_value), format!("from {}", parties(total.pre_orders))),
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
    const COLUMNS: [&str; 7] = ["Day", "Shift", "Covers", "Seat use", "No-shows", "Cancelled", "Pre-orders"];
    let rows = report.services.iter().map(|service| {
        let tally = service.tally;
        let cells = [
            service.shift.clone(),
            tally.covers().to_string(),
            tally.seat_use.to_string(),
            tally.no_shows.part.to_string(),
            tally.cancellations.part.to_string(),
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
            <summary>{ "Day by day" }</summary>
            <div class="day-by-day" role="group" aria-label="Day by day" tabindex="0">
                <table>
                    <thead><tr>{ for COLUMNS.map(|column| html! { <th scope="col">{ column }</th> }) }</tr></thead>
                    <tbody>{ for rows }</tbody>
                </table>
            </div>
        </details>
    }
}
