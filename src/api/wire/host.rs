//! The host's commands. Several have more than one spelling here, and all of those become one command.

use base::language::Lang;
use booking::deposit::{AskRefund, MarkDeposit};
use booking::host::{CancelEvent, HostCommand, HostForm, Placing};
use booking::{Answers, AnyTable, Booking, BookingId, DecideWeather, Record, Request, Source, Status};
use restaurant::Allergen;
use serde::{Deserialize, Serialize};

use super::RequestBody;

/// What the host can do to a booking. Each is safe to send again, except a swap that names no revision.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = HostCommand))]
pub enum HostBody {
    /// Make it. With no tables, the house finds some. Sent again with other details, it corrects a booking that no one has changed since.
    Enter {
        /// What kind of booking it is.
        source: Source,
        /// Its details.
        entry: Entry,
    },
    /// Like `enter`, with the staff's notes.
    EnterForm {
        /// What kind of booking it is.
        source: Source,
        /// Its details.
        form: Form,
    },
    /// Replace its details, which may move it, and books an entry of the waitlist. The staff's notes stay.
    Edit(Entry),
    /// Replace its details and the staff's notes.
    EditForm(Form),
    /// Set its status, which accepts or declines a request. One that holds tables needs them to be free.
    Mark(Status),
    /// Give it the best free tables in any room, at the same time.
    MoveIndoors,
    /// Bring it and these other parties inside, all of them or none. Taken tables are used if need be.
    BringIn(Vec<BookingId>),
    /// Decide whether it and any other parties that booked outside sit there, or take that back.
    Weather(DecideWeather),
    /// Keep the house from moving it, or let it again.
    Pin(bool),
    /// Note that the party has said that it is coming, or take that back.
    Coming(bool),
    /// Take off the diner with this id.
    RemoveDiner(String),
    /// Exchange its tables with another party's, in one step.
    Swap(Swap),
    /// Give it and any other parties these places, all of them or none.
    Place(Vec<Placing>),
    /// Say how its deposit stands.
    Deposit(MarkDeposit),
    /// Send some or all of its money back through Stripe.
    Refund(AskRefund),
    /// Cancel an event, and tell and refund its guests. Send it to a new id, which the block that marks the event gets.
    CancelEvent(CancelEvent),
    /// Merge in this version from a backup.
    Restore(Box<Booking>),
    /// Merge in this version from a backup, with its notes and history.
    RestoreRecord(Box<Record>),
    /// Merge in all of these, of which it is one, in one step. They may exchange tables.
    RestoreMany(Vec<Record>),
    /// Take the booking, change or cancellation in the link that a guest sent, given by its code.
    AcceptLink(String),
    /// Say no to it. A booking that holds a table stays as it is; any other is kept as declined.
    DeclineLink(String),
}

/// A booking as the host writes it down.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Entry {
    /// Who, when, where and what.
    request: RequestBody,
    /// How long the tables are held: from 15 to 1440.
    minutes: u32,
}

/// An entry with the staff's own notes.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Form {
    /// What the guest may see.
    entry: Entry,
    /// What they may not. Without it, a booking keeps the notes that it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    staff_notes: Option<String>,
    /// The allergens that the party avoids. Without it, a booking keeps those that it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    avoids: Option<Vec<Allergen>>,
    /// The answers to the owner's questions. Without it, a booking keeps those that it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    answers: Option<Answers>,
    /// The guest's language. Without it, a booking keeps the one that it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lang: Option<Lang>,
    /// With no tables, the id of the area in which the house finds some.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    area: Option<String>,
    /// Whether up to two chairs may be added at each table.
    #[serde(default)]
    adds_chairs: bool,
    /// Whether a new walk-in joins the queue, and is not seated. An entry of the waitlist then waits for this start, and is
    /// not booked.
    #[serde(default)]
    waits: bool,
}

/// The other party of a swap.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Swap {
    /// Its id. Sending this twice swaps them back.
    With(BookingId),
    /// Its id, in a form that is safe to send again.
    Once {
        /// Its id.
        with: BookingId,
        /// The revision of the booking that the command is addressed to.
        revision: u32,
    },
}

