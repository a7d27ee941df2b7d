//! What every request and chore works with.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use axum::extract::State;
use base::time::{Instant, Zone};
use booking::Context;
use booking::deposit::Till;
use restaurant::{Area, Restaurant, Venue};
use tokio::net::TcpListener;
use tokio::sync::{Mutex, watch};
use weather::Weather;

use super::folder::Folder;
use super::forecast::WeatherCache;
use super::mail::Mailer;
use super::owner_files::OwnerFiles;
use super::rest::Rest;
use super::secret::Secret;
use super::settings::Settings;
use super::store::PostgresStore;
use super::stripe::Stripe;
use super::worlds::Games;
use crate::kept_times::Times;
use crate::process::{Fatal, now};
use crate::served_waitlists::Waitlists;
use crate::store::Recipient;

/// What every request and chore works with.
pub(crate) struct Service {
    pub settings: Settings,
    pub store: PostgresStore,
    pub secret: Secret,
    /// The owner's.
    pub passphrase: String,
    /// The site that is served, if one is.
    pub site: Option<Folder>,
    pub files: OwnerFiles,
    pub rest: Rest,
    pub weather: WeatherCache,
    pub times: Times,
    pub mailer: Option<Arc<Mailer>>,
    pub stripe: Option<Stripe>,
    /// Whether the latest payment event that this copy was sent had a signature that did not match.
    pub has_refused_an_event: AtomicBool,
    /// Whether any booking was waiting for its money when this copy last looked.
    pub may_have_unpaid: AtomicBool,
    /// Whether any party outside could have had a place inside when this copy last looked.
    pub may_have_undecided: AtomicBool,
    pub games: Games,
    pub waitlists: Waitlists,
    /// The zone on whose clocks the coming bookings are known to be stored.
    pub aligned_to: Mutex<Option<Zone>>,
    /// What the clock shows, when a test has stopped it.
    pub stopped_clock: watch::Sender<Option<Instant>>,
}

impl Service {
    pub async fn open(settings: Settings) -> Result<Arc<Self>, Fatal> {
        let settings = settings.without_empty();
        settings.check()?;
        choose_tls();
        let client = web_client()?;
        let site = settings.site().map_err(|error| format!("the site inside this program cannot be read: {error}"))?;
        let files = OwnerFiles::open(settings.xml_folder(site.as_ref(), &client)).await?;
        let mailer = Mailer::new(&settings)?.map(Arc::new);
        let store = PostgresStore::connect(&settings.database_url, settings.database_connections).await?;
        let stripe = Stripe::new(&settings, &client);
        let store = store.with_till(if stripe.is_some() { Till::Stripe } else { Till::ByLink });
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
            times: Times::default(),
            games: Games::new(&settings)?,
            waitlists: Waitlists::default(),
            aligned_to: Mutex::default(),
            stopped_clock: watch::Sender::default(),
            settings,
            store,
            files,
            mailer,
            stripe,
            has_refused_an_event: AtomicBool::new(false),
            may_have_unpaid: AtomicBool::new(true),
            may_have_undecided: AtomicBool::new(true),
        }))
    }

    pub async fn listen(&self) -> Result<TcpListener, Fatal> {
        let address = SocketAddr::new(self.settings.bind, self.settings.port);
        Ok(TcpListener::bind(address).await.map_err(|error| format!("cannot listen on {address}: {error}"))?)
    }

    pub fn now(&self) -> Instant {
        self.stopped_clock.borrow().unwrap_or_else(now)
    }

    pub fn has_games(&self) -> bool {
        self.files.venue().restaurant.look.has_games
    }

    /// The context of a command that does not depend on the weather.
    pub fn context<'a>(&self, venue: &'a Venue) -> Context<'a> {
        Context { venue, now: self.now(), weather: Weather::UNKNOWN }
    }

    pub(super) async fn weather_at(&self, restaurant: &Restaurant) -> Weather {
        super::deadline::paused(self.weather.get(restaurant, &self.settings, || self.now())).await
    }

    /// Who can be sent mail: no one, if no mail server is set.
    pub(super) fn recipients(&self) -> &'static [Recipient] {
        if self.mailer.is_some() { &[Recipient::Guest, Recipient::Restaurant] } else { &[] }
    }

    /// The provider is asked only about an area that it matters to.
    pub async fn weather_in(&self, area: Option<&Area>, restaurant: &Restaurant) -> Weather {
        match area {
            Some(area) if area.outside => self.weather_at(restaurant).await,
            _ => Weather::default(),
        }
    }
}

/// It trusts the system's authorities, and Mozilla's too, since a small container has none.
pub(crate) fn web_client() -> reqwest::Result<reqwest::Client> {
    let roots = webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().map(|root| reqwest::Certificate::from_der(root));
    reqwest::Client::builder().tls_certs_merge(roots.collect::<Result<Vec<_>, _>>()?).build()
}

/// Chooses the cryptography behind TLS for this process. It must come before any HTTP client is made.
#[allow(deprecated, reason = "the newer provider adds post-quantum keys, and minutes to the build")]
pub fn choose_tls() {
    // It fails only if the choice is made already.
    let _ = rustls::crypto::ring::default_provider().install_default();
}

/// The service, as a handler asks for it.
pub type Shared = State<Arc<Service>>;
