use base::versioned::{Unreadable, encode};
use booking::host::HostCommand;
use booking::store::{HostStore, Store, StoreError};
use booking::{Booking, Command, Refusal};
use futures_util::future::join;
use restaurant::TableNumber;
use wasm_bindgen_test::wasm_bindgen_test;
use web::platform::database::Database;
use web::store::DeviceStore;

use crate::support::{FRIDAY, id, on_friday, request, venue};

macro_rules! on_the_device {
    ($suite:ident :: $name:ident) => {
        #[wasm_bindgen_test]
        async fn $name() {
            crate::suites::$suite::$name(DeviceStore::named(stringify!($name))).await;
        }
    };
}
crate::for_each_store_test!(on_the_device);

async fn plant(name: &'static str, version: u32, key: &str, record: &str) {
    let transaction = Database { name, version, store: "bookings", indexes: &[] }.write().await.unwrap();
    transaction.store().put(&js_sys::JSON::parse(record).unwrap(), Some(&key.into())).unwrap().await.unwrap();
    transaction.commit().await.unwrap();
}

#[wasm_bindgen_test]
async fn of_two_bookings_at_once_one_wins() {
    let (store, venue, command) = (DeviceStore::named("race"), venue(), Command::Book(request(FRIDAY, "18:00", 4)));
    let book = async |number| store.send(&id(number), &command, on_friday(&venue)).await.is_ok();
    let (first, second) = join(book(1), book(2)).await;
    assert_ne!(first, second);
    assert_eq!(store.all().await.unwrap().bookings.len(), 1);
}

#[wasm_bindgen_test]
async fn records_that_cannot_be_read_are_kept_and_reported() {
    let (store, venue, command) = (DeviceStore::named("odd"), venue(), Command::Book(request(FRIDAY, "18:00", 4)));
    store.all().await.unwrap();
    plant("odd", 1, &id(1).0, r#"{"version":1,"data":{"sitting":{"date":"2027-01-15"}}}"#).await;
    plant("odd", 1, &id(2).0, r#"{"version":99}"#).await;
    assert_eq!(store.send(&id(1), &command, on_friday(&venue)).await, Err(Unreadable::Damaged.into()));
    store.send(&id(3), &command, on_friday(&venue)).await.unwrap();
    let listing = store.all().await.unwrap();
    assert_eq!((listing.bookings.len(), listing.unreadable), (1, vec![Unreadable::Damaged, Unreadable::Newer]));
}

#[wasm_bindgen_test]
async fn a_database_from_a_later_release_is_left_alone() {
    plant("later", 2, "key", "1").await;
    assert_eq!(DeviceStore::named("later").all().await, Err(StoreError::Unreadable(Unreadable::Newer)));
}

#[wasm_bindgen_test]
async fn a_damaged_record_holds_the_tables_that_it_still_names() {
    let store = DeviceStore::named("damaged");
    let venue = venue();
    let book = async |number, time, table| {
        store.send(&id(number), &Command::Book(request(FRIDAY, time, table)), on_friday(&venue)).await
    };
    let whole = encode(&book(1, "18:00", 4).await.unwrap());
    let booked = Err(Refusal::Booked(TableNumber(4)).into());

    plant("damaged", 1, &id(1).0, &whole.replace(r#""guests":2"#, r#""guests":"two""#)).await;
    assert_eq!(book(2, "19:00", 4).await, booked);
    book(2, "12:00", 4).await.unwrap();
    plant("damaged", 1, &id(1).0, &whole.replace("span", "spam")).await;
    assert_eq!(book(3, "15:00", 4).await, booked, "with no hours, it holds the whole day");
    plant("damaged", 1, &id(1).0, &whole.replace("span", "spam").replace("confirmed", "cancelled")).await;
    book(3, "18:00", 4).await.unwrap();
}

#[wasm_bindgen_test]
async fn a_page_of_an_earlier_release_that_edits_a_booking_loses_none_of_its_history() {
    let store = DeviceStore::named("earlier");
    let venue = venue();
    let booking = store.send(&id(1), &Command::Book(request(FRIDAY, "18:00", 4)), on_friday(&venue)).await.unwrap();
    plant("earlier", 1, &id(1).0, &encode(&Booking { guests: 3, revision: 1, ..booking })).await;
    store.send(&id(1), &Command::Cancel, on_friday(&venue)).await.unwrap();
    let record = store.record(&id(1)).await.unwrap().unwrap();
    assert_eq!((record.history.len(), record.booking.guests), (2, 3));
    assert_eq!(crate::support::replay(&record.history), Some(record));
}

#[wasm_bindgen_test]
async fn a_booking_that_the_desk_has_restored_is_not_this_browsers_own() {
    let (guests, desks, venue) = (DeviceStore::named("a guest's"), DeviceStore::named("the desk's"), venue());
    let made = guests.send(&id(1), &Command::Book(request(FRIDAY, "18:00", 3)), on_friday(&venue)).await.unwrap();
    let record = guests.record(&made.id).await.unwrap().unwrap();
    let restored = desks.manage(&made.id, &HostCommand::Restore(vec![record]), on_friday(&venue)).await.unwrap();
    assert_eq!(guests.made_here(vec![made.clone()]).await, Ok(vec![made]));
    assert_eq!(desks.made_here(vec![restored]).await, Ok(Vec::new()));
}
