//! The requests that wait for the host's answer, on any coming day.

use base::t;
use booking::{Booking, Status};
use yew::prelude::*;

use super::Desk;
use super::flag::{dated_opener, folding_flag};

pub fn view(desk: &Desk, flagged: &[&Booking]) -> Html {
    let waiting = flagged.iter().filter(|booking| booking.status == Status::Requested && booking.is_open(desk.now));
    let (guests_may, only_the_host): (Vec<&Booking>, _) =
        waiting.partition(|booking| booking.awaits_proof(&desk.venue.restaurant));
    let list = |requests: Vec<&Booking>, words: fn(usize) -> String| {
        let choices: Vec<_> = requests.into_iter().map(|booking| dated_opener(desk, booking)).collect();
        if choices.is_empty() { Html::default() } else { folding_flag(words(choices.len()), choices) }
    };
    html! {
        <>
            { list(only_the_host, |count| t!(
                "{count} request waits for an answer:" | "{count} requests wait for an answer:",
                count,
            )) }
            { list(guests_may, |count| t!(
                "{count} request from a busy network waits for you, or for its guest to confirm by email:"
                    | "{count} requests from a busy network wait for you, or for their guests to confirm by email:",
                count,
            )) }
        </>
    }
}
