//! Guests' cards in PostgreSQL, and how they age.

use std::collections::{BTreeMap, BTreeSet};

use base::phone::Country;
use base::versioned;
use booking::guests::{GuestCard, Identity};
use booking::store::guests::{self, GuestStorage};
use booking::store::{Listing, StoreError};
use booking::{Booking, BookingId, Context, Decide, Visitor};
use sqlx::PgPool;
use wording::prelude::*;

use super::{Cutoffs, Extras, PostgresStore, unavailable};

/// Each row by its key, so that one which is found twice counts once.
type Rows<T> = BTreeMap<String, Result<T, versioned::Unreadable>>;

/// A key may be a phone number's ending or an email address.
const NEAR: &str = "SELECT false, id, record FROM bookings WHERE phone_ending = ANY($1) OR (email = ANY($1) AND email <> '') \
    OR (other_endings && $1 AND other_endings <> '{}') \
    UNION ALL SELECT true, key, card FROM guest_cards WHERE phone_ending = ANY($1) OR email = ANY($1) OR keys && $1";

impl GuestStorage for PostgresStore {
    /// Each round asks for the numbers and addresses that the last one turned up.
    async fn around(&self, visitors: &[Visitor]) -> Result<Listing, StoreError> {
        let mut bookings = Rows::<Booking>::new();
        let mut cards = Rows::<GuestCard>::new();
        let mut asked = BTreeSet::new();
        let mut keys = new_keys(visitors, &mut asked);
        while !keys.is_empty() {
            let rows: Vec<(bool, String, String)> =
                sqlx::query_as(NEAR).bind(keys).fetch_all(&self.pool).await.map_err(unavailable)?;
            let mut found = Vec::new();
            for (is_card, key, stored) in rows {
                if is_card {
                    let card = cards.entry(key).or_insert_with(|| versioned::decode(&stored));
                    found.extend(card.iter().flat_map(visitors_on));
                } else {
                    let booking = bookings.entry(key).or_insert_with(|| versioned::decode(&stored));
                    found.extend(booking.iter().map(|booking| Visitor::of(&booking.contact)));
                }
            }
            keys = new_keys(&found, &mut asked);
        }
        let mut listing: Listing = bookings.into_values().collect();
        let cards = Listing::of_cards(cards.into_values());
        listing.guests = cards.guests;
        listing.unreadable.extend(cards.unreadable);
        Ok(listing)
    }

    async fn has_cards(&self) -> Result<bool, StoreError> {
        sqlx::query_scalar("SELECT EXISTS (SELECT FROM guest_cards)").fetch_one(&self.pool).await.map_err(unavailable)
    }

    async fn cards(&self) -> Result<Listing, StoreError> {
        self.listed_cards("SELECT card FROM guest_cards ORDER BY key").await
    }

    async fn outliving_cards(&self) -> Result<Listing, StoreError> {
        self.listed_cards("SELECT card FROM guest_cards WHERE is_written_on ORDER BY last_sitting DESC").await
    }

    async fn replace_cards(&self, old: &[GuestCard], new: &[GuestCard]) -> Result<bool, StoreError> {
        const INSERT: &str = "INSERT INTO guest_cards (key, phone_ending, email, last_sitting, card, keys, is_written_on) \
            VALUES ($1, $2, $3, to_timestamp($4), $5, $6, $7) ON CONFLICT DO NOTHING";
        let mut transaction = super::begin(&self.pool).await.map_err(unavailable)?;
        for card in old {
            let delete = sqlx::query_scalar("DELETE FROM guest_cards WHERE key = $1 RETURNING card").bind(card.key());
            let stored: Option<String> = delete.fetch_optional(&mut *transaction).await.map_err(unavailable)?;
            if stored.and_then(|stored| versioned::decode(&stored).ok()).as_ref() != Some(card) {
                return Ok(false);
            }
        }
        for card in new {
            let visitor = card.identity.visitor();
            let insert = sqlx::query(INSERT)
                .bind(card.key())
                .bind(visitor.phone_ending())
                .bind(&visitor.email)
                .bind(card.last_sitting.0)
                .bind(versioned::encode(card))
                .bind(keys_of(card))
                .bind(card.is_written_on());
            if insert.execute(&mut *transaction).await.map_err(unavailable)?.rows_affected() == 0 {
                return Ok(false);
            }
        }
        transaction.commit().await.map_err(|error| StoreError::Unanswered(unavailable(error).in_words()))?;
        Ok(true)
    }

