//! The owner's site in the shared book, as the studio and the desk reach it.

use base64::prelude::*;

use super::site::{Publication, PublishOutcome, Site, Upload, Uploaded};
use super::{Client, Method, StoreError, Transport};
use crate::restaurant::document::Files;
use crate::restaurant::setup::SetupItem;
use crate::text::url_encode;

impl<T: Transport> Client<T> {
    pub(crate) async fn site(&self) -> Result<Site, StoreError> {
        self.ask(self.as_owner(Method::Get, "site")).await
    }

    pub(crate) async fn site_version(&self, id: i64) -> Result<Files, StoreError> {
        self.ask(self.as_owner(Method::Get, &format!("site/versions/{id}"))).await
    }

    /// It is safe to send again.
    pub(crate) async fn publish(&self, publication: &Publication) -> Result<PublishOutcome, StoreError> {
        self.ask(self.as_owner(Method::Post, "site").with_json(publication)).await
    }

    pub(crate) async fn upload(&self, picture: &[u8]) -> Result<Uploaded, StoreError> {
        let upload = Upload { base64: BASE64_STANDARD.encode(picture) };
        self.ask(self.as_owner(Method::Post, "pictures").with_json(&upload).allowing_minutes()).await
    }

    pub(crate) async fn setup(&self) -> Result<Vec<SetupItem>, StoreError> {
        self.ask(self.as_owner(Method::Get, "setup")).await
    }

    /// The ids of the dishes that the desk has marked.
    pub(crate) async fn sold_out(&self) -> Result<Vec<String>, StoreError> {
        self.ask(self.as_host(Method::Get, "sold-out")).await
    }

    pub(crate) async fn mark_sold_out(&self, dish: &str, is_sold_out: bool) -> Result<(), StoreError> {
        let method = if is_sold_out { Method::Put } else { Method::Delete };
        self.answer(self.as_host(method, &format!("sold-out/{}", url_encode(dish)))).await.map(drop)
    }
}
