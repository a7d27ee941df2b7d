//! The owner's XML, read again whenever it changes. A mistake leaves the last good files in use.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use crate::restaurant::{Menu, Restaurant, Venue};
use crate::text::Problems;
use crate::time::bundled_zones;

const FETCH_TIMEOUT: Duration = Duration::from_secs(10);

pub struct OwnerFiles {
    folder: Folder,
    venue: watch::Sender<Arc<Venue>>,
}

struct Folder {
    place: String,
    client: reqwest::Client,
}

impl OwnerFiles {
    /// Reads them from a folder on disk or on the web.
    pub async fn open(place: &str, client: reqwest::Client) -> Result<Self, String> {
        let folder = Folder { place: place.trim_end_matches('/').into(), client };
        let venue = watch::Sender::new(Arc::new(folder.venue().await?));
        Ok(Self { folder, venue })
    }

    pub fn venue(&self) -> Arc<Venue> {
        Arc::clone(&self.venue.borrow())
    }

    pub fn replace(&self, venue: Venue) {
        self.venue.send_replace(Arc::new(venue));
    }

    /// One file as it is now, mistakes and all.
    pub async fn bytes(&self, name: &str) -> Result<Vec<u8>, Problems> {
        self.folder.bytes(name).await
    }

    /// How long to wait between looks.
    pub fn pause(&self) -> Duration {
        Duration::from_secs(if self.folder.is_on_the_web() { 30 } else { 1 })
    }

    pub async fn refresh(&self) -> Result<(), String> {
        let venue = self.folder.venue().await?;
        if venue != *self.venue() {
            tracing::info!("the XML changed");
            self.replace(venue);
        }
        Ok(())
    }
}

impl Folder {
    fn is_on_the_web(&self) -> bool {
        self.place.starts_with("http://") || self.place.starts_with("https://")
    }

    async fn venue(&self) -> Result<Venue, String> {
        let restaurant = self.read("restaurant.xml", |bytes| Restaurant::read(bytes, bundled_zones)).await?;
        let menu = self.read("menu.xml", |bytes| Menu::read_for(bytes, &restaurant)).await?;
        Ok(Venue { restaurant, menu })
    }

    async fn read<T>(&self, name: &str, parse: impl Fn(&[u8]) -> Result<T, Problems>) -> Result<T, String> {
        let parsed = self.bytes(name).await.and_then(|bytes| parse(&bytes));
        parsed.map_err(|problems| problems.messages(&format!("{}/{name}", self.place)).join("; "))
    }

    async fn bytes(&self, name: &str) -> Result<Vec<u8>, Problems> {
        let path = format!("{}/{name}", self.place);
        let bytes = if self.is_on_the_web() {
            let fetch =
                async { self.client.get(path).timeout(FETCH_TIMEOUT).send().await?.error_for_status()?.bytes().await };
            fetch.await.map(Vec::from).map_err(|error| error.to_string())
        } else {
            tokio::fs::read(path).await.map_err(|error| error.to_string())
        };
        bytes.map_err(|cause| Problems::whole_file(format!("cannot be read: {cause}")))
    }
}
