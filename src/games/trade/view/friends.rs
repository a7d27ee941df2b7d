//! Finding the shared book, asking it for a world, and this device's key to its players there.

use base::json;
use base::versioned::Versioned;
use gloo::utils::{document, window};
use serde::{Deserialize, Serialize};
use web::platform::http::Call;
use web::platform::random;
use web::platform::storage::Slot;
use web_sys::Url;

use crate::link::wire::{Farewell, NewWorld};

const TIMEOUT_SECONDS: u32 = 15;

/// The address of the game's routes at the shared book.
#[derive(Clone, PartialEq)]
pub struct Service(String);

impl Service {
    /// The site notes the address on the page, which spares this bundle the reader of `restaurant.xml`.
    pub fn find() -> Option<Self> {
        let book = document().query_selector("[data-service]").ok()??.get_attribute("data-service")?;
        let routes = format!("{}/api/v1/trade", book.trim_end_matches('/'));
        Some(Self(Url::new_with_base(&routes, &window().location().href().ok()?).ok()?.href()))
    }

    pub fn socket_address(&self) -> String {
        format!("{}/socket", self.0.replacen("http", "ws", 1))
    }

    /// The id of a new world, or why there is none.
    pub async fn make_world(&self) -> Result<String, String> {
        let answer = Call::post(&format!("{}/worlds", self.0)).send(TIMEOUT_SECONDS).await;
        let body = answer.map(|(_, body)| body).unwrap_or_default();
        json::decode(&body).map(|NewWorld { id }| id).ok_or_else(|| {
            let message = json::parse(&body).and_then(|error| Some(error["message"].as_str()?.to_owned()));
            message.unwrap_or_else(|| Farewell::Interrupted.to_string())
        })
    }
}

/// Where a world is on the site.
pub fn place_of(world: &str) -> String {
    format!("#/trade?world={world}")
}

#[derive(Serialize, Deserialize)]
struct Key(String);

impl Versioned for Key {
    const VERSION: u32 = 1;
}

/// The same secret in every tab, since a link that is scanned again opens a new one. With storage blocked, it lasts one
/// visit.
pub fn device_key() -> String {
    let slot = Slot::lasting("trade/device");
    let Key(key) = slot.load().ok().flatten().unwrap_or_else(|| {
        let key = Key(format!("{:016x}{:016x}", random::seed(), random::seed()));
        let _ = slot.save(&key);
        key
    });
    key
}
