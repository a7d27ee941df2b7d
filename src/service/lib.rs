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
mod log;
mod mail;
mod owner_files;
mod passphrase;
mod realign;
mod rest;
mod retention;
mod routes;
mod secret;
mod server;
mod settings;
mod site;
pub mod store;
mod test_clock;
mod times;
mod waitlist;
mod worlds;

pub use embedded::Embedded;

use std::error::Error;
use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use base::time::{Instant, Zone};
use booking::Context;
use clap::Parser;
use restaurant::Venue;
use tokio::net::TcpListener;
use tokio::sync::{Mutex, watch};
use weather::Weather;

use folder::Folder;
use forecast::WeatherCache;
use mail::Mailer;
use owner_files::OwnerFiles;
use rest::Rest;
use secret::Secret;
use settings::Settings;
use store::PostgresStore;
use waitlist::Waitlists;
use worlds::Games;

/// How long mail, games and the database are given to finish, after the last request has been.
const CLOSING: Duration = Duration::from_secs(4);

/// Why the service could not start or go on.
type Fatal = Box<dyn Error + Send + Sync>;

/// What every request and chore works with.
struct Service {
    settings: Settings,
    store: PostgresStore,
    secret: Secret,
    /// The owner's.
    passphrase: String,
    /// The site that is served, if one is.
    site: Option<Folder>,
    files: OwnerFiles,
    rest: Rest,
    weather: WeatherCache,
    times: times::Times,
    mailer: Option<Arc<Mailer>>,
    games: Games,
    waitlists: Waitlists,
    /// The zone on whose clocks the coming bookings are known to be stored.
    aligned_to: Mutex<Option<Zone>>,
    /// What the clock shows, when a test has stopped it.
    stopped_clock: watch::Sender<Option<Instant>>,
}

impl Service {
    async fn open(settings: Settings) -> Result<Arc<Self>, Fatal> {
        let settings = settings.without_empty();
        settings.check()?;
        choose_tls();
        let client = web_client()?;
        let site = settings.site().map_err(|error| format!("the site inside this program cannot be read: {error}"))?;
        let files = OwnerFiles::open(settings.xml_folder(site.as_ref(), &client)).await?;
        let mailer = Mailer::new(&settings)?.map(Arc::new);
        let store = PostgresStore::connect(&settings.database_url, settings.database_connections).await?;
        files.read_database(&store).await?;
        tracing::info!(
            version = files.edition().published.version,
            folder = files.folder().place_of(""),
            "the XML is read"
        );
        let secret = Secret::load(&store).await?;
        Ok(Arc::new(Self {
            passphrase: settings.host_passphrase().map_or_else(|| secret.passphrase(), String::from),
            rest: Rest::new(settings.database_rest_minutes),
            secret,
            site,
            weather: WeatherCache::new(client),
            times: times::Times::default(),
            games: Games::new(&settings)?,
            waitlists: Waitlists::default(),
            aligned_to: Mutex::default(),
            stopped_clock: watch::Sender::default(),
            settings,
            store,
            files,
            mailer,
        }))
    }

    async fn listen(&self) -> Result<TcpListener, Fatal> {
        let address = SocketAddr::new(self.settings.bind, self.settings.port);
        Ok(TcpListener::bind(address).await.map_err(|error| format!("cannot listen on {address}: {error}"))?)
    }

    fn now(&self) -> Instant {
        self.stopped_clock.borrow().unwrap_or_else(now)
    }

    fn has_games(&self) -> bool {
        self.files.venue().restaurant.look.has_games
    }

    /// The context of a command that does not depend on the weather.
    fn context<'a>(&self, venue: &'a Venue) -> Context<'a> {
        Context { venue, now: self.now(), weather: Weather::UNKNOWN }
    }
}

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

/// It trusts the system's authorities, and Mozilla's too, since a small container has none.
fn web_client() -> reqwest::Result<reqwest::Client> {
    let roots = webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().map(|root| reqwest::Certificate::from_der(root));
    reqwest::Client::builder().tls_certs_merge(roots.collect::<Result<Vec<_>, _>>()?).build()
}

/// Chooses the cryptography behind TLS for this process. It must come before any HTTP client is made.
#[allow(deprecated, reason = "the newer provider adds post-quantum keys, and minutes to the build")]
pub fn choose_tls() {
    // It fails only if the choice is made already.
    let _ = rustls::crypto::ring::default_provider().install_default();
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

fn now() -> Instant {
    Instant(jiff::Timestamp::now().as_second())
}