impl HostBody {
    /// The command, as it is addressed to a booking.
    pub fn into_command(self, id: &BookingId) -> HostCommand {
        let restore_one = |mut record: Record| {
            record.booking.id = id.clone();
            HostCommand::Restore(vec![record])
        };
        match self {
            Self::Enter { source, entry } => HostCommand::Enter { source, form: entry.into() },
            Self::EnterForm { source, form } => HostCommand::Enter { source, form: form.into() },
            Self::Edit(entry) => HostCommand::Edit(entry.into()),
            Self::EditForm(form) => HostCommand::Edit(form.into()),
            Self::Mark(status) => HostCommand::Mark(status),
            Self::MoveIndoors => HostCommand::MoveIndoors,
            Self::BringIn(others) => HostCommand::BringIn(others),
            Self::Weather(decision) => HostCommand::Weather(decision),
            Self::Pin(pinned) => HostCommand::Pin(pinned),
            Self::Coming(is_coming) => HostCommand::Coming(is_coming),
            Self::RemoveDiner(diner) => HostCommand::RemoveDiner(diner),
            Self::Swap(Swap::With(with)) => HostCommand::Swap { with, revision: None },
            Self::Swap(Swap::Once { with, revision }) => HostCommand::Swap { with, revision: Some(revision) },
            Self::Place(placings) => HostCommand::Place(placings),
            Self::Deposit(mark) => HostCommand::Deposit(mark),
            Self::Refund(refund) => HostCommand::Refund(refund),
            Self::CancelEvent(cancel) => HostCommand::CancelEvent(cancel),
            Self::Restore(booking) => restore_one(Record::from(*booking)),
            Self::RestoreRecord(record) => restore_one(*record),
            Self::RestoreMany(records) => HostCommand::Restore(records),
            Self::AcceptLink(code) => HostCommand::AcceptLink(code),
            Self::DeclineLink(code) => HostCommand::DeclineLink(code),
        }
    }
}

impl From<HostCommand> for HostBody {
    fn from(command: HostCommand) -> Self {
        match command {
            HostCommand::Enter { source, form } => Self::EnterForm { source, form: form.into() },
            HostCommand::Edit(form) => Self::EditForm(form.into()),
            HostCommand::Mark(status) => Self::Mark(status),
            HostCommand::MoveIndoors => Self::MoveIndoors,
            HostCommand::BringIn(others) => Self::BringIn(others),
            HostCommand::Weather(decision) => Self::Weather(decision),
            HostCommand::Pin(pinned) => Self::Pin(pinned),
            HostCommand::Coming(is_coming) => Self::Coming(is_coming),
            HostCommand::RemoveDiner(diner) => Self::RemoveDiner(diner),
            HostCommand::Swap { with, revision: None } => Self::Swap(Swap::With(with)),
            HostCommand::Swap { with, revision: Some(revision) } => Self::Swap(Swap::Once { with, revision }),
            HostCommand::Place(placings) => Self::Place(placings),
            HostCommand::Deposit(mark) => Self::Deposit(mark),
            HostCommand::Refund(refund) => Self::Refund(refund),
            HostCommand::CancelEvent(cancel) => Self::CancelEvent(cancel),
            HostCommand::Restore(records) => Self::RestoreMany(records),
            HostCommand::AcceptLink(code) => Self::AcceptLink(code),
            HostCommand::DeclineLink(code) => Self::DeclineLink(code),
        }
    }
}

impl From<Entry> for HostForm {
    fn from(Entry { request, minutes }: Entry) -> Self {
        Self::new(request.into(), minutes)
    }
}

impl From<Form> for HostForm {
    fn from(form: Form) -> Self {
        let Form { entry: Entry { request, minutes }, staff_notes, avoids, answers, lang, area, adds_chairs, waits } =
            form;
        let any_table = area.map(|area| AnyTable::within(Some(&area)));
        Self {
            request: Request { avoids, answers, lang, any_table, ..request.into() },
            minutes,
            staff_notes,
            adds_chairs,
            waits,
        }
    }
}

impl From<HostForm> for Form {
    fn from(HostForm { request, minutes, staff_notes, adds_chairs, waits }: HostForm) -> Self {
        let entry = Entry { request: (&request).into(), minutes };
        let area = request.any_table.and_then(|within| within.area);
        Self {
            entry,
            staff_notes,
            avoids: request.avoids,
            answers: request.answers,
            lang: request.lang,
            area,
            adds_chairs,
            waits,
        }
    }
}
