//! Sending a backup's bookings to the book in batches, with a count of how far it has come.

use std::collections::BTreeSet;
use std::fmt::Display;

use base::language::Phrase;
use base::{phrase, t};
use booking::store::{HostStore, Query, StoreError};
use booking::{Booking, Decide, Status};
use exchange::backup::{Archive, Batch};
use web::platform::random;
use web::ui::{Tone, notice, waiting};
use wording::prelude::*;
use yew::prelude::*;

use super::{Desk, guests};
use crate::state::{Toast, labels};

/// So many of a long list are shown.
pub const MOST_LISTED: usize = 100;
const GOING_ON: Phrase = phrase!("Choose the same file again to go on: nothing is added twice.");

/// Where the bookings come from.
#[derive(Clone, Copy)]
pub enum Origin {
    Backup,
    Spreadsheet,
}

/// Merges a backup into the book as it is now, and returns how that went.
pub async fn merge(desk: &Desk, backup: &Archive, origin: Origin, show: impl Fn(Html)) -> Result<Html, Html> {
    show(waiting(t!("Comparing it with the book…")));
    let mut merger = Merger::expecting(0);
    merger.add(desk, backup, &Query::Related(booking::store::Related::to(&backup.bookings)), &show).await?;
    Ok(merger.report(desk, origin))
}

/// Says how a merge ended, to a host who has left the card that would have.
pub fn announce_end(desk: &Desk, origin: Origin, is_whole: bool) {
    let words = match (origin, is_whole) {
        (Origin::Backup, true) => t!("The restore is finished. Any booking with no table is flagged on its day."),
        (Origin::Spreadsheet, true) => t!("The import is finished. Any booking with no table is flagged on its day."),
        (Origin::Backup, false) => t!("The restore stopped part of the way."),
        (Origin::Spreadsheet, false) => t!("The import stopped part of the way."),
    };
    desk.announce.emit(match is_whole {
        true => Toast::Done(words.into(), None),
        false => Toast::Trouble(format!("{words} {}", GOING_ON.text()), None),
    });
}

/// A merge of one part after another.
pub struct Merger {
    done: usize,
    total: usize,
    guests: Vec<Html>,
    /// The bookings that now need a table, unless the book could not say.
    flagged: Option<Vec<Booking>>,
}

impl Merger {
    pub fn expecting(total: usize) -> Self {
        Self { done: 0, total, guests: Vec::new(), flagged: Some(Vec::new()) }
    }

    /// Merges a part into those of the book's bookings that `around` finds.
    pub async fn add(&mut self, desk: &Desk, part: &Archive, around: &Query, show: &impl Fn(Html)) -> Result<(), Html> {
        let book = desk.book.list(around).await.map_err(|error| self.stopped(&error.in_words()))?.bookings;
        let batches = Batch::all(&part.preview(&book, desk.context().now), &book, random::bytes);
        self.total = self.total.max(self.done + batches.iter().map(|batch| batch.bookings).sum::<usize>());
        for batch in &batches {
            show(progress(self.done, self.total));
            desk.manage(&batch.id, &batch.command).await.map_err(|error| self.stopped(&error.in_words()))?;
            self.done += batch.bookings;
        }
        self.guests.push(guests::restore(desk, &part.guests).await);
        let flagged = flagged(desk, part, &batches).await.ok();
        self.flagged = self.flagged.take().zip(flagged).map(|(earlier, more)| [earlier, more].concat());
        Ok(())
    }

    pub fn report(self, desk: &Desk, origin: Origin) -> Html {
        let flagged = match self.flagged {
            Some(bookings) => clashes(desk, bookings.iter()),
            None => notice(Tone::Info, t!("Any that clash with the book are flagged on their days.")),
        };
        let done = match origin {
            Origin::Backup => t!("Merged {count} booking." | "Merged {count} bookings.", count = self.done),
            Origin::Spreadsheet => t!("Imported {count} booking." | "Imported {count} bookings.", count = self.done),
        };
        [notice(Tone::Good, done)].into_iter().chain(self.guests).chain([flagged]).collect()
    }

    /// A batch that got no answer may have been saved too.
    pub fn stopped(&self, cause: &dyn Display) -> Html {
        let stopped = match self.done {
            0 => t!("It stopped.").into(),
            count => t!("It stopped after {count} booking." | "It stopped after {count} bookings.", count),
        };
        notice(Tone::Trouble, format!("{stopped} {cause} {}", GOING_ON.text()))
    }
}

fn progress(done: usize, total: usize) -> Html {
    html! {
        <label class="merging">
            { t!("{done} of {total} saved. Keep this page open.", done, total) }
            <progress value={done.to_string()} max={total.to_string()} />
        </label>
    }
}

/// Those of the batches' bookings that now need a table.
async fn flagged(desk: &Desk, backup: &Archive, batches: &[Batch]) -> Result<Vec<Booking>, StoreError> {
    let dates = backup.bookings.iter().map(|booking| booking.sitting.date);
    let Some((first, last)) = dates.clone().min().zip(dates.max()) else { return Ok(Vec::new()) };
    let sent: BTreeSet<_> = batches.iter().flat_map(|batch| batch.command.others()).collect();
    let mut bookings = desk.book.list(&Query::Between(first, last)).await?.bookings;
    bookings.retain(|booking| booking.status == Status::Clash && sent.contains(&booking.id));
    Ok(bookings)
}

pub fn clashes<'a>(desk: &Desk, bookings: impl Iterator<Item = &'a Booking>) -> Html {
    let line = |booking: &Booking| {
        let time = booking.sitting.time_in_words(desk.zone());
        format!("{} ({}), {}, {time}", labels::title(booking), booking.reference, booking.sitting.date.full())
    };
    let words = t!("These have no table. Each is kept, and flagged on its day for you to move or cancel:");
    listed(Tone::Info, words, &bookings.map(line).collect::<Vec<_>>())
}

/// A notice with the first of some lines, if there are any.
pub fn listed(tone: Tone, words: &str, lines: &[String]) -> Html {
    if lines.is_empty() {
        return Html::default();
    }
    let more = lines.len().saturating_sub(MOST_LISTED);
    let shown = lines
        .iter()
        .take(MOST_LISTED)
        .cloned()
        .chain((more > 0).then(|| t!("And {count} more." | "And {count} more.", count = more)));
    let items = shown.map(|line| html! { <li>{ line }</li> });
    notice(tone, html! { <>{ words.to_owned() }<ul class="problems long-list" tabindex="0">{ for items }</ul></> })
}
