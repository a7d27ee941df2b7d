//! The money of a period's bookings, by day and event.

use base::t;
use booking::Booking;
use booking::report::{DayTakings, Period, Takings};
use web::platform::files;
use web::ui::{Icon, Shared, button};
use wording::deposit::marked_as_test;
use yew::prelude::*;

use crate::view::Desk;

/// Nothing, for a period in which no one has paid.
pub fn view(desk: &Desk, period: Period, bookings: &Shared<Vec<Booking>>) -> Html {
    let pricing = &desk.venue.restaurant.pricing;
    let mut payments =
        bookings.iter().flat_map(|booking| &booking.deposit).flat_map(|deposit| &deposit.payments).peekable();
    if payments.peek().is_none() {
        return Html::default();
    }
    let has_tests = payments.clone().any(|payment| payment.is_test());
    let has_foreign = payments.any(|payment| !payment.is_in(pricing));
    let days = Takings::by_day(bookings, pricing);
    let row = |day: String, event: &str, Takings { taken, refunded, kept, held }| {
        let cells = [taken, refunded, kept, held].map(|amount| html! { <td>{ pricing.show(amount) }</td> });
        html! { <tr><th scope="row">{ day }</th><td>{ event }</td>{ cells.into_iter().collect::<Html>() }</tr> }
    };
    let rows = days.iter().map(|DayTakings { date, event, takings }| row(date.short_with_weekday(), event, *takings));
    let columns = [
        t!("Day"),
        t!("Event"),
        t!(context = "an amount", "Taken"),
        t!(context = "an amount", "Refunded"),
        t!(context = "an amount, by the restaurant", "Kept"),
        t!(context = "an amount that the restaurant has", "Held"),
    ];
    let (venue, bookings) = (desk.venue.clone(), bookings.clone());
    let save = Callback::from(move |_| {
        if let Ok(file) = exchange::report::payments(&bookings, &venue.restaurant) {
            files::download(&format!("payments-{}-to-{}.csv", period.first(), period.last()), "text/csv", &file);
        }
    });
    html! {
        <section class="card stack" aria-labelledby="money">
            <h4 id="money">{ t!("Money, by the day of the sitting") }</h4>
            <div class="day-by-day money" role="group" aria-labelledby="money" tabindex="0">
                <table>
                    <thead><tr>{ for columns.map(|column| html! { <th scope="col">{ column }</th> }) }</tr></thead>
                    <tbody>{ for rows }</tbody>
                    <tfoot>{ row(marked_as_test(t!("Total").into(), has_tests), "", days.iter().map(|day| day.takings).sum()) }</tfoot>
                </table>
            </div>
            if has_tests { <p class="quiet">{ t!("This counts test payments, for which no money came.") }</p> }
            if has_foreign { <p class="quiet">{ t!("Payments in other currencies are only in the file.") }</p> }
            <div class="actions">{ button("button", Icon::DOWNLOAD, t!("Every payment as CSV"), save) }</div>
        </section>
    }
}