    async fn apply_quietly(
        &self,
        id: &BookingId,
        command: &(impl Decide + Sync),
        context: Context<'_>,
    ) -> Result<(), StoreError> {
        self.apply(id, command, context, Extras::default()).await.map(drop)
    }
}

impl PostgresStore {
    async fn listed_cards(&self, statement: &'static str) -> Result<Listing, StoreError> {
        let stored: Vec<String> = sqlx::query_scalar(statement).fetch_all(&self.pool).await.map_err(unavailable)?;
        Ok(Listing::of_cards(stored.iter().map(|card| versioned::decode(card))))
    }

    /// Comes before some bookings that ended by `cutoff` are erased. Their visits go onto the card of a guest who has a
    /// later booking, or on whose card staff have written. Such a card lasts until `card_cutoff`, and any other lapses.
    /// The bookings and the cards that may have lapsed are given as they are stored.
    pub(crate) async fn age_guests(
        &self,
        (records, cards): (&[String], Vec<String>),
        Cutoffs { details: cutoff, cards: card_cutoff }: Cutoffs,
        country: Country,
    ) -> Result<(), StoreError> {
        let visitors = visitors_in(records, &cards);
        // A second pass takes in what was edited during the first. No card may hold up the erasing for longer.
        for _ in 0..2 {
            let mut is_done = true;
            for file in guests::files(self, &visitors, country).await? {
                let card = file.aged(cutoff, card_cutoff);
                is_done &= file.cards == card.as_slice() || self.replace_cards(&file.cards, card.as_slice()).await?;
            }
            if is_done {
                break;
            }
        }
        // Like an old booking, an old card that cannot be read goes whole. So does one that names no one.
        let is_no_ones = |card: &String| versioned::decode(card).map_or(true, |card| keys_of(&card).is_empty());
        let no_ones: Vec<_> = cards.into_iter().filter(is_no_ones).collect();
        sqlx::query("DELETE FROM guest_cards WHERE card = ANY($1)")
            .bind(no_ones)
            .execute(&self.pool)
            .await
            .map_err(unavailable)?;
        Ok(())
    }
}

/// Fills in the columns that the cards of an earlier release lack. The cards themselves are not touched.
pub async fn derive_keys(pool: &PgPool) -> sqlx::Result<()> {
    const UPDATE: &str = "UPDATE guest_cards SET (keys, is_written_on) = ($2, $3) WHERE key = $1 AND keys IS NULL";
    let behind: Vec<(String, String)> =
        sqlx::query_as("SELECT key, card FROM guest_cards WHERE keys IS NULL").fetch_all(pool).await?;
    for (key, stored) in behind {
        if let Ok(card) = versioned::decode::<GuestCard>(&stored) {
            sqlx::query(UPDATE).bind(key).bind(keys_of(&card)).bind(card.is_written_on()).execute(pool).await?;
        }
    }
    Ok(())
}

fn visitors_on(card: &GuestCard) -> Vec<Visitor> {
    card.identities().iter().map(Identity::visitor).collect()
}

fn keys_of(card: &GuestCard) -> Vec<String> {
    new_keys(&visitors_on(card), &mut BTreeSet::new())
}

/// The keys that have not been asked for. PostgreSQL's text cannot hold a NUL, so no row has one.
fn new_keys(visitors: &[Visitor], asked: &mut BTreeSet<String>) -> Vec<String> {
    let keys = visitors.iter().flat_map(Visitor::keys).filter(|key| !key.contains('\0')).map(str::to_owned);
    keys.filter(|key| asked.insert(key.clone())).collect()
}

fn visitors_in(records: &[String], cards: &[String]) -> Vec<Visitor> {
    let bookings = records.iter().filter_map(|record| versioned::decode::<Booking>(record).ok());
    let cards = cards.iter().filter_map(|card| versioned::decode::<GuestCard>(card).ok());
    bookings.map(|booking| Visitor::of(&booking.contact)).chain(cards.flat_map(|card| visitors_on(&card))).collect()
}
