//! Deposits at the trattoria, which asks £10 a guest of parties of six or more.

use base::money::Cents;
use base::versioned;
use booking::deposit::{self, DepositMark, DepositState, MarkDeposit, Pay, Payment};
use booking::host::{HostCommand, HostForm};
use booking::{
    Actor, Booking, BookingId, Command, DayBook, Decide, Erase, Invocation, Record, Request, SentLink, Source, Status,
};
use exchange::backup::Archive;
use exchange::message::Message;
use exchange::spreadsheet::spreadsheet;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use restaurant::Venue;
use seating::Engine;

use crate::harness::seeded;
use crate::support::trattoria::{MORNING, at, party, trattoria, trattoria_with};
use crate::support::{by_phone, id, utc};

const LINK: &str = "https://pay.example.com/deposit?client_reference_id={reference}";

/// A book of one booking.
#[derive(Clone)]
struct Book {
    venue: Venue,
    now: &'static str,
    record: Option<Record>,
}

impl Book {
    fn empty() -> Self {
        Self { venue: trattoria(), now: MORNING, record: None }
    }

    fn of(guests: u32) -> Self {
        let mut book = Self::empty();
        book.run(&Command::Book(saturday(guests)));
        book
    }

    fn attempt(&mut self, command: &impl Decide) -> bool {
        let book = DayBook { records: self.record.iter().cloned().collect(), ..DayBook::default() };
        let invocation = Invocation {
            context: at(&self.venue, self.now),
            by: command.actor(),
            engine: Engine::LINKED,
            till: deposit::Till::Absent,
        };
        let Ok(mut change) = book.decide(&id(1), command, &invocation) else { return false };
        self.record = change.writes.pop().map(|write| write.record).or(self.record.take());
        true
    }

    /// Returns how the deposit then stands.
    fn run(&mut self, command: &impl Decide) -> String {
        assert!(self.attempt(command));
        wording::deposit::in_words(self.booking()).unwrap_or_default()
    }

    fn record(&self) -> &Record {
        self.record.as_ref().unwrap()
    }

    fn booking(&self) -> &Booking {
        &self.record().booking
    }

    fn resize(&mut self, guests: u32) -> String {
        self.run(&Command::Change(saturday(guests)))
    }

    fn pay(&mut self, id: &str, currency: &str, amount: u64) -> String {
        self.run(&Pay { payment: Payment::new(id, currency, Cents(amount)), by: Actor::House })
    }

    fn mark(&mut self, mark: DepositMark) -> String {
        self.run(&HostCommand::Deposit(MarkDeposit { mark, revision: self.booking().revision }))
    }

    fn marks(&self) -> Vec<DepositMark> {
        DepositMark::open_to(self.record(), at(&self.venue, self.now))
    }

    fn flags(&self, moment: &str) -> String {
        wording::deposit::flags(self.booking(), utc(moment)).join("; ")
    }

    fn link(&self) -> Option<String> {
        deposit::payment_link(self.booking(), &self.venue.restaurant)
    }
}

fn saturday(guests: u32) -> Request {
    party(guests, "19:00", &[19])
}

#[test]
fn six_guests_owe_sixty_pounds_and_five_owe_nothing() {
    let book = Book::of(6);
    assert_eq!(book.booking().deposit_state(), Some(DepositState::Due(Cents(6000))));
    assert_eq!(wording::deposit::for_guest(book.booking()).unwrap(), "A deposit of £60.00 is due.");
    assert_eq!(Book::of(5).booking().deposit, None);
}

#[test]
fn a_phone_booking_owes_it_and_a_walk_in_does_not() {
    assert_eq!(Book::empty().run(&by_phone(saturday(7))), "£70.00 due");
    let entry = HostForm::new(saturday(7), 120);
    assert_eq!(Book::empty().run(&HostCommand::Enter { source: Source::WalkIn, form: entry }), "");
}

