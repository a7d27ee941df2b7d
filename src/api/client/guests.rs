//! The shared book's guests, over HTTP.

use base::text::url_encode;
use booking::Context;
use booking::guests::{Erasure, Guest, GuestCard, GuestExport, Identity, Merge, NotesEdit, Parting};
use booking::store::guests::{Erased, GuestQuery, GuestStore};
use booking::store::{HostStore, Listing, Query, StoreError};
use serde::Serialize;

use super::{Client, Method, Outgoing, Transport};

/// So many of the largest cards fit in a request.
const CARDS_AT_ONCE: usize = 50;

impl<T: Transport> GuestStore for Client<T> {
    async fn guests(&self, query: &GuestQuery, _: Context<'_>) -> Result<Vec<Guest>, StoreError> {
        let filter = match query {
            GuestQuery::Day(date) => format!("date={date}"),
            GuestQuery::Search(words) => format!("search={}", url_encode(words)),
            GuestQuery::Of(Identity { name, phone, email }) => {
                format!("phone={}&email={}&name={}", url_encode(phone), url_encode(email), url_encode(name))
            }
        };
        self.ask(self.as_host(Method::Get, &format!("guests?{filter}"))).await
    }

    async fn list_with_notes(&self, query: &Query, _: Context<'_>) -> Result<Listing, StoreError> {
        self.list(query).await
    }

    async fn merge_guests(&self, merge: &Merge, _: Context<'_>) -> Result<(), StoreError> {
        self.answer(self.as_host(Method::Post, "guests/merge").with_json(merge)).await.map(drop)
    }

    async fn part_guest(&self, parting: &Parting, _: Context<'_>) -> Result<(), StoreError> {
        self.answer(self.as_host(Method::Post, "guests/part").with_json(parting)).await.map(drop)
    }

    async fn edit_notes(&self, edit: &NotesEdit, _: Context<'_>) -> Result<(), StoreError> {
        self.answer(self.as_host(Method::Put, "guests/notes").with_json(edit)).await.map(drop)
    }

    async fn export_guest(&self, guest: &Identity, _: Context<'_>) -> Result<GuestExport, StoreError> {
        self.ask(self.owners_job("guests/export", guest)).await
    }

    async fn erase_guest(&self, erasure: &Erasure, _: Context<'_>) -> Result<Erased, StoreError> {
        self.ask(self.owners_job("guests/erase", erasure)).await
    }

    async fn restore_guests(&self, cards: &[GuestCard], _: Context<'_>) -> Result<usize, StoreError> {
        let mut left_out = 0;
        for cards in cards.chunks(CARDS_AT_ONCE) {
            left_out += self.ask::<usize>(self.owners_job("guests/restore", &cards)).await?;
        }
        Ok(left_out)
    }
}

impl<T: Transport> Client<T> {
    fn owners_job(&self, path: &str, body: &impl Serialize) -> Outgoing {
        self.as_owner(Method::Post, path).with_json(body).allowing_minutes()
    }
}
