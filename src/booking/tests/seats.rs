//! Shared tables, events and paying to confirm, at the inn. Berlin's clocks are an hour ahead of UTC in November.

use base::money::Cents;
use booking::board::Board;
use booking::deposit::{
    DepositMark, DepositState, Dispute, DisputeState, HearOfPayment, LapseUnpaid, MarkDeposit, Pay, Payment,
    PaymentNews, Till,
};
use booking::host::{HostCommand, HostForm, Placing};
use booking::report::Takings;
use booking::store::{MemoryStore, StoreError};
use booking::{
    Actor, AdvanceWaitlist, AnyTable, Booking, Command, Decide, Join, News, Refusal, Reply, Request, Status, Stranded,
    WaitRequest,
};
use pollster::block_on;
use restaurant::{Menu, Restaurant, TableNumber, Venue};

use crate::support::trattoria::at;
use crate::support::{by_phone, id, request, tables, utc, zones};

const INN: &str = include_str!("../../../examples/gasthaus/restaurant.xml");
const WINE_DAY: &str = "2027-11-12";

struct Inn {
    venue: Venue,
    store: MemoryStore,
    now: &'static str,
}

fn venue(xml: &str) -> Venue {
    Venue { restaurant: Restaurant::read(xml.as_bytes(), zones).unwrap(), menu: Menu::default() }
}

/// Each number is another visitor.
fn party(number: u128, guests: u32, time: &str, area: &str) -> Request {
    let (phone, email) = (format!("0761 5550{number:02}"), format!("guest{number}@example.org"));
    let any_table = Some(AnyTable::within(Some(area)));
    Request { guests, phone, email, tables: Vec::new(), any_table, ..request(WINE_DAY, time, 0) }
}

fn at_the_stammtisch(number: u128, guests: u32, time: &str) -> Request {
    Request { tables: tables(&[9]), any_table: None, ..party(number, guests, time, "stube") }
}

fn for_wine(number: u128, guests: u32) -> Request {
    Request { event: Some("wein".into()), ..party(number, guests, "19:00", "saal") }
}

impl Inn {
    fn new(till: Till) -> Self {
        Self { venue: venue(INN), store: MemoryStore::with_till(till), now: "2027-11-01T10:00" }
    }

    fn apply(&self, number: u128, command: &impl Decide) -> Result<Booking, Refusal> {
        block_on(self.store.apply(&id(number), command, at(&self.venue, self.now))).map_err(|error| match error {
            StoreError::Refused(refusal) => refusal,
            other => panic!("{other:?}"),
        })
    }

    fn book(&self, number: u128, request: Request) -> Result<Booking, Refusal> {
        self.apply(number, &Command::Book(request))
    }

    fn pay(&self, number: u128, session: &str, cents: u64) -> Booking {
        let payment = Payment { intent: Some(session.into()), ..Payment::new(session, "EUR", Cents(cents)) };
        self.apply(number, &Pay { payment, by: Actor::House }).unwrap()
    }
}

#[test]
fn parties_share_a_table_up_to_its_seats_at_every_moment() {
    let inn = Inn::new(Till::Absent);
    for (number, guests, time) in [(1, 7, "17:30"), (2, 7, "19:30"), (3, 4, "18:30")] {
        inn.book(number, at_the_stammtisch(number, guests, time)).unwrap();
    }
    let one_left = Refusal::SeatsLeft { table: TableNumber(9), left: 1, seats: 12 };
    assert_eq!(inn.book(4, at_the_stammtisch(4, 2, "19:00")), Err(one_left));
    assert!(inn.apply(3, &Command::Change(at_the_stammtisch(3, 6, "18:30"))).is_err());
    assert_eq!(inn.apply(3, &Command::Change(at_the_stammtisch(3, 5, "18:30"))).unwrap().guests, 5);
    assert!(inn.apply(5, &by_phone(at_the_stammtisch(5, 1, "19:00"))).is_err(), "not even the host overfills it");
}

#[test]
fn the_house_gives_a_shared_table_only_where_all_are_shared() {
    let inn = Inn::new(Till::Absent);
    assert_eq!(inn.book(1, party(1, 10, "18:00", "stube")).unwrap().tables, tables(&[7, 8]));
    assert!(matches!(inn.book(2, party(2, 10, "18:00", "stube")), Err(Refusal::NoRoom { .. })));
    let at_the_counter = inn.book(3, party(3, 2, "18:00", "tresen")).unwrap();
    assert_eq!((at_the_counter.tables, at_the_counter.status), (tables(&[10]), Status::Confirmed));
}

