//! Making a world, from the site's own files. Nothing in it comes from whoever asks.

use base::text::Problems;
use trade::link::Hosted;
use trade::link::wire::NewWorld;
use trade::rules::{Atlas, Catalogue, World};

use super::now;
use crate::secret::{random, random_token};
use crate::{Fatal, Service};

const ROOMS: &str = "world.xml";
/// From the folder of XML.
const ITEMS: &str = "../static/trade/items.csv";

pub enum NotMade {
    /// The service, or this client, has all the worlds that it may, or they are being asked for too fast.
    TooMany,
    Failed(Fatal),
}

impl<Cause: Into<Fatal>> From<Cause> for NotMade {
    fn from(cause: Cause) -> Self {
        Self::Failed(cause.into())
    }
}

pub async fn make_world(service: &Service, maker_hash: &str) -> Result<NewWorld, NotMade> {
    let store = &service.games.store;
    // The files may be on the web, so a client that is over its limit must not get as far as them.
    if service.games.making.check().is_err() || !store.has_room(maker_hash, &service.settings).await? {
        return Err(NotMade::TooMany);
    }
    let atlas = read(service, ROOMS).await.and_then(|bytes| Atlas::read(&bytes));
    let atlas = atlas.map_err(|problems| problems.messages(ROOMS).join("; "))?;
    let items = read(service, ITEMS).await.and_then(|bytes| Catalogue::read(&bytes));
    let catalogue = items.map_or_else(|_| Catalogue::built_in(), |(catalogue, _bad_rows)| catalogue);
    let id = random_token()?;
    let hosted = Hosted::new(World::new(atlas, catalogue, now(), u64::from_le_bytes(random()?)));
    let is_stored = store.insert(&id_hash(service, &id), maker_hash, &hosted, &service.settings).await?;
    if is_stored { Ok(NewWorld { id }) } else { Err(NotMade::TooMany) }
}

/// What a world is stored under, so that the database holds no link.
pub fn id_hash(service: &Service, id: &str) -> String {
    service.secret.hash(&["world", id])
}

/// The file that the pages get: the served site's, or else the one beside the owner's XML.
async fn read(service: &Service, name: &str) -> Result<Vec<u8>, Problems> {
    match &service.site {
        Some(site) => site.bytes(&name.strip_prefix("../").map_or(format!("xml/{name}"), String::from)).await,
        None => service.files.folder().bytes(name).await,
    }
}
