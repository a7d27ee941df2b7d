//! In every store, a deposit follows its party, and the host can set it by hand.

use booking::deposit::{DepositMark, MarkDeposit};
use booking::host::HostCommand;
use booking::store::{HostStore, Query, StoreError};
use booking::{Booking, Command, Refusal, Request, Status};

use crate::support::id;
use crate::support::trattoria::{MORNING, at, party, trattoria};

async fn submit(store: &impl HostStore, command: Command) -> Booking {
    store.send(&id(1), &command, at(&trattoria(), MORNING)).await.unwrap()
}

async fn mark(store: &impl HostStore, mark: DepositMark, revision: u32) -> Result<Booking, StoreError> {
    let command = HostCommand::Deposit(MarkDeposit { mark, revision });
    store.manage(&id(1), &command, at(&trattoria(), MORNING)).await
}

async fn open(store: &impl HostStore) -> Vec<String> {
    let listing = store.list(&Query::OpenDeposits(at(&trattoria(), MORNING).now)).await.unwrap();
    listing.bookings.iter().map(|booking| wording::deposit::in_words(booking).unwrap()).collect()
}

fn of(guests: u32) -> Request {
    party(guests, "19:00", &[19])
}

pub async fn a_deposit_is_due_paid_topped_up_and_refunded(store: impl HostStore) {
    submit(&store, Command::Book(of(6))).await;
    assert_eq!(open(&store).await, ["£60.00 due"]);

    let paid = mark(&store, DepositMark::Paid, 0).await.unwrap();
    assert_eq!(wording::deposit::in_words(&paid).unwrap(), "£60.00 paid");
    assert_eq!(mark(&store, DepositMark::Paid, 0).await.unwrap(), paid, "sent again, it alters nothing");
    assert!(open(&store).await.is_empty());

    submit(&store, Command::Change(of(8))).await;
    assert_eq!(open(&store).await, ["£20.00 due, £60.00 paid"]);
    let late_copy = mark(&store, DepositMark::Paid, 0).await;
    assert_eq!(late_copy, Err(Refusal::ChangedMeanwhile.into()), "nor does it pay what has come due since");

    let cancelled = submit(&store, Command::Cancel).await;
    assert_eq!(open(&store).await, ["£60.00 to refund"]);
    let refunded = mark(&store, DepositMark::Refunded, cancelled.revision).await.unwrap();
    assert_eq!(refunded.status, Status::Cancelled);
    assert_eq!(wording::deposit::in_words(&refunded).unwrap(), "£60.00 refunded");
    assert!(open(&store).await.is_empty());

    let record = store.record(&id(1)).await.unwrap().unwrap();
    assert_eq!(crate::support::replay(&record.history), Some(record));
}
