//! Which of the owner's files are in use: the newest published version, or else those in the folder.
//!
//! A mistake, or a file that is half written, leaves the last good ones in use.

use std::sync::Arc;
use std::time::{Duration, Instant};

use base::language::Locale;
use restaurant::Venue;
use restaurant::document::Files;
use tokio::sync::{Mutex, watch};

use super::edition::Edition;
use super::folder::Folder;
use super::store::{PostgresStore, Published};

/// How long the database's word on what is published is believed. It is asked only when there is work to do.
const FRESH_FOR: Duration = Duration::from_secs(1);
/// Work goes on with the edition in hand if the database takes longer than this.
pub const TIMEOUT: Duration = Duration::from_millis(500);
pub(crate) const LONGEST_CHECK: Duration = Duration::from_secs(4);

pub struct OwnerFiles {
    folder: Folder,
    /// The folder's last good files.
    in_folder: watch::Sender<Files>,
    edition: watch::Sender<Arc<Edition>>,
    pub(super) checked: watch::Sender<Option<Instant>>,
    /// Held while the database is asked, so that an older answer never replaces a newer one.
    pub(super) turn: Mutex<()>,
}

impl OwnerFiles {
    pub async fn open(folder: Folder) -> Result<Self, String> {
        let files = fetch(&folder).await?;
        let edition =
            Edition::new(files.clone(), true, Published::default()).map_err(|report| placed(&folder, &report))?;
        Ok(Self {
            folder,
            in_folder: watch::Sender::new(files),
            edition: watch::Sender::new(Arc::new(edition)),
            checked: watch::Sender::default(),
            turn: Mutex::default(),
        })
    }

    pub fn edition(&self) -> Arc<Edition> {
        Arc::clone(&self.edition.borrow())
    }

    pub fn venue(&self) -> Arc<Venue> {
        Arc::clone(&self.edition.borrow().venue)
    }

    pub fn replace(&self, venue: Venue) {
        self.edition.send_modify(|edition| Arc::make_mut(edition).venue = Arc::new(venue));
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn in_folder(&self) -> Files {
        self.in_folder.borrow().clone()
    }

    /// How long to wait between looks at the folder.
    pub fn pause(&self) -> Duration {
        Duration::from_secs(if matches!(self.folder, Folder::Web { .. }) { 30 } else { 1 })
    }

    pub async fn read_folder(&self) -> Result<(), String> {
        let files = fetch(&self.folder).await?;
        if files == *self.in_folder.borrow() {
            return Ok(());
        }
        let mut outcome = Ok(());
        // All under the edition's lock, so that nothing is published in between.
        self.edition.send_modify(|edition| {
            outcome = Edition::new(files.clone(), true, edition.published.clone()).map(|new| {
                tracing::info!(is_in_use = edition.follows_folder, "the XML changed");
                self.in_folder.send_replace(files);
                if edition.follows_folder {
                    *edition = Arc::new(new);
                }
            });
        });
        outcome.map_err(|report| placed(&self.folder, &report))
    }

    /// Asks the database what is published now.
    pub async fn read_database(&self, store: &PostgresStore) -> sqlx::Result<()> {
        let _turn = self.turn.lock().await;
        self.catch_up(store).await
    }

    pub(crate) async fn catch_up(&self, store: &PostgresStore) -> sqlx::Result<()> {
        let published = store.published().await?;
        if published == self.edition().published {
            return Ok(());
        }
        // A version that a later release published may not be readable here. The one before it then stands.
        for version in (0..=published.version).rev() {
            let stored = store.site_files(version).await?;
            let is_replaced = self.edition.send_if_modified(|edition| {
                let follows_folder = stored.is_none();
                let files = stored.unwrap_or_else(|| self.in_folder());
                // The report is for the log, whoever's request has led here.
                let new = Locale::english().apply(|| Edition::new(files, follows_folder, published.clone()));
                let new = new.inspect_err(|report| {
                    tracing::error!(version, error = report.join("; "), "a version cannot be read");
                });
                new.map(|new| *edition = Arc::new(new)).is_ok()
            });
            if is_replaced {
                break;
            }
        }
        Ok(())
    }

    pub(crate) fn is_fresh(&self) -> bool {
        self.checked.borrow().is_some_and(|checked| checked.elapsed() < FRESH_FOR)
    }
}

async fn fetch(folder: &Folder) -> Result<Files, String> {
    let read = async |name| folder.bytes(name).await.map_err(|problems| placed(folder, &problems.messages(name)));
    Files::decode(&read("restaurant.xml").await?, &read("menu.xml").await?).map_err(|report| placed(folder, &report))
}

/// Each line of a report starts with its file's name.
fn placed(folder: &Folder, report: &[String]) -> String {
    report.iter().map(|line| folder.place_of(line)).collect::<Vec<_>>().join("; ")
}
