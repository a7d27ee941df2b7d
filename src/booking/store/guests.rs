//! Guests' records, written once over what each kind of storage supplies.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{HostStore, Listing, Query, StoreError};
use crate::booking::rules::desk::guests::{
    Guest, GuestCard, GuestExport, GuestFile, GuestRefusal, Identity, NotesEdit,
};
use crate::booking::rules::{BookingId, Context, EraseOnRequest, Visitor};
use crate::time::Date;

/// How often a write starts again because another got in first.
const MOST_TRIES: u32 = 5;

/// A book's guests. On the shared book, only the owner may export, erase or restore.
#[allow(async_fn_in_trait, reason = "as for Store")]
pub trait GuestStore: HostStore {
    /// The guests that a query asks for.
    async fn guests(&self, query: &GuestQuery, context: Context<'_>) -> Result<Vec<Guest>, StoreError>;

    /// Replaces a guest's standing notes.
    async fn edit_notes(&self, edit: &NotesEdit, context: Context<'_>) -> Result<(), StoreError>;

    /// All that is held about a guest.
    async fn export_guest(&self, guest: &Identity, context: Context<'_>) -> Result<GuestExport, StoreError>;

    /// Removes a guest's record, and takes them out of their bookings. It is safe to send again.
    async fn erase_guest(&self, guest: &Identity, context: Context<'_>) -> Result<Erased, StoreError>;

    /// Merges in a backup's cards, after its bookings, and says how many were left out. Those are the cards of guests
    /// with no booking here, so a guest who was erased stays erased.
    async fn restore_guests(&self, cards: &[GuestCard]) -> Result<usize, StoreError>;
}

/// Which guests the host wants to see.
#[derive(Clone, Debug, PartialEq)]
pub enum GuestQuery {
    /// Those with a booking on a day, in the order of their sittings.
    Day(Date),
    /// Those with a booking that [`Query::Search`] finds, or with this whole email address, latest first.
    Search(String),
    /// Whoever has this number or this address.
    Of(Identity),
}

/// What erasing a guest did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Erased {
    /// How many bookings no longer name them.
    pub bookings: usize,
    /// How many records that may be theirs cannot be read, and were left as they are.
    pub unreadable: usize,
}

/// What a kind of storage supplies.
pub(crate) trait GuestStorage: HostStore {
    /// At least every booking and card of these visitors, and of anyone whom those show to be the same guest.
    async fn around(&self, visitors: &[Visitor]) -> Result<Listing, StoreError>;

    async fn has_cards(&self) -> Result<bool, StoreError>;

    /// A listing with only `guests` and `unreadable`.
    async fn cards(&self) -> Result<Listing, StoreError>;

    /// Replaces cards in one step. Does nothing, and says so, if they are no longer as they were read or the new one's
    /// key is in use.
    async fn replace_cards(&self, old: &[GuestCard], new: Option<&GuestCard>) -> Result<bool, StoreError>;

    async fn erase(&self, id: &BookingId, command: &EraseOnRequest, context: Context<'_>) -> Result<(), StoreError>;
}

impl<Storage: GuestStorage> GuestStore for Storage {
    async fn guests(&self, query: &GuestQuery, context: Context<'_>) -> Result<Vec<Guest>, StoreError> {
        let wanted = match query {
            GuestQuery::Of(identity) => vec![identity.visitor()],
            GuestQuery::Day(date) => visitors(&self.list(&Query::Day(*date)).await?),
            GuestQuery::Search(words) => {
                let mut wanted = visitors(&self.list(&Query::Search(words.clone())).await?);
                wanted.push(Identity::typed(words).visitor());
                wanted.reverse();
                wanted
            }
        };
        let mut files = files(self, &wanted).await?;
        let mut guests = Vec::new();
        for visitor in &wanted {
            let theirs = files.extract_if(.., |file| file.answers_to(visitor));
            guests.extend(theirs.map(|file| file.into_guest(context.now)));
        }
        Ok(guests)
    }

    async fn edit_notes(&self, edit: &NotesEdit, context: Context<'_>) -> Result<(), StoreError> {
        for _ in 0..MOST_TRIES {
            let file = file_of(self, &edit.guest).await?.ok_or(GuestRefusal::Unknown)?;
            if self.replace_cards(&file.cards, Some(&file.edited(edit, context)?)).await? {
                return Ok(());
            }
        }
        Err(in_the_way(self, &edit.guest).await)
    }

    async fn export_guest(&self, guest: &Identity, context: Context<'_>) -> Result<GuestExport, StoreError> {
        let guest = file_of(self, guest).await?.ok_or(GuestRefusal::Unknown)?.into_guest(context.now);
        let mut staff_notes = BTreeMap::new();
        let mut histories = BTreeMap::new();
        for booking in &guest.bookings {
            let Some(record) = self.record(&booking.id).await? else { continue };
            staff_notes.extend((!record.staff_notes.is_empty()).then(|| (booking.id.clone(), record.staff_notes)));
            histories.insert(booking.id.clone(), record.history);
        }
        Ok(GuestExport { guest, staff_notes, histories })
    }

    async fn erase_guest(&self, guest: &Identity, context: Context<'_>) -> Result<Erased, StoreError> {
        let unreadable = self.around(&[guest.visitor()]).await?.unreadable.len();
        let mut bookings = 0;
        // It looks again until nothing is left, since a note or a booking may arrive meanwhile.
        for _ in 0..MOST_TRIES {
            let Some(file) = file_of(self, guest).await? else { return Ok(Erased { bookings, unreadable }) };
            // The cards go first: should the rest fail, the bookings still lead to the guest.
            if !self.replace_cards(&file.cards, None).await? {
                continue;
            }
            let mut others: Vec<_> = file.bookings.into_iter().map(|booking| booking.id).collect();
            bookings += others.len();
            if let Some(id) = others.pop() {
                self.erase(&id, &EraseOnRequest(others), context).await?;
            }
        }
        Err(StoreError::busy())
    }

    async fn restore_guests(&self, cards: &[GuestCard]) -> Result<usize, StoreError> {
        cards.iter().try_for_each(GuestCard::check_shape)?;
        let wanted: Vec<_> = cards.iter().map(|card| card.identity.visitor()).collect();
        for _ in 0..MOST_TRIES {
            let files = files(self, &wanted).await?;
            let mut restored: Vec<Vec<&GuestCard>> = vec![Vec::new(); files.len()];
            let mut left_out = 0;
            for (card, visitor) in cards.iter().zip(&wanted) {
                match files.iter().position(|file| !file.bookings.is_empty() && file.answers_to(visitor)) {
                    Some(index) => restored[index].push(card),
                    None => left_out += 1,
                }
            }
            let mut is_done = true;
            for (file, restored) in files.iter().zip(&restored) {
                if !restored.is_empty() {
                    is_done &= self.replace_cards(&file.cards, Some(&file.restored(restored))).await?;
                }
            }
            if is_done {
                return Ok(left_out);
            }
        }
        Err(StoreError::busy())
    }
}

/// Adds what a query's listing has of guests: their standing notes for the desk, or their cards for a backup.
pub(crate) async fn with_guests(
    storage: &impl GuestStorage,
    query: &Query,
    mut listing: Listing,
) -> Result<Listing, StoreError> {
    if *query == Query::Everything {
        let cards = storage.cards().await?;
        listing.guests = cards.guests;
        listing.unreadable.extend(cards.unreadable);
    } else if matches!(query, Query::Day(_) | Query::Search(_)) && storage.has_cards().await? {
        let files = files(storage, &visitors(&listing)).await?;
        let listed: BTreeSet<_> = listing.bookings.iter().map(|booking| &booking.id).collect();
        for file in files {
            let notes = file.notes();
            let noted = file.bookings.into_iter().filter(|booking| !notes.is_empty() && listed.contains(&booking.id));
            listing.guest_notes.extend(noted.map(|booking| (booking.id, notes.clone())));
        }
    }
    Ok(listing)
}

/// At least the files of these visitors.
pub(crate) async fn files(storage: &impl GuestStorage, visitors: &[Visitor]) -> Result<Vec<GuestFile>, StoreError> {
    if !visitors.iter().any(Visitor::is_known) {
        return Ok(Vec::new());
    }
    let found = storage.around(visitors).await?;
    Ok(GuestFile::sort(found.bookings, found.guests))
}

async fn file_of(storage: &impl GuestStorage, guest: &Identity) -> Result<Option<GuestFile>, StoreError> {
    let visitor = guest.visitor();
    let mut files = files(storage, std::slice::from_ref(&visitor)).await?;
    files.retain(|file| file.answers_to(&visitor));
    if files.len() > 1 { Err(GuestRefusal::Several.into()) } else { Ok(files.pop()) }
}

/// Why a guest's card could not be written: one that cannot be read has its place, or other writes kept getting in
/// first.
async fn in_the_way(storage: &impl GuestStorage, guest: &Identity) -> StoreError {
    match storage.around(&[guest.visitor()]).await {
        Ok(found) => found.unreadable.first().map_or_else(StoreError::busy, |&why| why.into()),
        Err(error) => error,
    }
}

fn visitors(listing: &Listing) -> Vec<Visitor> {
    listing.bookings.iter().map(|booking| Visitor::of(&booking.contact)).collect()
}

impl From<GuestRefusal> for StoreError {
    fn from(refusal: GuestRefusal) -> Self {
        Self::Declined(refusal.to_string())
    }
}
