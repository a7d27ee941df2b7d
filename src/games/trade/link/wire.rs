//! What a device and the service say to each other: one versioned JSON message in each WebSocket frame.

use base::versioned::Versioned;
use serde::{Deserialize, Serialize};

use crate::rules::{Action, TabId, World};

/// The largest message from a device, in bytes. The longest line that the game takes is under half of it.
pub const MESSAGE_LIMIT: usize = 4096;

/// The answer to asking for a new world.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewWorld {
    /// 128 random bits. Whoever has them can join.
    pub id: String,
}

/// What a device says. It never says who it is, except by its key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToService {
    /// The first message. It is not in the address, which a proxy may log.
    Hello {
        /// The id from the link.
        world: String,
        /// The device's own secret, by which it gets its players back.
        key: String,
    },
    /// A request. Each gets one [`Done`](ToDevice::Done), in order.
    Act(Action),
    /// The answer to a roll call.
    Here,
}

/// What the service says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToDevice {
    /// The answer to the hello.
    Welcome {
        /// What the world calls this device. Knowing another's is of no use.
        tab: TabId,
        /// The world.
        world: Box<World>,
    },
    /// A request was carried out and stored.
    Done {
        /// The world afterwards.
        world: Box<World>,
        /// Why the rules said no, if they did.
        refusal: Option<String>,
    },
    /// The world has moved on.
    Changed(Box<World>),
    /// Is the page still awake?
    RollCall,
    /// The last message.
    Goodbye(Farewell),
}

/// Why the service ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Farewell {
    #[error("There is no world at this link. A world is erased a day after it was last played.")]
    NoSuchWorld,
    #[error("This world is full.")]
    Full,
    #[error("This world is now open in another tab.")]
    Replaced,
    #[error("The games are turned off.")]
    TurnedOff,
    #[error("This world cannot be read. It has been left as it is.")]
    Unreadable,
    #[error("This page and the restaurant's service do not understand each other. Try loading the page again.")]
    Misunderstood,
    #[error("The restaurant's service cannot be reached just now.")]
    Interrupted,
}

impl Versioned for ToService {
    const VERSION: u32 = 1;
}

impl Versioned for ToDevice {
    const VERSION: u32 = 1;
}
