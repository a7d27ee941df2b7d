//! The rules. [`World::apply`] is the only way in: the same requests at the same times always
//! give the same world.

mod amount;
mod atlas;
mod atlas_file;
mod catalogue;
mod command;
mod completion;
mod describe;
mod furnish;
mod help;
mod offer;
mod perform;
mod player;
mod presence;
mod quest;
mod refusal;
mod request;
mod sort;
mod swap;
mod trade;
mod traders;
mod words;
mod world;

pub use amount::Amount;
pub use atlas::{Atlas, Room, RoomId, Trader};
pub use catalogue::{Catalogue, Kind, Source};
pub use command::Command;
pub use offer::{LAPSE, Offer};
pub use player::{BAG_LIMIT, Item, Player, PlayerId, Presence, TabId};
pub use quest::{Progress, Quest};
pub use refusal::Refusal;
pub use request::{Action, Request};
pub use sort::{Key, Order, Question};
pub use trade::{IDLE_LAPSE, Side, Trade};
pub use words::{Miss, fold, same};
pub use world::{Millis, World};
