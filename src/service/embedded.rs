//! The service inside a test's own process, where the test sets its restaurant, its clock and its weather.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use booking::Context;
use clap::Parser;
use tokio::task::JoinSet;

use super::settings::Settings;
use super::{Fatal, Service, server};

/// It answers requests until it is dropped, and does no chores.
pub struct Embedded {
    /// Where it listens.
    pub address: SocketAddr,
    service: Arc<Service>,
    _server: JoinSet<()>,
}

impl Embedded {
    /// Starts it with these flags.
    pub async fn start(flags: &[String]) -> Result<Self, Fatal> {
        let arguments = std::iter::once("hoa-hari-service").chain(flags.iter().map(String::as_str));
        let service = Service::open(Settings::try_parse_from(arguments)?).await?;
        let listener = service.listen().await?;
        let address = listener.local_addr()?;
        let idle = Duration::from_secs(service.settings.idle_seconds);
        let mut server = JoinSet::new();
        server.spawn(server::serve(listener, crate::routes::router(&service)?, idle, std::future::pending()));
        Ok(Self { address, service, _server: server })
    }

    /// From now on, it judges by this context's venue, time and weather.
    pub fn set(&self, context: Context<'_>) {
        self.service.files.replace(context.venue.clone());
        self.service.stopped_clock.send_replace(Some(context.now));
        self.service.weather.fix(context.weather.clone());
    }
}