#[test]
fn a_request_owes_it_from_when_it_is_accepted() {
    let mut book = Book::empty();
    assert_eq!(book.run(&Command::Book(party(14, "19:00", &[20]))), "£140.00 due once confirmed");
    assert_eq!(book.link(), None);
    book.now = "2027-03-04T10:00";
    assert_eq!(book.flags(book.now), "");
    assert_eq!(book.clone().run(&HostCommand::Mark(Status::Declined)), "");
    assert_eq!(book.run(&HostCommand::Mark(Status::Confirmed)), "£140.00 due");
    assert_eq!(["2027-03-05T09:59", "2027-03-05T10:00"].map(|moment| book.flags(moment)), ["", "£140.00 overdue"]);
}

#[test]
fn a_booking_sent_as_a_link_owes_it_and_the_reply_says_where_to_pay() {
    let link = SentLink::of(Book::of(6).booking());
    let mut desk = Book::empty();
    assert_eq!(desk.run(&HostCommand::AcceptLink(link.code())), "£60.00 due");
    let reply = Message::to_guest(desk.booking(), &link, None, &desk.venue.restaurant);
    assert!(reply.text.contains(&format!("£60.00 is due. Pay it at {} ", desk.link().unwrap())), "{}", reply.text);
}

#[test]
fn it_follows_a_party_that_grows_and_shrinks() {
    let mut book = Book::of(5);
    assert_eq!(book.resize(7), "£70.00 due");
    assert_eq!(book.pay("a", "gbp", 7000), "£70.00 paid");
    book.now = "2027-03-04T10:00";
    assert_eq!(book.resize(8), "£10.00 due, £70.00 paid");
    assert_eq!(book.flags(book.now), "", "the rest has a day of its own");
    assert_eq!(book.resize(6), "£10.00 to refund, of £70.00 paid");
    assert_eq!(book.clone().mark(DepositMark::Refunded), "£60.00 paid");
    assert_eq!(book.resize(5), "£70.00 to refund");
}

