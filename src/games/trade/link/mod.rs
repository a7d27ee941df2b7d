//! How requests reach the world, and how news reaches every screen.

mod client;
mod hosted;
mod memory;
mod remote;
mod roll_call;
#[cfg(target_arch = "wasm32")]
mod socket;
#[cfg(target_arch = "wasm32")]
mod tabs;
pub mod wire;

pub use client::Client;
pub use hosted::{Hosted, LEASE, MOST_FRIENDS, Visit};
pub use memory::Memory;
pub use remote::{News, Remote};
pub use roll_call::CALLS_MISSED;
#[cfg(target_arch = "wasm32")]
pub(crate) use socket::Socket;
#[cfg(target_arch = "wasm32")]
pub use tabs::Tabs;

use base::versioned::{Unreadable, Versioned};
use serde::{Deserialize, Serialize};

use super::rules::{Refusal, Request, TabId, World};

/// A way to a world. Whoever makes a link also passes what it hears to [`Client::hear`].
pub trait Link {
    /// Applies a request, whole or not at all, with no other request in between. The link keeps the clock.
    async fn submit(&self, request: &Request) -> Result<Reply, LinkError>;

    /// Tells every other screen. It may be lost.
    fn broadcast(&self, signal: &Signal);

    /// Whether the world has a host, which lets time pass and notices who has gone. If not, the screens do that.
    fn is_hosted(&self) -> bool {
        false
    }
}

/// What came of a request.
pub struct Reply {
    /// The world afterwards.
    pub world: World,
    /// What the rules said.
    pub outcome: Result<(), Refusal>,
}

/// What screens say to each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Signal {
    /// The world has moved on. It is in its stored form.
    Changed(String),
    /// Who is there?
    RollCall,
    /// This tab is.
    Here(TabId),
    /// This tab is closing, and has no time to tell the world itself.
    Closing(TabId),
}

impl Versioned for Signal {
    const VERSION: u32 = 1;
}

/// Why a request did not reach the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// The browser refuses.
    #[error("This browser's storage is blocked or full.")]
    Unavailable,
    /// What is stored cannot be read.
    #[error("The saved world {0}. It has been left as it is.")]
    Unreadable(#[from] Unreadable),
    /// There is no connection to send it by.
    #[error("There is no connection.")]
    Offline,
    /// The service would close the socket on it, which would end the player's deal.
    #[error("That is too long to send.")]
    TooLarge,
    /// It was sent, and may have been carried out.
    #[error("The connection was lost.")]
    Unanswered,
}
