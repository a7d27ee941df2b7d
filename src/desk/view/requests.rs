//! The requests that wait for the host's answer, on any coming day.

use base::text::count;
use booking::{Booking, Status};
use yew::prelude::*;

use super::Desk;
use super::flag::flag;

pub fn view(desk: &Desk, flagged: &[&Booking]) -> Html {
    let waiting = flagged.iter().filter(|booking| booking.status == Status::Requested && booking.is_open(desk.now));
    let choices: Vec<_> = waiting.map(|booking| super::flag::dated_opener(desk, booking)).collect();
    let words = count(choices.len(), "request waits for an answer:", "requests wait for an answer:");
    if choices.is_empty() { Html::default() } else { flag(words, choices) }
}
