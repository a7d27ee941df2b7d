//! The stores that a page can use.

mod book;
mod device;
mod device_guests;
mod device_record;
mod fetch;
mod follower;
mod weather;

pub use book::Book;
pub use device::DeviceStore;
pub use fetch::{SharedStore, shared_store, stream_backup};
pub use follower::Follower;
pub use weather::weather_at;
