//! How much mail guests can cause in an hour, so that no one can use the restaurant to write to strangers.

use booking::{Booking, Visitor};
use lettre::Address;

use crate::Service;
use crate::store::Recipient;
use crate::store::outbox::{QueuedMessage, Ration};

const FOR_A_MAILBOX: i64 = 6;
/// More than a mailbox's, so that a guest who has used that up can still correct their address.
const FOR_A_BOOKING: i64 = 8;
const FOR_A_PHONE_NUMBER: i64 = 24;
/// An office or a hotel is one network.
const FOR_A_NETWORK: i64 = 60;

/// Those that a message counts against. A mailbox is one whatever follows a `+`. The restaurant must hear of every
/// booking, and so has a ration for each.
pub fn of(service: &Service, queued: &QueuedMessage, booking: &Booking, to: &Address) -> Vec<Ration> {
    let ration = |parts: &[&str], most| Ration { key: service.secret.hash(parts), most };
    if queued.recipient == Recipient::Restaurant {
        return vec![ration(&["restaurant's ration", &booking.id.0], FOR_A_MAILBOX)];
    }
    let mailbox = to.user().split('+').next().unwrap_or_default().to_lowercase();
    let mut rations = vec![
        ration(&["ration", &mailbox, &to.domain().to_lowercase()], FOR_A_MAILBOX),
        ration(&["booking's ration", &booking.id.0], FOR_A_BOOKING),
    ];
    let country = service.files.venue().restaurant.country();
    let phone = Visitor::of(&booking.contact).real_phones().next().map(|phone| phone.key(country));
    rations.extend(phone.map(|phone| ration(&["phone's ration", &phone], FOR_A_PHONE_NUMBER)));
    rations.extend(queued.sender_hash.iter().map(|sender| ration(&["network's ration", sender], FOR_A_NETWORK)));
    rations
}
