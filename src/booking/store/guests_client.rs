//! The shared book's guests, over HTTP.

use serde::Serialize;

use super::{Client, Erased, GuestQuery, GuestStore, Method, Outgoing, StoreError, Transport};
use crate::booking::rules::Context;
use crate::booking::rules::desk::guests::{Guest, GuestCard, GuestExport, Identity, NotesEdit};
use crate::text::url_encode;

/// So many of the largest cards fit in a request.
const CARDS_AT_ONCE: usize = 50;

impl<T: Transport> GuestStore for Client<T> {
    async fn guests(&self, query: &GuestQuery, _: Context<'_>) -> Result<Vec<Guest>, StoreError> {
        let filter = match query {
            GuestQuery::Day(date) => format!("date={date}"),
            GuestQuery::Search(words) => format!("search={}", url_encode(words)),
            GuestQuery::Of(Identity { phone, email }) => {
                format!("phone={}&email={}", url_encode(phone), url_encode(email))
            }
        };
        self.ask(self.as_host(Method::Get, &format!("guests?{filter}"))).await
    }

    async fn edit_notes(&self, edit: &NotesEdit, _: Context<'_>) -> Result<(), StoreError> {
        self.answer(self.as_host(Method::Put, "guests/notes").with_json(edit)).await.map(drop)
    }

    async fn export_guest(&self, guest: &Identity, _: Context<'_>) -> Result<GuestExport, StoreError> {
        self.ask(self.owners_job("guests/export", guest)).await
    }

    async fn erase_guest(&self, guest: &Identity, _: Context<'_>) -> Result<Erased, StoreError> {
        self.ask(self.owners_job("guests/erase", guest)).await
    }

    async fn restore_guests(&self, cards: &[GuestCard]) -> Result<usize, StoreError> {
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
