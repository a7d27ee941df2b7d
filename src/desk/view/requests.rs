//! The requests that wait for the host's answer, on any coming day.

use yew::prelude::*;

use super::Desk;
use super::flag::{self, flag};
use crate::booking::rules::{Booking, Status};
use crate::text::count;

pub fn view(desk: &Desk, flagged: &[&Booking]) -> Html {
    let waiting = flagged.iter().filter(|booking| booking.status == Status::Requested && booking.is_open(desk.now));
    let choices: Vec<_> = waiting.map(|booking| flag::dated_opener(desk, booking)).collect();
    let words = count(choices.len(), "request waits for an answer:", "requests wait for an answer:");
    if choices.is_empty() { Html::default() } else { flag(words, choices) }
}
