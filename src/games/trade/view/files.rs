//! The two files that the game fetches.

use base::text::Problems;
use futures_util::future::join;
use web::platform::http::site_file;

use crate::rules::{Atlas, Catalogue};

pub const WORLD: &str = "xml/world.xml";
pub const ITEMS: &str = "static/trade/items.csv";

/// What the site says that the world should hold.
pub struct Files {
    pub atlas: Atlas,
    pub catalogue: Catalogue,
    /// Whether the items file gave nothing, so that the catalogue is the built-in one.
    pub is_built_in: bool,
    pub item_problems: Problems,
}

impl Files {
    /// There is a game without the items file, but none without the rooms.
    pub async fn fetch() -> Result<Self, Problems> {
        let (world, items) = join(site_file(WORLD), site_file(ITEMS)).await;
        let atlas = Atlas::read(&world?)?;
        let items = items.and_then(|bytes| Catalogue::read(&bytes));
        let is_built_in = items.is_err();
        let (catalogue, item_problems) = items.unwrap_or_else(|problems| (Catalogue::built_in(), problems));
        Ok(Self { atlas, catalogue, is_built_in, item_problems })
    }
}
