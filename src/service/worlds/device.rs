//! A device's socket, in whole messages.

use axum::extract::ws::{Message, WebSocket};
use base::versioned;
use governor::{DefaultDirectRateLimiter, RateLimiter};
use trade::link::wire::{Farewell, ToDevice, ToService};

use super::pace::quota;

const MESSAGES_PER_SECOND: u32 = 10;
/// Enough for a walk across the map, which is one message a room.
const MESSAGES_AT_ONCE: u32 = 40;

pub struct Device {
    socket: WebSocket,
    rate_limiter: DefaultDirectRateLimiter,
}

impl Device {
    pub fn new(socket: WebSocket) -> Self {
        Self { socket, rate_limiter: RateLimiter::direct(quota(MESSAGES_PER_SECOND, MESSAGES_AT_ONCE)) }
    }

    /// The next message, or `None` for a ping or a pong. Nothing is lost if this is cancelled.
    pub async fn receive(&mut self) -> Result<Option<ToService>, Farewell> {
        match self.socket.recv().await {
            Some(Ok(Message::Text(text))) => versioned::decode(&text).map(Some).map_err(|_| Farewell::Misunderstood),
            Some(Ok(Message::Binary(_))) => Err(Farewell::Misunderstood),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
            Some(Ok(Message::Close(_)) | Err(_)) | None => Err(Farewell::Interrupted),
        }
    }

    /// Holds back a device that sends too fast. Its socket is not read meanwhile.
    pub async fn wait_for_turn(&mut self) {
        self.rate_limiter.until_ready().await;
    }

    pub async fn send(&mut self, message: ToDevice) -> Result<(), Farewell> {
        self.socket.send(Message::text(versioned::encode(&message))).await.map_err(|_| Farewell::Interrupted)
    }

    pub async fn close(mut self, why: Farewell) -> Result<(), Farewell> {
        self.send(ToDevice::Goodbye(why)).await?;
        self.socket.send(Message::Close(None)).await.map_err(|_| Farewell::Interrupted)
    }
}
