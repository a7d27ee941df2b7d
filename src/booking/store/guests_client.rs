//! The shared book's guests, over HTTP.

use super::client::BACKUP_PATIENCE_SECONDS;
use super::{Client, Erased, GuestQuery, GuestStore, Method, Outgoing, StoreError, Transport};
use crate::booking::rules::Context;
use crate::booking::rules::desk::guests::{Guest, GuestCard, GuestExport, Identity, NotesEdit};
use crate::json;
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
        let request = Outgoing { json: Some(json::write(edit)), ..self.as_host(Method::Put, "guests/notes") };
        self.answer(request).await.map(drop)
    }

    async fn export_guest(&self, guest: &Identity, _: Context<'_>) -> Result<GuestExport, StoreError> {
        self.ask(self.owners_job("guests/export", json::write(guest))).await
    }

    async fn erase_guest(&self, guest: &Identity, _: Context<'_>) -> Result<Erased, StoreError> {
        self.ask(self.owners_job("guests/erase", json::write(guest))).await
    }

    async fn restore_guests(&self, cards: &[GuestCard]) -> Result<usize, StoreError> {
        let mut left_out = 0;
        for cards in cards.chunks(CARDS_AT_ONCE) {
            left_out += self.ask::<usize>(self.owners_job("guests/restore", json::write(&cards))).await?;
        }
        Ok(left_out)
    }
}

impl<T: Transport> Client<T> {
    fn owners_job(&self, path: &str, json: String) -> Outgoing {
        Outgoing { json: Some(json), patience_seconds: BACKUP_PATIENCE_SECONDS, ..self.as_owner(Method::Post, path) }
    }
}
