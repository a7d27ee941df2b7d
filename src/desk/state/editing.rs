//! Saving the host's form without undoing what a guest or another host did while it was open.

use booking::host::{HostCommand, HostForm};
use booking::store::{HostStore, StoreError};
use booking::{Booking, BookingId, Context, Part, Record, Refusal, Source, Status};

/// An open form's knowledge of the book.
#[derive(Clone, Debug, PartialEq)]
pub struct Editing {
    /// One for the life of the form, so that nothing is entered twice.
    id: BookingId,
    source: Source,
    /// The form as it stood in the book when the host's edits began. `None` until the booking is known to be there.
    base: Option<HostForm>,
    /// What was sent with no answer.
    unanswered: Option<Unanswered>,
    has_saved: bool,
    /// Whether the host knows the booking to be cancelled.
    knows_cancelled: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Unanswered {
    command: HostCommand,
    /// The form as the host had it, without what the command took over from others.
    typed: HostForm,
}

/// Why a form is still open.
#[derive(Clone, Debug, PartialEq)]
pub enum NotSaved {
    /// No answer came. Saving again finds out, and then saves whatever has been typed since.
    Unknown(StoreError),
    /// The book said no, or could not be asked.
    Failed(StoreError),
    /// The booking has been cancelled since the form was opened. Saving again edits it, and it stays cancelled.
    Cancelled,
    /// Someone else has changed the same parts. Saving again puts the host's in their place.
    Clash {
        /// The booking as the book has it.
        latest: Box<Record>,
        /// The host's edits, carried over to that.
        form: Box<HostForm>,
        /// The parts.
        parts: Vec<Part>,
    },
}

impl Editing {
    /// For a new booking, under a random id.
    pub fn new(id: BookingId, source: Source) -> Self {
        Self { id, source, base: None, unanswered: None, has_saved: false, knows_cancelled: false }
    }

    /// For a stored one.
    pub fn of(record: &Record) -> Self {
        Self {
            base: Some(HostForm::of_record(record)),
            knows_cancelled: record.booking.status == Status::Cancelled,
            ..Self::new(record.booking.id.clone(), record.booking.source)
        }
    }

    /// The booking that the form is for, or will make.
    pub fn id(&self) -> &BookingId {
        &self.id
    }

    /// How the booking came, or that it is a block.
    pub fn source(&self) -> Source {
        self.source
    }

    /// Whether an attempt that got no answer has turned out to be saved.
    pub fn has_saved(&self) -> bool {
        self.has_saved
    }

    /// Saves the form, and returns the booking with all of it.
    pub async fn save(
        &mut self,
        store: &impl HostStore,
        form: &HostForm,
        context: Context<'_>,
    ) -> Result<Booking, NotSaved> {
        self.settle(store, context).await?;
        let command = match &self.base {
            None => HostCommand::Enter { source: self.source, form: form.clone() },
            Some(base) => {
                let latest = store.record(&self.id).await.map_err(NotSaved::Failed)?;
                let latest = latest.ok_or(NotSaved::Failed(Refusal::UnknownBooking.into()))?;
                let is_cancelled = latest.booking.status == Status::Cancelled;
                if !std::mem::replace(&mut self.knows_cancelled, is_cancelled) && is_cancelled {
                    return Err(NotSaved::Cancelled);
                }
                let (form, parts) = form.rebased(base, &HostForm::of_record(&latest));
                if !parts.is_empty() {
                    self.base = Some(HostForm::of_record(&latest));
                    return Err(NotSaved::Clash { latest: Box::new(latest), form: Box::new(form), parts });
                }
                HostCommand::Edit(form)
            }
        };
        store.manage(&self.id, &command, context).await.map_err(|error| match error {
            StoreError::Unanswered(_) => {
                self.unanswered = Some(Unanswered { command, typed: form.clone() });
                NotSaved::Unknown(error)
            }
            _ => NotSaved::Failed(error),
        })
    }

    /// Sends the unanswered command again. If it stands, later edits are measured from what was typed then.
    async fn settle(&mut self, store: &impl HostStore, context: Context<'_>) -> Result<(), NotSaved> {
        let Some(Unanswered { command, typed }) = &self.unanswered else { return Ok(()) };
        match store.manage(&self.id, command, context).await {
            Ok(_) => {
                self.base = Some(typed.clone());
                self.has_saved = true;
            }
            Err(error) if error.is_verdict() => {}
            Err(error) => return Err(NotSaved::Unknown(error)),
        }
        self.unanswered = None;
        Ok(())
    }
}
