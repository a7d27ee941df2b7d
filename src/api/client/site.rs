//! The owner's site in the shared book, as the studio and the desk reach it.

use base::text::url_encode;
use base64::prelude::*;
use booking::store::StoreError;
use restaurant::SetupItem;
use restaurant::document::Files;

use super::{Client, Method, Transport};
use crate::wire::site::{Publication, PublishOutcome, Site, Upload, Uploaded};

impl<T: Transport> Client<T> {
    /// The files in use, and every version.
    pub async fn site(&self) -> Result<Site, StoreError> {
        self.ask(self.as_owner(Method::Get, "site")).await
    }

    /// One version's files.
    pub async fn site_version(&self, id: i64) -> Result<Files, StoreError> {
        self.ask(self.as_owner(Method::Get, &format!("site/versions/{id}"))).await
    }

    /// It is safe to send again.
    pub async fn publish(&self, publication: &Publication) -> Result<PublishOutcome, StoreError> {
        self.ask(self.as_owner(Method::Post, "site").with_json(publication)).await
    }

    /// Stores a picture, for a version to name.
    pub async fn upload(&self, picture: &[u8]) -> Result<Uploaded, StoreError> {
        let upload = Upload { base64: BASE64_STANDARD.encode(picture) };
        self.ask(self.as_owner(Method::Post, "pictures").with_json(&upload).allowing_minutes()).await
    }

    /// The set-up check.
    pub async fn setup(&self) -> Result<Vec<SetupItem>, StoreError> {
        self.ask(self.as_owner(Method::Get, "setup")).await
    }

    /// The ids of the dishes that the desk has marked.
    pub async fn sold_out(&self) -> Result<Vec<String>, StoreError> {
        self.ask(self.as_host(Method::Get, "sold-out")).await
    }

    /// Marks a dish as sold out, or takes the mark off.
    pub async fn mark_sold_out(&self, dish: &str, is_sold_out: bool) -> Result<(), StoreError> {
        let method = if is_sold_out { Method::Put } else { Method::Delete };
        self.answer(self.as_host(method, &format!("sold-out/{}", url_encode(dish)))).await.map(drop)
    }
}
