//! The page's side of a table hold: this browser's key, and the calls to the shared book.

use std::cell::Cell;
use std::rc::Rc;

use base::time::Instant;
use base::versioned::Versioned;
use booking::store::StoreError;
use booking::{BookingId, Hold, HoldRequest, Occupancy};
use restaurant::Online;
use serde::{Deserialize, Serialize};
use web::platform::random;
use web::platform::storage::Slot;
use web::store::{Book, SharedStore};
use yew::Callback;

use crate::state::{HoldCall, HoldKeeper, HoldState};

pub type Answer = Result<Option<Hold>, StoreError>;

/// All of a browser's tabs share it, so that they are one visitor with one hold.
#[derive(Serialize, Deserialize)]
struct Ticket {
    key: BookingId,
    latest: Option<Hold>,
}

impl Versioned for Ticket {
    const VERSION: u32 = 1;
}

fn slot() -> Slot<Ticket> {
    Slot::lasting("table-hold")
}

pub struct HeldTable {
    /// The book, as this visitor.
    pub service: SharedStore,
    key: BookingId,
    holding: HoldKeeper,
    on_answer: Callback<Answer>,
    /// Set once the booking is made, for a call that is still on its way.
    is_booked: Rc<Cell<bool>>,
}

impl HeldTable {
    /// `None` unless the book is shared and the owner holds tables. Without storage, the key lasts as long as the page.
    pub fn open(book: &Book, online: &Online, on_answer: Callback<Answer>) -> Option<Self> {
        let (Book::Shared(service), Some(_)) = (book, online.hold_minutes) else { return None };
        let key = slot().load().ok().flatten().map(|ticket| ticket.key).unwrap_or_else(|| {
            let key = BookingId::from_random(random::bytes());
            let _ = slot().save(&Ticket { key: key.clone(), latest: None });
            key
        });
        let service = service.clone().holding_as(&key.0);
        Some(Self { service, key, holding: HoldKeeper::default(), on_answer, is_booked: Rc::default() })
    }

    pub fn state(&self) -> &HoldState {
        self.holding.state()
    }

    pub fn want(&mut self, wanted: Option<HoldRequest>) {
        let Some(call) = self.holding.want(wanted) else { return };
        self.is_booked.set(false);
        let service = self.service.clone();
        let on_answer = self.on_answer.clone();
        let is_booked = Rc::clone(&self.is_booked);
        wasm_bindgen_futures::spawn_local(async move {
            let mut answer = match call {
                HoldCall::Hold(request) => service.hold_table(&request).await.map(Some),
                HoldCall::Release => service.release_table().await.map(|()| None),
            };
            if is_booked.get() {
                answer = service.release_table().await.map(|()| None);
            }
            on_answer.emit(answer);
        });
    }

    pub fn answered(&mut self, answer: Answer) {
        if let Ok(Some(hold)) = &answer {
            let _ = slot().save(&Ticket { key: self.key.clone(), latest: Some(hold.clone()) });
        }
        self.holding.answered(answer);
    }

    pub fn observe(&mut self, now: Instant, others: &[Occupancy]) {
        let latest = slot().load().ok().flatten().and_then(|ticket| ticket.latest);
        self.holding.observe(now, others, latest.as_ref());
    }

    pub fn renew(&mut self) {
        self.holding.renew();
    }

    /// The booking has taken the hold's place.
    pub fn booked(&self) {
        self.is_booked.set(true);
    }
}