#[test]
fn an_event_has_its_area_and_its_seats_and_leaves_the_rest_of_the_day() {
    let inn = Inn::new(Till::Stripe);
    let first = inn.book(1, for_wine(1, 10)).unwrap();
    assert_eq!((first.status, first.due()), (Status::AwaitingPayment, Some(Cents(89_000))));
    assert_eq!((first.sitting.span.minutes(), &*first.event_name), (240, "Weinabend"));
    inn.book(2, for_wine(2, 10)).unwrap();
    assert_eq!(inn.book(3, for_wine(3, 5)), Err(Refusal::EventFull { event: "Weinabend".into(), left: 4 }));
    for time in ["18:00", "19:00", "20:00"] {
        assert!(matches!(inn.book(4, party(4, 2, time, "saal")), Err(Refusal::KeptForEvent { .. })), "{time}");
    }
    assert_eq!(inn.book(5, party(5, 2, "12:00", "saal")).unwrap().status, Status::Requested);
    assert_eq!(inn.book(6, party(6, 2, "19:00", "stube")).unwrap().status, Status::Confirmed);
}

#[test]
fn a_new_or_moved_event_strands_bookings() {
    let inn = Inn::new(Till::Absent);
    let (diner, ticket) = (inn.book(1, party(1, 2, "18:00", "stube")).unwrap(), inn.book(2, for_wine(2, 2)).unwrap());
    let moved = venue(&INN.replace(r#"area="saal" seats"#, r#"area="stube" seats"#)).restaurant;
    assert_eq!(Stranded::of(&diner, &moved, utc(inn.now)), Some(Stranded::KeptForEvent));
    assert_eq!(Stranded::of(&ticket, &moved, utc(inn.now)), Some(Stranded::EventMoved));
    assert_eq!(Stranded::of(&ticket, &inn.venue.restaurant, utc(inn.now)), None);
}

#[test]
fn an_event_that_moves_to_another_day_does_not_sell_its_seats_again() {
    const NEW_DAY: &str = "2027-11-19";
    let mut inn = Inn::new(Till::Absent);
    let at_the_long_table = inn.book(2, for_wine(2, 10)).unwrap().tables;
    let call = Request { tables: at_the_long_table, any_table: None, ..party(1, 10, "19:00", "saal") };
    let first = inn.apply(1, &by_phone(call)).unwrap();
    inn.venue = venue(&INN.replace(WINE_DAY, NEW_DAY));
    let later = |guests| Request { date: NEW_DAY.parse().unwrap(), ..for_wine(3, guests) };
    let four_left = Err(Refusal::EventFull { event: "Weinabend".into(), left: 4 });
    assert_eq!(inn.book(3, later(5)), four_left);

    let event = inn.venue.restaurant.event("wein").unwrap();
    let moved = inn.apply(1, &HostCommand::Edit(HostForm::following(&first, event))).unwrap();
    assert_eq!((moved.sitting, &moved.event, &moved.deposit), (event.sitting, &first.event, &first.deposit));
    assert_eq!(inn.book(3, later(5)), four_left);
    inn.apply(2, &Command::Cancel).unwrap();
    inn.book(3, later(5)).unwrap();
}

#[test]
fn a_sold_out_event_has_a_waitlist_in_an_area_that_has_none() {
    let mut inn = Inn::new(Till::Stripe);
    (1..=3).for_each(|number| drop(inn.book(number, for_wine(number, 8)).unwrap()));
    let wait = |time: &str| {
        let Request { date, time, guests, name, phone, email, notes, .. } = party(4, 2, time, "saal");
        let (area, avoids) = (Some("saal".into()), Vec::new());
        let request = WaitRequest {
            answers: booking::Answers::default(),
            date,
            from: time,
            until: time,
            time: None,
            guests,
            area,
            name,
            phone,
            email,
            notes,
            avoids,
            lang: None,
        };
        inn.apply(4, &Join { request: &request, is_emailed: true })
    };
    assert!(matches!(wait("12:00"), Err(Refusal::NoSittingBetween { .. })));
    let entry = wait("19:00").unwrap();
    inn.venue = venue(&INN.replace(WINE_DAY, "2027-11-19"));
    let event = inn.venue.restaurant.event("wein").unwrap();
    for _ in ["first", "again"] {
        let moved = inn.apply(4, &HostCommand::Edit(HostForm::following(&entry, event))).unwrap();
        assert_eq!((moved.status, moved.sitting, &moved.event), (Status::Waitlisted, event.sitting, &entry.event));
        assert_eq!(moved.made, entry.made, "it keeps its place when the event moves");
    }
    let mut stale = HostForm::following(&entry, event);
    stale.request.any_table = Some(AnyTable::default());
    assert_eq!(inn.apply(4, &HostCommand::Edit(stale)), Err(Refusal::ChangedMeanwhile));
    inn.apply(1, &Command::Cancel).unwrap();
    let serve = AdvanceWaitlist { entries: vec![id(4)], ..AdvanceWaitlist::default() };
    assert_eq!(inn.apply(4, &serve).unwrap().status, Status::Offered);
    let accepted = inn.apply(4, &Reply::Accept).unwrap();
    assert_eq!((accepted.status, accepted.due()), (Status::AwaitingPayment, Some(Cents(17_800))));
}

#[test]
fn taking_seats_from_a_shared_table_lists_its_parties() {
    let inn = Inn::new(Till::Absent);
    inn.book(1, at_the_stammtisch(1, 4, "18:00")).unwrap();
    let mut smaller = inn.venue.restaurant.clone();
    smaller
        .areas
        .iter_mut()
        .flat_map(|area| &mut area.tables)
        .filter(|table| table.shared)
        .for_each(|table| table.seats = 8);
    let smaller = Venue { restaurant: smaller, menu: Menu::default() };
    let stranded = |before, after| {
        let bookings = inn.store.bookings();
        let found = Board { context: at(after, inn.now), bookings: &bookings }.stranded_since(before);
        found.into_iter().map(|(party, causes)| (party.guests, causes)).collect::<Vec<_>>()
    };
    assert_eq!(stranded(&inn.venue, &smaller), [], "a party that still fits is not listed");

    inn.book(2, at_the_stammtisch(2, 5, "19:00")).unwrap();
    inn.book(3, at_the_stammtisch(3, 3, "20:00")).unwrap();
    assert_eq!(stranded(&inn.venue, &smaller), [(5, vec![Stranded::LessToShare])]);
    assert_eq!(stranded(&smaller, &smaller), []);
    assert_eq!(stranded(&smaller, &inn.venue), []);
}

#[test]
fn test_money_keeps_its_mark_once_it_is_refunded_unless_real_money_follows() {
    let inn = Inn::new(Till::ByLink);
    inn.book(1, party(1, 2, "18:00", "tresen")).unwrap();
    let mut deposit = inn.pay(1, "cs_test_1", 29_000).deposit.unwrap();
    deposit.payments[0].refunded = Cents(29_000);
    assert!(deposit.counts_a_test());
    deposit.payments.push(Payment::new("cs_live_1", "eur", Cents(29_000)));
    assert!(!deposit.counts_a_test());
}

#[test]
fn a_refund_that_a_dispute_held_up_goes_once_that_is_won() {
    let inn = Inn::new(Till::Stripe);
    inn.book(1, for_wine(1, 2)).unwrap();
    inn.pay(1, "paid", 17_800);
    let hear = |state| {
        let news = vec![PaymentNews::Dispute(Dispute { amount: Cents(17_800), state })];
        inn.apply(1, &HearOfPayment { intent: "paid".into(), news }).unwrap().deposit.unwrap().refunding()
    };
    hear(DisputeState::Open);
    assert_eq!(inn.apply(1, &Command::Cancel).unwrap().deposit.unwrap().refunding(), Cents(0));
    assert_eq!([hear(DisputeState::Won), hear(DisputeState::Won)], [Cents(17_800); 2]);
}

#[test]
fn only_a_guest_waits_for_payment_and_a_change_gains_no_time() {
    let mut inn = Inn::new(Till::ByLink);
    assert_eq!(
        inn.apply(9, &by_phone(Request { tables: tables(&[10]), ..party(9, 2, "18:00", "tresen") })).unwrap().status,
        Status::Confirmed
    );
    assert!(inn.book(1, Request { email: String::new(), ..party(1, 2, "18:00", "tresen") }).is_err());
    inn.book(1, party(1, 2, "18:00", "tresen")).unwrap();
    let second = inn.book(2, party(2, 2, "18:00", "tresen")).unwrap();
    inn.now = "2027-11-01T10:14";
    inn.apply(1, &Command::Change(party(1, 3, "18:00", "tresen"))).unwrap();
    assert_eq!(inn.pay(1, "part", 29_000).status, Status::AwaitingPayment);
    assert_eq!(inn.apply(1, &LapseUnpaid).unwrap().status, Status::AwaitingPayment);
    let paid = HostCommand::Deposit(MarkDeposit { mark: DepositMark::Paid, revision: second.revision });
    assert_eq!(inn.apply(2, &paid).unwrap().status, Status::Confirmed);
    inn.now = "2027-11-01T10:15";
    let lapsed = inn.apply(1, &LapseUnpaid).unwrap();
    assert_eq!((lapsed.is_unpaid(), lapsed.deposit_state()), (true, Some(DepositState::ToRefund(Cents(29_000)))));
    assert_eq!(inn.apply(2, &LapseUnpaid).unwrap().status, Status::Confirmed);
}

#[test]
fn a_change_whose_seats_have_gone_is_refunded_and_the_booking_stands() {
    let inn = Inn::new(Till::Stripe);
    inn.book(1, party(1, 2, "18:00", "tresen")).unwrap();
    inn.pay(1, "first", 29_000);
    assert_eq!(inn.apply(1, &Command::Change(party(1, 4, "18:00", "tresen"))).unwrap().due(), Some(Cents(29_000)));
    inn.book(2, party(2, 9, "18:00", "tresen")).unwrap();
    let booking = inn.pay(1, "second", 29_000);
    assert_eq!((booking.status, booking.guests, booking.due()), (Status::Confirmed, 2, None));
    assert!(wording::deposit::for_guest(&booking).unwrap().starts_with("Your change could no longer be made"));
    assert_eq!(booking.deposit.unwrap().refunding(), Cents(29_000));
}

#[test]
fn a_cancellation_is_refunded_until_the_terms_end_and_then_the_host_decides() {
    let mut inn = Inn::new(Till::Stripe);
    for number in 1..=3 {
        inn.book(number, party(number, 1, "18:00", "tresen")).unwrap();
        inn.pay(number, &number.to_string(), 14_500);
    }
    inn.now = "2027-11-10T17:00";
    inn.apply(1, &Command::Change(party(1, 2, "18:00", "tresen"))).unwrap();
    assert_eq!(inn.apply(1, &Command::Cancel).unwrap().deposit_state(), Some(DepositState::Refunding(Cents(14_500))));
    inn.now = "2027-11-10T17:01";
    let late = inn.apply(2, &Command::Cancel).unwrap();
    assert_eq!(late.deposit_state(), Some(DepositState::ToRefund(Cents(14_500))));
    inn.apply(2, &HostCommand::Deposit(MarkDeposit { mark: DepositMark::Kept, revision: late.revision })).unwrap();
    let later = Request { date: "2027-11-26".parse().unwrap(), ..party(3, 1, "18:00", "tresen") };
    inn.apply(3, &Command::Change(later)).unwrap();
    assert_eq!(inn.apply(3, &Command::Cancel).unwrap().deposit_state(), Some(DepositState::ToRefund(Cents(14_500))));
    let takings = Takings::of(&inn.store.bookings(), &inn.venue.restaurant.pricing);
    assert_eq!((takings.taken, takings.kept, takings.held), (Cents(43_500), Cents(14_500), Cents(29_000)));
}

impl Inn {
    fn mark(&self, number: u128, mark: DepositMark) -> Booking {
        let revision = self.store.bookings().iter().find(|own| own.id == id(number)).unwrap().revision;
        self.apply(number, &HostCommand::Deposit(MarkDeposit { mark, revision })).unwrap()
    }
}

#[test]
fn marking_paid_can_be_undone_and_also_makes_a_change_that_waits() {
    let inn = Inn::new(Till::ByLink);
    inn.book(1, party(1, 2, "18:00", "tresen")).unwrap();
    inn.mark(1, DepositMark::Paid);
    let undone = inn.mark(1, DepositMark::Undo);
    assert_eq!((undone.status, undone.pay_by), (Status::AwaitingPayment, Some(utc("2027-11-01T10:15"))));
    inn.mark(1, DepositMark::Paid);
    assert_eq!(inn.apply(1, &Command::Change(party(1, 3, "18:00", "tresen"))).unwrap().guests, 2);
    let grown = inn.mark(1, DepositMark::Paid);
    assert_eq!((grown.guests, wording::deposit::for_guest(&grown).unwrap()), (3, "You have paid €435.00.".into()));
    let cancelled = inn.apply(1, &Command::Cancel).unwrap();
    assert_eq!(wording::deposit::for_guest(&cancelled).unwrap(), "We will refund €435.00.");
}

#[test]
fn money_that_was_kept_is_refunded_once_its_booking_has_stood_again() {
    let inn = Inn::new(Till::Stripe);
    inn.book(1, party(1, 1, "18:00", "tresen")).unwrap();
    inn.pay(1, "first", 14_500);
    inn.apply(1, &HostCommand::Mark(Status::Cancelled)).unwrap();
    inn.mark(1, DepositMark::Kept);
    inn.apply(1, &HostCommand::Mark(Status::Confirmed)).unwrap();
    assert_eq!(inn.apply(1, &Command::Cancel).unwrap().deposit_state(), Some(DepositState::Refunding(Cents(14_500))));
}

#[test]
fn no_seat_is_sold_on_the_day_that_an_event_has_left() {
    let mut inn = Inn::new(Till::Stripe);
    inn.book(1, for_wine(1, 2)).unwrap();
    let paid = inn.pay(1, "cs_1", 17_800);
    inn.book(2, for_wine(2, 2)).unwrap();
    inn.now = "2027-11-01T10:16";
    inn.apply(2, &LapseUnpaid).unwrap();
    inn.venue = venue(&INN.replace(WINE_DAY, "2027-11-19"));

    let late = inn.pay(2, "cs_2", 17_800);
    assert_eq!((late.status, late.deposit_state()), (Status::Lapsed, Some(DepositState::Refunding(Cents(17_800)))));
    let of_size = |guests| Command::Change(Request { guests, ..Request::of(&paid) });
    assert_eq!(inn.apply(1, &of_size(3)), Err(Refusal::EventMoved("Weinabend".into())));
    assert_eq!(inn.apply(1, &of_size(1)).unwrap().guests, 1);
}

#[test]
fn late_money_goes_back_if_its_day_has_been_closed() {
    let mut inn = Inn::new(Till::Stripe);
    inn.book(1, party(1, 2, "18:00", "tresen")).unwrap();
    inn.now = "2027-11-01T10:16";
    inn.apply(1, &LapseUnpaid).unwrap();
    inn.venue = venue(&INN.replace("</hours>", &format!(r#"<closed date="{WINE_DAY}"/></hours>"#)));
    assert_eq!(inn.pay(1, "cs_1", 29_000).deposit_state(), Some(DepositState::Refunding(Cents(29_000))));
}

#[test]
fn an_accepted_request_is_not_confirmed_until_it_is_paid() {
    let mut inn = Inn::new(Till::Stripe);
    inn.venue = venue(&INN.replace(r#"<area id="tresen""#, r#"<area id="tresen" booking="request""#));
    let wanted = |number| party(number, 2, "18:00", "tresen");
    assert!(matches!(inn.book(1, Request { email: String::new(), ..wanted(1) }), Err(Refusal::Contact(..))));
    let asked = inn.book(1, wanted(1)).unwrap();
    assert_eq!(asked.status, Status::Requested);

    let accept = HostCommand::Place(vec![Placing::of(&asked).marked(Status::Confirmed)]);
    let accepted = inn.apply(1, &accept).unwrap();
    assert_eq!((accepted.status, accepted.pay_by), (Status::AwaitingPayment, Some(utc("2027-11-02T10:00"))));
    assert_eq!(News::between(&asked, &accepted), Some(News::AwaitingPayment));
    for again in [accept, HostCommand::Mark(Status::Confirmed)] {
        assert_eq!(inn.apply(1, &again).as_ref(), Ok(&accepted));
    }
    let undo = Placing { revision: Some(accepted.revision), ..Placing::of(&asked) };
    let undone = inn.apply(1, &HostCommand::Place(vec![undo])).unwrap();
    assert_eq!((undone.status, undone.pay_by), (Status::Requested, None));
    inn.apply(1, &HostCommand::Mark(Status::Confirmed)).unwrap();
    for slip in [Status::Cancelled, Status::Confirmed] {
        let as_accepted = Placing { revision: None, ..Placing::of(&accepted) };
        inn.apply(1, &HostCommand::Place(vec![as_accepted.clone().marked(slip)])).unwrap();
        assert_eq!(inn.apply(1, &HostCommand::Place(vec![as_accepted])).unwrap().pay_by, accepted.pay_by, "Undo");
    }
    assert_eq!(inn.pay(1, "cs_1", 29_000).status, Status::Confirmed);

    inn.now = "2027-11-12T12:00";
    let same_day = inn.book(2, wanted(2)).unwrap();
    let accepted = inn.apply(2, &HostCommand::Mark(Status::Confirmed)).unwrap();
    assert_eq!(accepted.pay_by, Some(same_day.sitting.span.start));
    let unpaid = HostCommand::Place(vec![Placing::of(&accepted).marked(Status::Confirmed)]);
    assert_eq!(inn.apply(2, &unpaid).unwrap().status, Status::Confirmed, "the host may confirm it unpaid");
}
