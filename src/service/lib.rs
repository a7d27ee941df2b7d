//! The shared book: an HTTP service over PostgreSQL that runs the same rules as the site.
//!
//! Bookings, sessions, rates and unsent mail are all in the database, so copies can run side by side.
#![cfg(not(target_arch = "wasm32"))]

mod chores;
mod deadline;
mod edition;
mod embedded;
mod folder;
mod forecast;
mod freshening;
mod kept_times;
mod log;
mod mail;
mod owner_files;
mod passphrase;
mod process;
mod realign;
mod rest;
mod retention;
mod routes;
mod secret;
mod served_waitlists;
mod server;
mod settings;
mod site;
mod state;
pub mod store;
mod stripe;
mod terrace;
mod test_clock;
mod times;
mod unpaid;
mod waitlist;
mod worlds;

pub use embedded::Embedded;
pub use state::choose_tls;

use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;

use process::{Fatal, now};
use settings::Settings;
use state::Service;

/// How long mail, games and the database are given to finish, after the last request has been.
const CLOSING: Duration = Duration::from_secs(4);

/// Runs the service with the process's environment, until it is told to stop.
pub fn main() -> ExitCode {
    let settings = Settings::parse();
    let _log = log::start();
    let outcome = tokio::runtime::Runtime::new().map_err(Fatal::from).and_then(|runtime| {
        let outcome = runtime.block_on(run(settings));
        runtime.shutdown_background();
        outcome
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tracing::error!(%error, "cannot run");
            ExitCode::FAILURE
        }
    }
}

async fn run(settings: Settings) -> Result<(), Fatal> {
    let service = Service::open(settings).await?;
    if service.settings.show_passphrase {
        println!("{}", service.passphrase);
        return Ok(());
    }
    test_clock::read(&service).await?;
    realign::realign(&service).await?;
    let listener = service.listen().await?;
    let app = routes::router(&service)?;
    let stop = stop_signal()?;
    let mut chores = chores::start(&service);
    tracing::info!(address = %listener.local_addr()?, "listening");
    if service.settings.host_passphrase().is_none() {
        tracing::info!("HOST_PASSPHRASE is not set: run this program with --show-passphrase to see the owner's");
    }
    server::serve(listener, app, Duration::from_secs(service.settings.idle_seconds), stop).await;
    chores.shutdown().await;
    let mail = async {
        if let Some(mailer) = &service.mailer {
            mailer.stop().await;
        }
    };
    let close = async {
        tokio::join!(mail, service.games.stop());
        service.store.pool().close().await;
    };
    // Mail that is cut short here is still in the outbox.
    let _ = tokio::time::timeout(CLOSING, close).await;
    tracing::info!("stopped");
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
