//! A trattoria where only table 19 seats a party of eight, and the parties that wait for it.

use booking::board::Day;
use booking::store::{HostStore, MemoryStore, StoreError};
use booking::{Action, AdvanceWaitlist, Booking, Command, Context, Decide, Join, Record, Refusal, Status, WaitRequest};
use pollster::block_on;
use restaurant::Venue;

use crate::support::id;
use crate::support::trattoria::{MORNING, SATURDAY, at, party, trattoria_with};

const NO_LARGE_JOIN: (&str, &str) = (r#"<join tables="10 11 12" min-guests="6"/>"#, "");
/// The booking that has table 19 from 19:00 until 21:30.
pub const IN_THE_WAY: u128 = 99;

pub struct House {
    pub venue: Venue,
    pub store: MemoryStore,
    pub now: &'static str,
}

/// Eight people who would like 19:00. Each number is another visitor.
pub fn wish(number: u128, from: &str, until: &str) -> WaitRequest {
    WaitRequest {
        date: SATURDAY.parse().unwrap(),
        from: from.parse().unwrap(),
        until: until.parse().unwrap(),
        time: "19:00".parse().ok(),
        guests: 8,
        area: None,
        name: format!("Party {number}"),
        phone: format!("07700 9001{number:02}"),
        email: format!("party{number}@example.org"),
        notes: String::new(),
        avoids: Vec::new(),
        answers: booking::Answers::default(),
        lang: None,
    }
}

impl House {
    pub fn full() -> Self {
        Self::full_with(&[])
    }

    pub fn full_with(edits: &[(&str, &str)]) -> Self {
        let venue = trattoria_with(&[&[NO_LARGE_JOIN], edits].concat());
        let house = Self { venue, store: MemoryStore::default(), now: MORNING };
        house.apply(IN_THE_WAY, &Command::Book(party(8, "19:00", &[19]))).unwrap();
        house
    }

    /// Parties 1 and 2 wait, and the first has been offered the table.
    pub fn offering() -> Self {
        let house = Self::full();
        house.wait(1);
        house.wait(2);
        house.free_the_table();
        house
    }

    pub fn context(&self) -> Context<'_> {
        at(&self.venue, self.now)
    }

    pub fn apply(&self, number: u128, command: &impl Decide) -> Result<Booking, Refusal> {
        block_on(self.store.apply(&id(number), command, self.context())).map_err(|error| match error {
            StoreError::Refused(refusal) => refusal,
            other => panic!("{other:?}"),
        })
    }

    pub fn join(&self, number: u128, request: &WaitRequest) -> Result<Booking, Refusal> {
        self.apply(number, &Join { request, is_emailed: true })
    }

    pub fn wait(&self, number: u128) -> Booking {
        self.join(number, &wish(number, "18:30", "20:00")).unwrap()
    }

    pub fn free_the_table(&self) {
        self.apply(IN_THE_WAY, &Command::Cancel).unwrap();
        self.serve();
    }

    pub fn serve(&self) {
        self.serve_in(self.context(), &[]);
    }

    /// As the service does: again, until nothing changes.
    pub fn serve_in(&self, context: Context<'_>, unnotified: &[u128]) {
        loop {
            let before = self.store.bookings();
            let listed = before.iter().filter(|booking| booking.status.is_on_waitlist());
            let mut entries: Vec<_> = listed.map(|entry| entry.id.clone()).collect();
            entries.sort();
            let Some(first) = entries.first().cloned() else { return };
            let command = AdvanceWaitlist {
                entries,
                unnotified: unnotified.iter().copied().map(id).collect(),
                ..AdvanceWaitlist::default()
            };
            block_on(self.store.apply(&first, &command, context)).unwrap();
            if self.store.bookings() == before {
                return;
            }
        }
    }

    pub fn serve_at(&mut self, moment: &'static str) {
        self.now = moment;
        self.serve();
    }

    pub fn record(&self, number: u128) -> Record {
        block_on(self.store.record(&id(number))).unwrap().unwrap()
    }

    pub fn booking(&self, number: u128) -> Booking {
        self.record(number).booking
    }

    pub fn statuses<const N: usize>(&self, numbers: [u128; N]) -> [Status; N] {
        numbers.map(|number| self.booking(number).status)
    }

    /// What its guest is told of.
    pub fn news(&self, number: u128) -> Vec<Action> {
        self.record(number).history.iter().filter(|event| event.news().is_some()).map(|event| event.action).collect()
    }

    pub fn covers(&self) -> u32 {
        let bookings = self.store.bookings();
        Day { hours: &self.venue.restaurant.hours, date: SATURDAY.parse().unwrap(), bookings: &bookings }.covers()
    }
}
