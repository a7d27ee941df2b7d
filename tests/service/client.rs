//! The shared book's client passes the suite that every store does, over HTTP and on PostgreSQL.

use std::cell::RefCell;
use std::collections::BTreeMap;

use api::{Client, Outgoing, Transport, Unanswered};
use base::time::Date;
use booking::guests::{Erasure, Guest, GuestCard, GuestExport, Identity, Merge, NotesEdit, Parting};
use booking::host::HostCommand;
use booking::store::guests::{Erased, GuestQuery, GuestStore};
use booking::store::{HostStore, Listing, Query, Store, StoreError};
use booking::{Attempt, Booking, BookingId, Command, Context, Occupancy, Record};
use service::Embedded;

use crate::described::assert_described;
use crate::harness::{PASSPHRASE, empty_database, sql};
use crate::support::{FRIDAY, id, on_friday, request, venue};

struct Http(reqwest::Client);

impl Transport for Http {
    async fn exchange(&self, outgoing: Outgoing) -> Result<(u16, Vec<u8>), Unanswered> {
        let method = format!("{:?}", outgoing.method).to_uppercase();
        let mut request = self.0.request(method.parse().unwrap(), &outgoing.url);
        request = outgoing.headers.into_iter().fold(request, |request, (name, value)| request.header(name, value));
        if let Some(json) = outgoing.json {
            request = request.header("content-type", "application/json").body(json);
        }
        let response = request.send().await.map_err(|_| Unanswered::Unreachable)?;
        let call = format!("{method} {}", response.url().path());
        let status = response.status().as_u16();
        let body = response.bytes().await.unwrap().to_vec();
        assert_described(&call, status, &serde_json::from_slice(&body).unwrap_or_default());
        Ok((status, body))
    }
}

/// It gives the service each command's context, and knows a guest's booking by its key as the suite does.
struct OverHttp {
    service: Embedded,
    database: String,
    client: Client<Http>,
    ids: RefCell<BTreeMap<BookingId, BookingId>>,
}

impl OverHttp {
    async fn start() -> Self {
        let database = empty_database().await;
        let flags = [
            format!("--database-url={database}"),
            format!("--host-passphrase={PASSPHRASE}"),
            "--port=0".into(),
            "--xml-dir=tests/fixtures/release-1/xml".into(),
            "--weather-origin=http://127.0.0.1:1".into(),
        ];
        let service = Embedded::start(&flags).await.unwrap();
        let http = Http(reqwest::Client::builder().no_proxy().build().unwrap());
        let client = Client::over(http, &format!("http://{}", service.address));
        let session = client.sign_in(None, "", PASSPHRASE).await.unwrap();
        Self { service, database, client: client.in_session(session), ids: RefCell::default() }
    }

    fn id(&self, key: &BookingId) -> BookingId {
        self.ids.borrow().get(key).unwrap_or(key).clone()
    }
}

impl Store for OverHttp {
    async fn occupancies(&self, date: Date) -> Result<Vec<Occupancy>, StoreError> {
        self.client.occupancies(date).await
    }

    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError> {
        self.client.find(&self.id(id)).await
    }

    async fn send(&self, key: &BookingId, command: &Command, context: Context<'_>) -> Result<Booking, StoreError> {
        self.service.set(context);
        // The suite's guests are many, though they all call from here.
        sql(&self.database, "DELETE FROM origins").await.unwrap();
        let id = if matches!(command, Command::Book(_)) { key.clone() } else { self.id(key) };
        let booking = self.client.send(&id, command, context).await?;
        self.ids.borrow_mut().insert(key.clone(), booking.id.clone());
        Ok(booking)
    }
}

impl HostStore for OverHttp {
    async fn list(&self, query: &Query) -> Result<Listing, StoreError> {
        self.client.list(query).await
    }

    async fn record(&self, id: &BookingId) -> Result<Option<Record>, StoreError> {
        self.client.record(&self.id(id)).await
    }

    async fn manage(&self, id: &BookingId, command: &HostCommand, context: Context<'_>) -> Result<Booking, StoreError> {
        self.service.set(context);
        self.client.manage(&self.id(id), command, context).await
    }
}

impl GuestStore for OverHttp {
    async fn guests(&self, query: &GuestQuery, context: Context<'_>) -> Result<Vec<Guest>, StoreError> {
        self.service.set(context);
        self.client.guests(query, context).await
    }

    async fn edit_notes(&self, edit: &NotesEdit, context: Context<'_>) -> Result<(), StoreError> {
        self.service.set(context);
        self.client.edit_notes(edit, context).await
    }

    async fn list_with_notes(&self, query: &Query, context: Context<'_>) -> Result<Listing, StoreError> {
        self.service.set(context);
        self.client.list_with_notes(query, context).await
    }

    async fn merge_guests(&self, merge: &Merge, context: Context<'_>) -> Result<(), StoreError> {
        self.service.set(context);
        self.client.merge_guests(merge, context).await
    }

    async fn part_guest(&self, parting: &Parting, context: Context<'_>) -> Result<(), StoreError> {
        self.service.set(context);
        self.client.part_guest(parting, context).await
    }

    async fn export_guest(&self, guest: &Identity, context: Context<'_>) -> Result<GuestExport, StoreError> {
        self.client.export_guest(guest, context).await
    }

    async fn erase_guest(&self, guest: &Erasure, context: Context<'_>) -> Result<Erased, StoreError> {
        self.client.erase_guest(guest, context).await
    }

    async fn restore_guests(&self, cards: &[GuestCard], context: Context<'_>) -> Result<usize, StoreError> {
        self.client.restore_guests(cards, context).await
    }
}

macro_rules! over_http {
    ($suite:ident :: $name:ident) => {
        #[tokio::test]
        async fn $name() {
            crate::suites::$suite::$name(OverHttp::start().await).await;
        }
    };
}
crate::for_each_store_test!(over_http);

#[tokio::test]
async fn looking_up_an_attempt_finds_its_booking_and_never_makes_it() {
    let store = OverHttp::start().await;
    let attempt = Attempt { key: id(1), request: request(FRIDAY, "18:00", 4), sent: None };
    assert_eq!(store.client.look_up(&attempt).await, Ok(None));
    let booking = store.send(&attempt.key, &attempt.command(), on_friday(&venue())).await.unwrap();
    assert_eq!(store.client.look_up(&attempt).await, Ok(Some(booking)));
    let guess = Attempt { request: request(FRIDAY, "18:00", 3), ..attempt };
    assert_eq!(store.client.look_up(&guess).await, Ok(None));
    assert_eq!(store.client.time().await, Ok(on_friday(&venue()).now));
}

#[tokio::test]
async fn a_failure_of_the_service_is_not_taken_for_a_no() {
    let store = OverHttp::start().await;
    sql(&store.database, "ALTER TABLE events RENAME TO gone").await.unwrap();
    let outcome = store.send(&id(1), &Command::Book(request(FRIDAY, "18:00", 4)), on_friday(&venue())).await;
    assert!(matches!(outcome, Err(StoreError::Unanswered(_))), "{outcome:?}");
}
