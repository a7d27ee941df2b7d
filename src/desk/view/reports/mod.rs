//! Looking back: the week or the month around the day on show.

mod charts;
mod figures;
mod money;
mod numbers;

use base::language::first_weekday;
use base::t;
use base::time::Date;
use booking::Booking;
use booking::report::{Period, Report, Tally};
use booking::store::{HostStore, Query, StoreError};
use web::platform::{clock, files};
use web::ui::{Icon, Loading, Shared, Tone, button, notice, use_loaded, waiting};
use wording::prelude::*;
use yew::prelude::*;

use super::{Desk, DeskProps};

/// A report, the bookings that it is of, and how many records could not be read for it.
type Loaded = Result<(Report, Shared<Vec<Booking>>, usize), StoreError>;

#[component]
pub fn Reports(DeskProps { desk }: &DeskProps) -> Html {
    let is_month = use_state(|| false);
    let tries = use_state(|| 0_u32);
    let period = if *is_month { Period::Month(desk.date) } else { Period::week_of(desk.date, first_weekday()) };
    let reader = desk.clone();
    let loaded =
        use_loaded(
            (period, *tries, desk.listing.clone()),
            move |_| async move { (period, load(&reader, period).await) },
        );
    let content = match &*loaded {
        Loading::Done((shown, _)) if (shown.first(), shown.last()) != (period.first(), period.last()) => {
            waiting(t!("Adding up…"))
        }
        Loading::Waiting => waiting(t!("Adding up…")),
        Loading::Done((_, Ok((report, bookings, unreadable)))) => {
            html! { <>{ view(desk, report, *unreadable) }{ money::view(desk, period, bookings) }</> }
        }
        Loading::Done((_, Err(error))) => {
            let again =
                button("button", Icon::RESTART, t!("Try again"), Callback::from(move |_| tries.set(*tries + 1)));
            notice(Tone::Trouble, html! { <>{ error.in_words() }<div class="actions">{ again }</div></> })
        }
    };
    let (before, after) =
        if *is_month { (t!("Month before"), t!("Month after")) } else { (t!("Week before"), t!("Week after")) };
    let length = |name: &'static str, means_month: bool| {
        let is_pressed = *is_month == means_month;
        let is_month = is_month.setter();
        html! {
            <button
                class="button"
                aria-pressed={is_pressed.to_string()}
                onclick={move |_| is_month.set(means_month)}
            >
                { name }
            </button>
        }
    };
    let step = |label: &'static str, icon: Icon, date: Date| {
        html! {
            <button class="button round" aria-label={label} onclick={desk.show_day.reform(move |_| date)}>
                { icon.view() }
            </button>
        }
    };
    html! {
        <section class="reports stack" aria-label={t!("Reports")}>
            <div class="period">
                { step(before, Icon::BACK, period.first().plus_days(-1)) }
                <h3 aria-live="polite">{ period.in_words() }</h3>
                { step(after, Icon::FORWARD, period.last().plus_days(1)) }
                <div class="actions" role="group" aria-label={t!(context = "of a report's period", "Length")}>
                    { length(t!("Week"), false) }{ length(t!("Month"), true) }
                </div>
            </div>
            { content }
        </section>
    }
}

async fn load(desk: &Desk, period: Period) -> Loaded {
    let listing = desk.book.list(&Query::Between(period.first(), period.last())).await?;
    let report = Report::of(period, &listing.bookings, &desk.venue.restaurant, clock::now());
    Ok((report, Shared::new(listing.bookings), listing.unreadable.len()))
}

fn view(desk: &Desk, report: &Report, unreadable: usize) -> Html {
    let total = report.total();
    let pricing = &desk.venue.restaurant.pricing;
    let left_out = left_out(total, unreadable);
    if total.parties == 0 && total.cancellations.whole == 0 {
        return html! { <><p class="empty">{ t!("There are no bookings in this period.") }</p>{ left_out }</> };
    }
    let venue = desk.venue.clone();
    let saved = report.clone();
    let save = Callback::from(move |_| {
        if let Ok(file) = exchange::report::spreadsheet(&saved, &venue.restaurant) {
            files::download(
                &format!("report-{}-to-{}.csv", saved.period.first(), saved.period.last()),
                "text/csv",
                &file,
            );
        }
    });
    html! {
        <>
            { figures::headline(total, pricing) }
            if report.period.last() >= desk.venue.restaurant.hours.service_day(desk.now) {
                <p class="quiet">{ t!("This period is not over, so it counts parties that are still to come.") }</p>
            }
            { left_out }
            <div class="charts">
                { charts::covers(report) }
                { charts::seat_use(report) }
                { charts::shifts(report) }
                { charts::sources(total) }
            </div>
            { figures::table(report, pricing) }
            <div class="actions">{ button("button", Icon::DOWNLOAD, t!("This report as CSV"), save) }</div>
        </>
    }
}

fn left_out(total: Tally, unreadable: usize) -> Html {
    let Tally { unseated, foreign_pre_orders, .. } = total;
    let kinds = [
        (unseated > 0)
            .then(|| t!("{count} booking that needs a table" | "{count} bookings that need a table", count = unseated)),
        (foreign_pre_orders > 0).then(|| {
            t!(
                "{count} pre-order in another currency" | "{count} pre-orders in another currency",
                count = foreign_pre_orders
            )
        }),
        (unreadable > 0).then(|| {
            t!("{count} record that cannot be read" | "{count} records that cannot be read", count = unreadable)
        }),
    ];
    let some: Vec<_> = kinds.into_iter().flatten().collect();
    html! { if !some.is_empty() { { notice(Tone::Info, t!("Not counted: {list}.", list = some.join("; "))) } } }
}
