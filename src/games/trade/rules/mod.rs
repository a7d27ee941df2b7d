//! The rules. [`World::apply`] is the only way in: the same requests at the same times always
//! give the same world.

mod amount;
mod atlas;
mod atlas_file;
mod catalogue;
mod command;
mod completion;
mod deal;
mod describe;
mod furnish;
mod help;
mod item;
mod millis;
mod offer;
mod perform;
mod player;
mod presence;
mod quest;
mod refusal;
mod request;
mod sort;
mod sort_order;
mod swap;
mod trade;
mod traders;
mod wants;
mod words;
mod world;

pub use amount::Amount;
pub use atlas::{Atlas, Room, RoomId, Trader};
pub use catalogue::{Catalogue, Kind, Source};
pub use command::Command;
pub use deal::{Offer, Side, Trade};
pub use item::Item;
pub use millis::Millis;
pub use offer::LAPSE;
pub use player::{BAG_LIMIT, Player, PlayerId, Presence, TabId};
pub use quest::Progress;
pub use refusal::Refusal;
pub use request::{Action, Request};
pub use sort_order::{Key, Order, Question};
pub use trade::IDLE_LAPSE;
pub use wants::Quest;
pub use words::{Miss, fold, same};
pub use world::World;