#[test]
fn the_owners_edits_leave_a_booking_on_its_own_terms() {
    let mut book = Book::of(6);
    book.venue = trattoria_with(&[(r#"per-guest="10.00""#, r#"per-guest="25.00""#)]);
    assert_eq!(book.resize(7), "£70.00 due");

    let mut earlier = Book { venue: trattoria_with(&[(r#"from-guests="6""#, r#"from-guests="9""#)]), ..Book::empty() };
    earlier.run(&Command::Book(saturday(7)));
    earlier.venue = trattoria();
    assert_eq!(earlier.run(&Command::Change(party(7, "20:00", &[19]))), "");
    assert_eq!(earlier.resize(6), "");
    assert_eq!(earlier.resize(8), "£80.00 due");
}

#[test]
fn it_is_overdue_after_a_day_or_at_the_start_and_nothing_is_cancelled() {
    let book = Book::of(6);
    let moments = ["2027-03-03T09:59", "2027-03-03T10:00", "2027-03-06T21:30"];
    assert_eq!(moments.map(|moment| book.flags(moment)), ["", "£60.00 overdue", ""]);

    let mut soon = Book { now: "2027-03-06T12:00", ..Book::empty() };
    soon.run(&Command::Book(saturday(6)));
    assert_eq!(["2027-03-06T18:59", "2027-03-06T19:00"].map(|moment| soon.flags(moment)), ["", "£60.00 overdue"]);
    assert_eq!(soon.run(&HostCommand::Mark(Status::NoShow)), "£60.00 not paid");
}

#[test]
fn money_that_does_not_fit_is_kept_and_flagged() {
    let flags_after = |mut book: Book, currency, amount| {
        book.pay("a", currency, amount);
        let payment = Payment { received: Some(utc(MORNING)), ..Payment::new("a", currency, Cents(amount)) };
        assert_eq!(book.booking().deposit.as_ref().unwrap().payments, [payment]);
        assert!(deposit::is_open(book.booking()));
        book.flags(MORNING)
    };
    let mut cancelled = Book::of(6);
    cancelled.run(&Command::Cancel);
    assert_eq!(flags_after(Book::of(6), "gbp", 1000), "£50.00 short");
    assert_eq!(flags_after(Book::of(6), "gbp", 7000), "£10.00 to refund");
    assert_eq!(flags_after(Book::of(6), "usd", 6000), "USD 60.00 paid in another currency");
    assert_eq!(flags_after(Book::of(5), "gbp", 6000), "£60.00 to refund");
    assert_eq!(flags_after(cancelled, "gbp", 6000), "£60.00 to refund");
}

#[test]
fn payments_add_up_and_each_counts_once() {
    let mut book = Book::of(6);
    book.pay("a", "gbp", 3000);
    let once = book.record().clone();
    assert_eq!(book.pay("a", "gbp", 3000), "£30.00 due, £30.00 paid");
    assert_eq!(*book.record(), once);
    assert_eq!(book.pay("b", "gbp", 3000), "£60.00 paid");
    assert_eq!(book.flags("2027-03-05T10:00"), "");
    assert!(book.record().history[1..].iter().all(|event| event.news().is_none()));
}

#[test]
fn the_host_is_offered_just_the_marks_that_do_something() {
    use booking::deposit::DepositMark::{Due, Kept, Paid, Refunded, ToRefund, Undo, Waived};
    let mut book = Book::of(6);
    assert_eq!(book.marks(), [Paid, Waived]);
    assert_eq!(book.mark(Waived), "£60.00 waived");
    assert_eq!(book.marks(), [Paid, Due, Undo]);
    assert_eq!(book.resize(7), "£70.00 waived");
    assert_eq!(book.mark(Paid), "£70.00 paid");
    assert_eq!(book.mark(Due), "£70.00 due");

    book.pay("a", "gbp", 7000);
    assert_eq!(book.marks(), [ToRefund], "what the provider took cannot be unsaid");
    assert_eq!(book.mark(ToRefund), "£70.00 to refund");
    assert_eq!(book.marks(), [Refunded, Kept, Undo]);
    assert_eq!(book.mark(Refunded), "£70.00 refunded");
    assert_eq!(book.mark(Undo), "£70.00 to refund");

    let mut small = Book::of(5);
    assert_eq!(small.marks(), [Due]);
    assert_eq!(small.mark(Due), "£50.00 due");
    assert_eq!(small.mark(Undo), "");
}

#[test]
fn a_deposit_that_was_kept_counts_again_if_the_booking_is_reinstated() {
    let mut book = Book::of(6);
    book.pay("a", "gbp", 6000);
    book.pay("b", "eur", 7000);
    book.run(&Command::Cancel);
    assert_eq!(book.flags("2028-01-01T00:00"), "£60.00 to refund; EUR 70.00 paid in another currency");
    assert_eq!(book.mark(DepositMark::Kept), "£60.00 kept");
    assert!(!deposit::is_open(book.booking()));
    assert_eq!(book.run(&HostCommand::Mark(Status::Confirmed)), "£60.00 paid");
}

#[test]
fn the_link_carries_the_reference_and_never_the_id() {
    let mut book = Book::of(6);
    let Booking { reference, id: BookingId(secret), .. } = book.booking().clone();
    for (pattern, expected) in [
        (LINK, LINK),
        ("https://pay.example.com/x", "https://pay.example.com/x?client_reference_id={reference}"),
        ("https://pay.example.com/?l=en#a", "https://pay.example.com/?l=en&client_reference_id={reference}#a"),
        ("https://pay.example.com/{amount}/{reference}", "https://pay.example.com/60.00/{reference}"),
    ] {
        book.venue = trattoria_with(&[(LINK, pattern)]);
        assert_eq!(book.link().unwrap(), expected.replace("{reference}", &reference.0));
        let message = Message::asking_for_deposit(book.booking(), &book.venue.restaurant, None).unwrap();
        assert!(message.text.contains(&book.link().unwrap()) && !message.text.contains(&secret), "{}", message.text);
    }
    book.venue = trattoria_with(&[(LINK, "pay.html")]);
    let words = wording::deposit::for_message(book.booking(), &book.venue.restaurant, None).unwrap();
    assert_eq!(words, "A deposit of £60.00 is due. Please phone us to pay it.");
    book.mark(DepositMark::Paid);
    assert_eq!(book.link(), None);
}

#[test]
fn backups_exports_and_erasure_keep_the_money() {
    let mut book = Book::of(6);
    let mut elsewhere = book.clone();
    book.pay("a", "gbp", 6000);
    let archive = Archive {
        bookings: vec![book.booking().clone()],
        staff_notes: [].into(),
        histories: [].into(),
        guests: Vec::new(),
    };
    let (restored, _) = Archive::read(versioned::encode(&archive).as_bytes())
        .unwrap()
        .preview(&[], crate::support::friday_morning())
        .remove(0);
    assert_eq!(Book::empty().run(&HostCommand::Restore(vec![restored])), "£60.00 paid");
    let sheet = String::from_utf8(spreadsheet(&trattoria().restaurant.hours.zone, &archive.bookings).unwrap()).unwrap();
    assert!(sheet.contains(",Deposit,Language\r\n") && sheet.ends_with(",£60.00 paid,\r\n"), "{sheet}");

    elsewhere.resize(7);
    elsewhere.resize(8);
    let later = HostCommand::Restore(vec![elsewhere.record().clone()]);
    assert_eq!(book.run(&later), "£20.00 due, £60.00 paid", "a later revision that never heard of the payment");
    assert_eq!(book.run(&Erase), "£20.00 due, £60.00 paid");
    assert!(!book.record().has_personal_details());
}

#[test]
fn whatever_happens_no_payment_is_lost_and_none_is_left_unflagged() {
    use booking::deposit::DepositMark::{Due, Kept, Paid, Refunded, ToRefund, Undo, Waived};
    let marks = select(&[Paid, Refunded, Kept, Waived, ToRefund, Due, Undo][..]);
    let statuses = select(&[Status::Confirmed, Status::Cancelled, Status::NoShow][..]);
    let steps = prop::collection::vec((0..4, 5..=8_u32, 1..9000_u64, marks, statuses), 1..16);
    let booked = Book::of(6);
    let outcome = TestRunner::new(seeded(64)).run(&steps, |steps| {
        let mut book = booked.clone();
        let mut sent = Vec::new();
        for (kind, guests, amount, mark, status) in steps {
            match kind {
                0 => drop(book.attempt(&Command::Change(saturday(guests)))),
                1 => drop(book.mark(mark)),
                2 => drop(book.run(&HostCommand::Mark(status))),
                _ => {
                    book.pay(&sent.len().to_string(), if guests == 5 { "eur" } else { "gbp" }, amount);
                    sent.push(amount);
                }
            }
            let booking = book.booking();
            let deposit = booking.deposit.as_ref().unwrap();
            let provided = deposit.payments.iter().filter(|payment| !payment.id.is_empty());
            prop_assert_eq!(&provided.map(|payment| payment.amount.0).collect::<Vec<_>>(), &sent);
            let left = |one: &Payment| one.amount.0.checked_sub(one.refunded.0 + one.kept.0).unwrap();
            let has_money = deposit.payments.iter().map(left).sum::<u64>() > 0;
            let is_flagged = !book.flags("2027-03-05T10:00").is_empty();
            prop_assert!(is_flagged || !has_money || booking.status != Status::Cancelled);
            prop_assert_eq!(is_flagged, deposit::is_open(booking));
        }
        prop_assert_eq!(&crate::support::replay(&book.record().history), &book.record);
        Ok(())
    });
    outcome.unwrap();
}
