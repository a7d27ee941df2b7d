//! Guests' records, written once over what each kind of storage supplies.

use std::collections::{BTreeMap, BTreeSet};

use base::phone::Country;
use base::time::Date;
use serde::{Deserialize, Serialize};

use super::{HostStore, Listing, MOST_FOUND, Query, Search, StoreError};
use crate::guests::{
    Correction, Erasure, Guest, GuestCard, GuestExport, GuestFile, GuestRefusal, Identity, KeepNotes, Merge, NotesEdit,
    Parting,
};
use crate::host::HostCommand;
use crate::write::context::Context;
use crate::{Booking, BookingId, Decide, EraseOnRequest, Refusal, Visitor};

/// How often a write starts again because another got in first.
const MOST_TRIES: u32 = 5;

/// A book's guests. On the shared book, only the owner may export, erase or restore.
pub trait GuestStore: HostStore {
    /// The guests that a query asks for.
    async fn guests(&self, query: &GuestQuery, context: Context<'_>) -> Result<Vec<Guest>, StoreError>;

    /// Like [`HostStore::list`], with the standing notes of a day's or a search's guests.
    async fn list_with_notes(&self, query: &Query, context: Context<'_>) -> Result<Listing, StoreError>;

    /// Makes one guest of two.
    async fn merge_guests(&self, merge: &Merge, context: Context<'_>) -> Result<(), StoreError>;

    /// Makes two guests of one.
    async fn part_guest(&self, parting: &Parting, context: Context<'_>) -> Result<(), StoreError>;

    /// Replaces a guest's standing notes.
    async fn edit_notes(&self, edit: &NotesEdit, context: Context<'_>) -> Result<(), StoreError>;

    /// All that is held about a guest.
    async fn export_guest(&self, guest: &Identity, context: Context<'_>) -> Result<GuestExport, StoreError>;

    /// Removes a guest's record, and takes them out of their bookings. A coming booking that is spared takes over their
    /// standing allergies and notes. It is safe to send again.
    async fn erase_guest(&self, erasure: &Erasure, context: Context<'_>) -> Result<Erased, StoreError>;

    /// Merges in a backup's cards, after its bookings, and says how many were left out. Those are the cards of guests
    /// whom the book no longer knows, so a guest who was erased stays erased.
    async fn restore_guests(&self, cards: &[GuestCard], context: Context<'_>) -> Result<usize, StoreError>;
}

/// Which guests the host wants to see.
#[derive(Clone, Debug, PartialEq)]
pub enum GuestQuery {
    /// Those with a booking on a day, in the order of their sittings.
    Day(Date),
    /// Those with a booking that [`Query::Search`] finds, or with this whole email address, latest first. Then those
    /// whose card has outlived such bookings.
    Search(String),
    /// Whoever these details name.
    Of(Identity),
}

/// What erasing a guest did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Erased {
    /// How many bookings no longer name them.
    pub bookings: usize,
    /// How many records that may be theirs cannot be read, and were left as they are.
    pub unreadable: usize,
}

/// What a kind of storage supplies.
pub trait GuestStorage: HostStore {
    /// At least every booking and card that shares a [key](Visitor::keys) with these visitors, or with another such.
    async fn around(&self, visitors: &[Visitor]) -> Result<Listing, StoreError>;

    /// Whether any guest has a card.
    async fn has_cards(&self) -> Result<bool, StoreError>;

    /// A listing with only `guests` and `unreadable`.
    async fn cards(&self) -> Result<Listing, StoreError>;

    /// At least the cards that have outlived their guest's bookings.
    async fn outliving_cards(&self) -> Result<Listing, StoreError> {
        self.cards().await
    }

    /// Replaces cards in one step. Does nothing, and says so, if they are no longer as they were read or a new one's
    /// key is in use.
    async fn replace_cards(&self, old: &[GuestCard], new: &[GuestCard]) -> Result<bool, StoreError>;

    /// Does a command through the write path, and sends no one a message about it.
    async fn apply_quietly(
        &self,
        id: &BookingId,
        command: &(impl Decide + Sync),
        context: Context<'_>,
    ) -> Result<(), StoreError>;
}

impl<Storage: GuestStorage> GuestStore for Storage {
    async fn guests(&self, query: &GuestQuery, context: Context<'_>) -> Result<Vec<Guest>, StoreError> {
        let (bookings, named) = match query {
            GuestQuery::Of(identity) => (Vec::new(), identity.clone()),
            GuestQuery::Day(date) => (self.list(&Query::Day(*date)).await?.bookings, Identity::default()),
            GuestQuery::Search(words) => {
                let found = self.list(&Query::Search(words.clone())).await?.bookings;
                (found.into_iter().rev().collect(), Identity::typed(words))
            }
        };
        let cards = match query {
            GuestQuery::Search(words) => outliving(self, words).await?,
            _ => Vec::new(),
        };
        let booked = bookings.iter().map(|booking| Visitor::of(&booking.contact));
        let noted = cards.iter().flat_map(GuestCard::identities).map(|identity| identity.visitor());
        let wanted: Vec<_> = booked.chain(noted).chain([named.visitor()]).collect();
        let mut files = files(self, &wanted, country(context)).await?;
        let as_guest = |name: &str, file: GuestFile| file.into_guest(name, context.now);
        let mut found: Vec<_> =
            GuestFile::take_named(&mut files, &named).into_iter().map(|file| as_guest(&named.name, file)).collect();
        for booking in &bookings {
            let theirs = files.extract_if(.., |file| file.bookings.iter().any(|own| own.id == booking.id));
            found.extend(theirs.map(|file| as_guest(&booking.contact.name, file)));
        }
        let noted = files.extract_if(.., |file| file.cards.iter().any(|own| cards.contains(own)));
        found.extend(noted.map(|file| as_guest("", file)));
        Ok(found)
    }

    async fn list_with_notes(&self, query: &Query, context: Context<'_>) -> Result<Listing, StoreError> {
        let mut listing = self.list(query).await?;
        if matches!(query, Query::Day(_) | Query::Floor { .. } | Query::Search(_)) && self.has_cards().await? {
            let visitors: Vec<_> = listing.bookings.iter().map(|booking| Visitor::of(&booking.contact)).collect();
            let listed: BTreeSet<_> = listing.bookings.iter().map(|booking| &booking.id).collect();
            let files = files(self, &visitors, country(context)).await?;
            for (file, doubtful) in files.iter().zip(GuestFile::doubtful_notes(&files)) {
                let notes = file.notes();
                for id in file.bookings.iter().map(|own| &own.id).filter(|id| listed.contains(id)) {
                    listing.guest_notes.extend((!notes.is_empty()).then(|| (id.clone(), notes.clone())));
                    listing.doubtful_notes.extend((!doubtful.is_empty()).then(|| (id.clone(), doubtful.clone())));
                }
            }
        }
        Ok(listing)
    }

    async fn merge_guests(&self, Merge { guest, with }: &Merge, context: Context<'_>) -> Result<(), StoreError> {
        for _ in 0..MOST_TRIES {
            let one = file_of(self, guest, context).await?.ok_or(GuestRefusal::Unknown)?;
            let other = file_of(self, with, context).await?.ok_or(GuestRefusal::Unknown)?;
            let is_same = one.bookings == other.bookings && one.cards == other.cards;
            if is_same
                || self
                    .replace_cards(&[&one.cards[..], &other.cards].concat(), &[one.merged(&other, context.now)])
                    .await?
            {
                return Ok(());
            }
        }
        Err(in_the_way(self, guest).await)
    }

    async fn part_guest(&self, Parting { leaving }: &Parting, context: Context<'_>) -> Result<(), StoreError> {
        let first = leaving.first().ok_or(GuestRefusal::Unknown)?;
        rewrite(self, first, context, |file| {
            Ok(file.parted(leaving, context.now).map_or(file.cards.clone(), Vec::from))
        })
        .await
    }

    async fn edit_notes(&self, edit: &NotesEdit, context: Context<'_>) -> Result<(), StoreError> {
        rewrite(self, &edit.guest, context, |file| Ok(vec![file.edited(edit, context)?])).await
    }

    async fn export_guest(&self, guest: &Identity, context: Context<'_>) -> Result<GuestExport, StoreError> {
        let file = file_of(self, guest, context).await?.ok_or(GuestRefusal::Unknown)?;
        let shares = file.cards.iter().flat_map(|card| card.shares.clone()).collect();
        let guest = file.into_guest(&guest.name, context.now);
        let mut staff_notes = BTreeMap::new();
        let mut histories = BTreeMap::new();
        for booking in &guest.bookings {
            let Some(record) = self.record(&booking.id).await? else { continue };
            staff_notes.extend((!record.staff_notes.is_empty()).then(|| (booking.id.clone(), record.staff_notes)));
            histories.insert(booking.id.clone(), record.history);
        }
        Ok(GuestExport { guest, staff_notes, histories, shares })
    }

    async fn erase_guest(&self, erasure: &Erasure, context: Context<'_>) -> Result<Erased, StoreError> {
        let unreadable = self.around(&[erasure.guest.visitor()]).await?.unreadable.len();
        let goes = |id: &BookingId| erasure.bookings.as_ref().is_none_or(|ids| ids.contains(id));
        let nothing = Erased { bookings: 0, unreadable };
        for _ in 0..MOST_TRIES {
            let Some(file) = file_of(self, &erasure.guest, context).await? else { return Ok(nothing) };
            let mut ids: Vec<_> = file.bookings.iter().map(|booking| booking.id.clone()).filter(goes).collect();
            let bookings = ids.len();
            // It has been done already, and whoever is left at that number is not the one who asked.
            if bookings == 0 && erasure.bookings.as_ref().is_some_and(|ids| !ids.is_empty()) {
                return Ok(nothing);
            }
            let spared = file.bookings.iter().filter(|own| !goes(&own.id) && own.is_still_to_come(context.now));
            let mut others: Vec<_> = spared.map(|booking| booking.id.clone()).collect();
            let notes = file.notes();
            if let Some(id) = others.pop().filter(|_| !notes.is_empty()) {
                match self.apply_quietly(&id, &KeepNotes { others, notes }, context).await {
                    Err(StoreError::Refused(Refusal::BadStaffNotes)) => return Err(GuestRefusal::NotesDoNotFit.into()),
                    outcome => outcome?,
                }
            }
            // The notes go before the names. Should the rest fail, the bookings still lead to the same guest.
            let meanwhile = file.erased(|_| true);
            if !self.replace_cards(&file.cards, &meanwhile).await? {
                continue;
            }
            if let Some(id) = ids.pop() {
                self.apply_quietly(&id, &EraseOnRequest(ids), context).await?;
            }
            let left = file.erased(|id| !goes(id));
            if left != meanwhile && !self.replace_cards(&meanwhile, &left).await? {
                return Err(StoreError::Busy);
            }
            return Ok(Erased { bookings, unreadable });
        }
        Err(StoreError::Busy)
    }

    async fn restore_guests(&self, cards: &[GuestCard], context: Context<'_>) -> Result<usize, StoreError> {
        cards.iter().try_for_each(GuestCard::check_shape)?;
        for _ in 0..MOST_TRIES {
            if let Some(left_out) = restore_once(self, cards, context).await? {
                return Ok(left_out);
            }
        }
        Err(StoreError::Busy)
    }
}

/// Replaces a guest's cards with those that `new` makes of their file.
async fn rewrite(
    storage: &impl GuestStorage,
    guest: &Identity,
    context: Context<'_>,
    new: impl Fn(&GuestFile) -> Result<Vec<GuestCard>, GuestRefusal>,
) -> Result<(), StoreError> {
    for _ in 0..MOST_TRIES {
        let file = file_of(storage, guest, context).await?.ok_or(GuestRefusal::Unknown)?;
        if storage.replace_cards(&file.cards, &new(&file)?).await? {
            return Ok(());
        }
    }
    Err(in_the_way(storage, guest).await)
}

/// How many cards were left out, or `None` if another write got in first.
async fn restore_once(
    storage: &impl GuestStorage,
    cards: &[GuestCard],
    context: Context<'_>,
) -> Result<Option<usize>, StoreError> {
    let mut is_done = true;
    let stored = storage.cards().await?.guests;
    let stored_as = |card: &GuestCard| stored.iter().find(|own| own.key() == card.key());
    let (marks, cards): (Vec<_>, Vec<_>) = cards.iter().cloned().partition(GuestCard::is_erasure_mark);
    for mark in marks.iter().filter(|mark| !stored_as(mark).is_some_and(GuestCard::is_erasure_mark)) {
        is_done &= storage.replace_cards(stored_as(mark).cloned().as_slice(), std::slice::from_ref(mark)).await?;
    }
    let (erased, mut cards): (Vec<_>, Vec<_>) =
        cards.into_iter().partition(|card| stored.iter().any(|own| own.id == card.mark_id() && own.is_erasure_mark()));
    let mut left_out = erased.len();
    let visitors: Vec<_> = cards.iter().flat_map(GuestCard::identities).map(|identity| identity.visitor()).collect();
    let Listing { bookings, guests: own, .. } = storage.around(&visitors).await?;
    cards.retain(|card| !own.contains(card));
    let cards: Vec<_> = cards.into_iter().flat_map(|card| card.settled_as_in(&own, country(context))).collect();
    for file in GuestFile::sort(bookings, [&own[..], &cards].concat(), country(context)) {
        let (own, restored): (Vec<_>, Vec<_>) = file.cards.iter().cloned().partition(|card| own.contains(card));
        match file.restored(&own).filter(|_| !restored.is_empty()) {
            Some(card) if stored_as(&card).is_some_and(|other| !own.contains(other)) => {
                is_done &= storage
                    .replace_cards(&own, &[GuestCard { id: String::new(), ..card }.with_id(context.now)])
                    .await?;
            }
            Some(card) => is_done &= storage.replace_cards(&own, &[card]).await?,
            None => left_out += restored.len(),
        }
    }
    Ok(is_done.then_some(left_out))
}

/// Follows a host's command that has been stored. Only a form can correct a guest's details.
pub async fn after_managing(
    storage: &impl GuestStorage,
    command: &HostCommand,
    booking: Booking,
    context: Context<'_>,
) -> Result<Booking, StoreError> {
    if command.form().is_some() { with_card_kept(storage, booking, context).await } else { Ok(booking) }
}

/// Follows an edit that has been stored, so that its guest keeps their card if their number or address was corrected.
/// If that fails the edit counts as unanswered, since sending it again then completes it.
pub async fn with_card_kept(
    storage: &impl GuestStorage,
    edited: Booking,
    context: Context<'_>,
) -> Result<Booking, StoreError> {
    match keep_card(storage, &edited, context).await {
        Err(StoreError::Unavailable(cause)) => Err(StoreError::Unanswered(cause)),
        outcome => outcome.map(|()| edited),
    }
}

async fn keep_card(storage: &impl GuestStorage, edited: &Booking, context: Context<'_>) -> Result<(), StoreError> {
    let record = if edited.revision > 0 { storage.record(&edited.id).await? } else { None };
    let Some(correction) = record.as_ref().and_then(Correction::in_latest_edit) else { return Ok(()) };
    for _ in 0..MOST_TRIES {
        let files = files(storage, &correction.visitors(), country(context)).await?;
        let Some((old, new)) = correction.cards(files, context.now) else { return Ok(()) };
        if storage.replace_cards(&old, &[new]).await? {
            return Ok(());
        }
    }
    Err(StoreError::Unanswered(String::new()))
}

/// Adds every guest's card to a listing of everything, for a backup.
pub async fn with_cards(
    storage: &impl GuestStorage,
    query: &Query,
    mut listing: Listing,
) -> Result<Listing, StoreError> {
    if *query == Query::Everything {
        let cards = storage.cards().await?;
        listing.guests = cards.guests;
        listing.unreadable.extend(cards.unreadable);
    }
    Ok(listing)
}

/// At least the files of these visitors.
pub async fn files(
    storage: &impl GuestStorage,
    visitors: &[Visitor],
    country: Country,
) -> Result<Vec<GuestFile>, StoreError> {
    if !visitors.iter().any(Visitor::is_known) {
        return Ok(Vec::new());
    }
    let found = storage.around(visitors).await?;
    Ok(GuestFile::sort(found.bookings, found.guests, country))
}

/// The cards that some words find, of guests whose bookings may no longer name them.
async fn outliving(storage: &impl GuestStorage, words: &str) -> Result<Vec<GuestCard>, StoreError> {
    let Some(search) = Search::of(words) else { return Ok(Vec::new()) };
    let is_found = |card: &GuestCard| card.identities().iter().any(|own| search.finds_guest(&own.name, &own.phone));
    Ok(storage.outliving_cards().await?.guests.into_iter().filter(is_found).take(MOST_FOUND).collect())
}

async fn file_of(
    storage: &impl GuestStorage,
    guest: &Identity,
    context: Context<'_>,
) -> Result<Option<GuestFile>, StoreError> {
    let mut named = GuestFile::take_named(&mut files(storage, &[guest.visitor()], country(context)).await?, guest);
    if named.len() > 1 { Err(GuestRefusal::Several.into()) } else { Ok(named.pop()) }
}

fn country(context: Context<'_>) -> Country {
    context.venue.restaurant.country()
}

/// Why a guest's card could not be written: one that cannot be read has its place, or other writes kept getting in
/// first.
async fn in_the_way(storage: &impl GuestStorage, guest: &Identity) -> StoreError {
    match storage.around(&[guest.visitor()]).await {
        Ok(found) => found.unreadable.first().map_or(StoreError::Busy, |&why| why.into()),
        Err(error) => error,
    }
}

impl From<GuestRefusal> for StoreError {
    fn from(refusal: GuestRefusal) -> Self {
        Self::GuestRefused(refusal)
    }
}
