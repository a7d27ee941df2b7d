//! The restaurant as one copy of the service knows it at one moment.

use std::sync::Arc;

use base::time::bundled_zones;
use restaurant::Venue;
use restaurant::document::schema::DISH;
use restaurant::document::{Document, Files};
use tokio::sync::OnceCell;

use super::site::for_guests;
use super::store::Published;

#[derive(Clone)]
pub struct Edition {
    pub published: Published,
    /// Whether the files are the folder's, and so follow it.
    pub follows_folder: bool,
    /// As the owner wrote them.
    pub files: Files,
    /// As guests get them.
    pub public: Files,
    pub venue: Arc<Venue>,
    /// The small icon and the large one, once they have been drawn.
    pub icons: [OnceCell<Option<Vec<u8>>>; 2],
}

impl Edition {
    pub fn new(files: Files, follows_folder: bool, published: Published) -> Result<Self, Vec<String>> {
        let marked = Files { menu: with_sold_out(&files, &published.sold_out)?, ..files.clone() };
        Ok(Self {
            venue: Arc::new(marked.read(bundled_zones)?),
            public: Files { restaurant: for_guests(&files.restaurant), menu: marked.menu },
            icons: Default::default(),
            published,
            follows_folder,
            files,
        })
    }

    /// A name for these files, which an edit in the folder changes too.
    pub fn revision(&self) -> String {
        let [restaurant, menu] = self.files.named().map(|(_, text)| crc32fast::hash(text.as_bytes()));
        format!("{}-{restaurant:08x}{menu:08x}", self.published.version)
    }
}

fn with_sold_out(files: &Files, ids: &[String]) -> Result<String, Vec<String>> {
    if ids.is_empty() {
        return Ok(files.menu.clone());
    }
    let mut document = Document::open(files, bundled_zones)?;
    for dish in document.all(&DISH) {
        if ids.iter().any(|id| id.eq_ignore_ascii_case(document.get(&dish, "id"))) {
            document.set(&dish, "sold-out", true);
        }
    }
    Ok(document.write().menu)
}
