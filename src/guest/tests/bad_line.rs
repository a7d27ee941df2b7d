//! A book at the end of a bad line, and a guest who uses it.
#![allow(dead_code, reason = "the tests of the guest and of the whole product each use a part of it")]

use std::cell::Cell;

use base::time::Date;
use booking::host::HostCommand;
use booking::store::{HostStore, Listing, MemoryStore, Query, Store, StoreError};
use booking::{Booking, BookingId, Command, Context, Field, Occupancy, Record};
use guest::state::{Checkout, Draft, Edit, Effect, Input};
use pollster::block_on;
use restaurant::{TableNumber, Venue};

use crate::support::{id, on_friday};

/// What happens to requests.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Line {
    #[default]
    Up,
    Down,
    /// Writes are done, and their answers lost.
    LosesReplies,
    /// Every write is answered 429.
    TurnsAway,
}

#[derive(Default)]
pub struct BadLine {
    pub book: MemoryStore,
    pub line: Cell<Line>,
    keys_made: Cell<u128>,
}

impl BadLine {
    pub fn new_key(&self) -> BookingId {
        self.keys_made.update(|made| made + 1);
        id(1000 + self.keys_made.get())
    }

    fn check(&self) -> Result<(), StoreError> {
        if self.line.get() == Line::Down { Err(lost()) } else { Ok(()) }
    }

    async fn write(&self, write: impl Future<Output = Result<Booking, StoreError>>) -> Result<Booking, StoreError> {
        match self.line.get() {
            Line::Up => write.await,
            Line::Down => Err(lost()),
            Line::LosesReplies => write.await.map_or(Err(lost()), |_| Err(lost())),
            Line::TurnsAway => Err(StoreError::Unavailable("Too many tries.".into())),
        }
    }
}

fn lost() -> StoreError {
    StoreError::Unanswered("No answer.".into())
}

impl Store for BadLine {
    async fn occupancies(&self, date: Date) -> Result<Vec<Occupancy>, StoreError> {
        self.check().and(self.book.occupancies(date).await)
    }

    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError> {
        self.check().and(self.book.find(id).await)
    }

    async fn send(&self, id: &BookingId, command: &Command, context: Context<'_>) -> Result<Booking, StoreError> {
        self.write(self.book.send(id, command, context)).await
    }
}

impl HostStore for BadLine {
    async fn list(&self, query: &Query) -> Result<Listing, StoreError> {
        self.check().and(self.book.list(query).await)
    }

    async fn record(&self, id: &BookingId) -> Result<Option<Record>, StoreError> {
        self.check().and(self.book.record(id).await)
    }

    async fn manage(&self, id: &BookingId, command: &HostCommand, context: Context<'_>) -> Result<Booking, StoreError> {
        self.write(self.book.manage(id, command, context)).await
    }
}

/// A checkout, with what the booking page does for it.
pub struct Guest<'a> {
    pub checkout: Checkout,
    /// The page's own copy of the XML, and the book's.
    pub venues: [&'a Venue; 2],
    pub minutes_passed: i64,
    /// The booking that the page has gone on to show.
    pub shown: Option<BookingId>,
    store: &'a BadLine,
}

impl<'a> Guest<'a> {
    /// With table 4 at 18:00 on Friday filled in.
    pub fn ready(store: &'a BadLine, venue: &'a Venue, phone: &str) -> Self {
        let draft = fresh_draft(&on_friday(venue).situation(&[], None));
        let mut guest =
            Self { checkout: Checkout::open(draft, None), venues: [venue; 2], minutes_passed: 0, shown: None, store };
        guest.edit(Edit::Time("18:00".parse().unwrap()));
        guest.edit(Edit::Table(TableNumber(4)));
        guest.types(Field::Name, "Sample Guest");
        guest.types(Field::Phone, phone);
        guest
    }

    pub fn edit(&mut self, edit: Edit) {
        self.take(Input::Edit(edit));
    }

    pub fn types(&mut self, field: Field, text: &str) {
        self.edit(Edit::Contact(field, text.into()));
    }

    pub fn confirms_while(&mut self, line: Line) {
        self.store.line.set(line);
        self.take(Input::Confirm(self.store.new_key()));
    }

    pub fn waits_while(&mut self, line: Line) {
        self.store.line.set(line);
        self.take(Input::Tick);
    }

    /// Only the draft outlasts it.
    pub fn reloads(&mut self) {
        let stored =
            self.checkout.booking.as_ref().and_then(|booking| block_on(self.store.book.find(&booking.id)).unwrap());
        self.checkout = Checkout::open(self.checkout.draft.clone(), stored.clone());
        self.take(stored.map_or(Input::Tick, Input::Stored));
    }

    pub fn changes(&mut self, booking: Booking) {
        self.checkout = Checkout::open(Draft::of(&booking), Some(booking));
        self.shown = None;
    }

    pub fn take(&mut self, input: Input) {
        for effect in self.effects_of(input) {
            self.perform(effect);
        }
    }

    pub fn effects_of(&mut self, input: Input) -> Vec<Effect> {
        self.checkout.update(input, self.context(0), &[])
    }

    pub fn perform(&mut self, effect: Effect) {
        let store = self.store;
        match effect {
            Effect::Send(attempt) => {
                self.take(Input::Answer(block_on(store.send(&attempt.key, &attempt.command(), self.context(1)))));
            }
            Effect::LookUp(attempt) => self.take(Input::LookedUp(block_on(store.look_up(&attempt)))),
            Effect::Reload(id) => {
                self.take(block_on(store.find(&id)).ok().flatten().map_or(Input::Tick, Input::Stored));
            }
            Effect::Show(id) => self.shown = Some(id),
            Effect::Adopt(_) | Effect::Forget(_) | Effect::GoToPay(_) | Effect::PointOut(_) => {}
        }
    }

    fn context(&self, whose: usize) -> Context<'a> {
        let context = on_friday(self.venues[whose]);
        Context { now: context.now.plus_minutes(self.minutes_passed), ..context }
    }
}

/// Two people at the next sitting, in the first room.
pub fn fresh_draft(situation: &booking::Situation<'_>) -> Draft {
    let time = situation.next_sitting().map(|next| next.time);
    Draft { time, any_room: false, ..Draft::blank(situation) }
}
