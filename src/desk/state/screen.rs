//! The open dialog and the toasts, and how a press on the floor moves them on.

use base::t;
use booking::board::Board;
use booking::guests::Identity;
use booking::host::{HostCommand, HostForm, Placing};
use booking::store::{Listing, StoreError};
use booking::{Booking, Context, Record, Source};
use wording::prelude::*;

use super::{FloorCommand, Toast, failed_write, labels, outcome};

/// What stands in front of the day's bookings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    /// The dialog that is open.
    pub modal: Option<Modal>,
    /// The last is on show. Below it lie troubles that it has covered, which come back when it goes.
    toasts: Vec<Toast>,
}

/// The dialogs.
#[derive(Clone, Debug, PartialEq)]
pub enum Modal {
    /// All about one booking.
    Details(Booking),
    /// The form for a new booking.
    New(Source, HostForm),
    /// The form for a stored one.
    Edit(Record),
    /// The search for a free table.
    FindTable,
    /// A guest's record.
    Guest(Identity),
    /// The other tables that a party could have.
    ChangeTable(Booking),
    /// A change that needs the host's say, and the day on which it was looked over.
    Ways(Placing, Box<Listing>),
}

/// What moves the screen on.
pub enum Input<'a> {
    /// The host wants a party placed so, on this day's floor. It is sent if nothing speaks against it.
    Propose(Placing, &'a Listing),
    /// The host sends a command, tries it again, or undoes one.
    Send(FloorCommand),
    /// The book has done a command.
    Done {
        /// The command.
        command: FloorCommand,
        /// The booking that it was addressed to, as it now stands.
        booking: &'a Booking,
        /// The other parties that it altered.
        moved: Vec<Booking>,
    },
    /// The book has refused a command, or has not answered.
    Failed {
        /// The command.
        command: FloorCommand,
        /// Why.
        error: StoreError,
        /// Its day as it now is, if it was refused because a table is booked.
        day: Option<&'a Listing>,
    },
    /// A form has saved a booking.
    Saved {
        /// The booking as it now stands.
        booking: &'a Booking,
        /// As it stood, unless it is new.
        before: Option<&'a Booking>,
        /// The other parties that were moved for it.
        moved: &'a [Booking],
    },
}

impl Screen {
    /// The toast on show.
    pub fn toast(&self) -> Toast {
        self.toasts.last().cloned().unwrap_or_default()
    }

    /// Shows a toast. [`Toast::None`] takes away the one on show.
    pub fn announce(&mut self, new: Toast) {
        if new == Toast::None {
            self.toasts.pop();
        } else {
            self.toasts.retain(|earlier| earlier.outlasts(&new));
            self.toasts.push(new);
        }
    }

    /// Takes one input. It returns the command to send, whose answer is the next input.
    pub fn update(&mut self, input: Input<'_>, context: Context<'_>) -> Option<FloorCommand> {
        match input {
            Input::Propose(wanted, day) => {
                let verdict = Board { context, bookings: &day.bookings }.review(&wanted);
                let plain = verdict.ways.first().filter(|_| verdict.is_plain());
                match plain.and_then(|way| FloorCommand::placing(way.placings.clone(), &verdict.in_the_way, day)) {
                    Some(command) => return self.update(Input::Send(command), context),
                    None => self.modal = Some(Modal::Ways(wanted, Box::new(day.clone()))),
                }
            }
            Input::Send(command) => {
                self.modal = None;
                self.announce(Toast::Sending(command.id.clone()));
                return Some(command);
            }
            Input::Done { command, booking, moved } => {
                let done = if command.is_undo() { t!("Undone.") } else { t!("Saved.") };
                let words = outcome::in_words(done, booking, command.parties.first(), &moved, context.zone());
                self.announce(Toast::Done(words, command.undo(booking, moved)));
            }
            Input::Failed { mut command, error, day } => {
                if let Some(ways) = day.and_then(|day| ways_round(&command, day, context)) {
                    self.modal = Some(ways);
                }
                let error = error.after(command.is_in_doubt);
                let party = labels::title(&command.parties[0]);
                let words = labels::labelled(&party, &failed_write(&error, &context.venue.restaurant));
                command.is_in_doubt = error.leaves_doubt();
                self.announce(Toast::Trouble(words, (!error.is_verdict()).then_some(command)));
            }
            Input::Saved { booking, before, moved } => {
                self.announce(Toast::Done(
                    outcome::in_words(t!("Saved."), booking, before, moved, context.zone()),
                    None,
                ));
            }
        }
        None
    }
}

/// Someone has taken a table since a command was made up, as may happen before an Undo. This dialog names them, with
/// the ways out.
fn ways_round(command: &FloorCommand, day: &Listing, context: Context<'_>) -> Option<Modal> {
    let HostCommand::Place(placings) = &command.command else { return None };
    let board = Board { context, bookings: &day.bookings };
    let is_placed = |other: &&Booking| placings.iter().any(|placing| placing.id == other.id);
    let blocked = placings.iter().find(|placing| !board.review(placing).in_the_way.iter().all(is_placed))?;
    Some(Modal::Ways(blocked.clone(), Box::new(day.clone())))
}
