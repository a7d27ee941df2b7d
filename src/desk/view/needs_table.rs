//! Every booking that needs a table, on the day on show and on any coming day, in one list.

use base::t;
use booking::{Booking, Status};
use web::ui::{Tone, notice};
use yew::prelude::*;

use super::Desk;
use super::flag::flag;
use crate::state::{Modal, labels};

/// More than these are folded away, so that the day stays in view.
const MOST_IN_VIEW: usize = 6;

pub fn view(desk: &Desk, flagged: &[&Booking]) -> Html {
    let matters = |booking: &Booking| booking.sitting.date == desk.date || booking.is_still_to_come(desk.now);
    let mut bookings = flagged.to_vec();
    bookings.retain(|booking| booking.status == Status::Clash && matters(booking));
    bookings.sort_by_key(|booking| booking.sitting.span.start);
    let count = bookings.len();
    let openers: Vec<_> = bookings.iter().map(|booking| super::flag::dated_opener(desk, booking)).collect();
    match bookings[..] {
        [] => Html::default(),
        [only] if only.sitting.date == desk.date => {
            let party = format!("{}, {}", labels::title(only), labels::outline(only, desk.zone()));
            let open = super::flag::button(t!("Sort it out").into(), desk.opener(Modal::Details(only.clone())));
            flag(
                format!(
                    "{party}. {}",
                    t!(context = "a booking that needs a table", "It holds none until you give it one.")
                ),
                vec![open],
            )
        }
        _ if count <= MOST_IN_VIEW => {
            flag(t!("{count} booking needs a table:" | "{count} bookings need a table:", count), openers)
        }
        _ => {
            let words = t!("{count} booking needs a table" | "{count} bookings need a table", count);
            notice(
                Tone::Trouble,
                html! { <details><summary>{ words }</summary><div class="flag">{ for openers }</div></details> },
            )
        }
    }
}
