//! A booking that is kept on a guest's device, on its way to a desk that has a book of its own.

mod code;
mod desk;
mod messages;

use booking::host::{HostCommand, Proposal, Review, Standing, Warning};
use booking::store::{HostStore, MemoryStore, Store};
use booking::{AnyTable, Booking, Command, Context, Request, SentLink};
use pollster::block_on;
use wording::prelude::*;

use crate::support::{edited, id};

/// One browser's book.
struct Device<'a> {
    store: MemoryStore,
    context: Context<'a>,
}

impl<'a> Device<'a> {
    fn new(context: Context<'a>) -> Self {
        Self { store: MemoryStore::default(), context }
    }

    /// Does a guest's command to booking 1. A request with no tables leaves them to the house.
    fn guest(&self, command: Command) -> SentLink {
        let command = edited(command, |request| request.any_table = Some(AnyTable::default()));
        SentLink::of(&block_on(self.store.send(&id(1), &command, self.context)).unwrap())
    }

    fn book(&self, request: Request) -> SentLink {
        self.guest(Command::Book(request))
    }

    fn host(&self, number: u128, command: HostCommand) -> Result<Booking, String> {
        block_on(self.store.manage(&id(number), &command, self.context)).map_err(|error| error.in_words())
    }

    fn review(&self, link: &SentLink) -> Result<Review, String> {
        let record = block_on(self.store.record(&link.id)).unwrap();
        Review::of(link, record, &self.store.bookings(), self.context).map_err(|refusal| refusal.in_words())
    }

    fn proposal(&self, link: &SentLink) -> Proposal {
        let Ok(Review::Unanswered(proposal)) = self.review(link) else { panic!("{:?}", self.review(link)) };
        *proposal
    }

    fn warnings(&self, link: &SentLink) -> String {
        let words = |warning: &Warning| warning.in_words_at(&self.context.venue.restaurant);
        self.proposal(link).warnings.iter().map(words).collect::<Vec<_>>().join(" ")
    }

    /// Accepts a link, which must do just what its preview said.
    fn accept(&self, link: &SentLink) -> Booking {
        let previewed = self.proposal(link).booking;
        let booking = self.host(1, HostCommand::AcceptLink(link.code())).unwrap();
        assert_eq!(booking, Booking { revision: booking.revision, ..previewed });
        booking
    }

    /// Checks that a link is settled, and that accepting it all the same does nothing.
    fn assert_settled(&self, link: &SentLink, expected: Standing) {
        assert!(matches!(self.review(link), Ok(Review::Settled { standing, .. }) if standing == expected));
        let before = self.store.bookings();
        self.host(1, HostCommand::AcceptLink(link.code())).unwrap();
        assert_eq!(self.store.bookings(), before);
    }

    /// Checks that a link is refused, by the preview and by the book.
    fn assert_refused(&self, link: &SentLink, words: &str) {
        let before = self.store.bookings();
        for refusal in [self.review(link).err(), self.host(1, HostCommand::AcceptLink(link.code())).err()] {
            assert!(refusal.as_ref().is_some_and(|refusal| refusal.contains(words)), "{refusal:?}");
        }
        assert_eq!(self.store.bookings(), before);
    }
}
