//! The service's settings, each from a flag or an environment variable.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use booking::host::SHORTEST_PASSPHRASE;
use clap::Parser;

use super::folder::Folder;

/// One shared book for a Hoa Hari site.
#[derive(Parser)]
#[command(name = "hoa-hari-service", version)]
pub struct Settings {
    /// PostgreSQL 14 or later
    #[arg(long, env, hide_env_values = true)]
    pub database_url: String,
    /// The most connections that this copy opens
    #[arg(long, env, default_value_t = 16, value_parser = clap::value_parser!(u32).range(1..))]
    pub database_connections: u32,
    /// While no one calls, leave the database alone for this many minutes at a time, so that it can sleep
    #[arg(long, env, default_value_t = 0)]
    pub database_rest_minutes: u16,
    /// What the owner signs in with: at least 12 characters. Changing it ends every session [default: one is made]
    #[arg(long, env, hide_env_values = true)]
    host_passphrase: Option<String>,
    /// Print the owner's passphrase, and stop
    #[arg(long)]
    pub show_passphrase: bool,
    /// The address to listen on
    #[arg(long, env, default_value = "127.0.0.1")]
    pub bind: IpAddr,
    /// The port to listen on
    #[arg(long, env, default_value_t = 8080)]
    pub port: u16,
    /// How long a connection may stay silent, or leave an answer unread
    #[arg(long, env, default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub idle_seconds: u64,
    /// The folder of restaurant.xml and menu.xml, or its address on the web [default: xml, inside SITE_DIR if that is set]
    #[arg(long, env)]
    xml_dir: Option<String>,
    /// A built site to serve as well, pointed at this service [default: the one inside a released program]
    #[arg(long, env)]
    pub site_dir: Option<PathBuf>,
    /// The site's public address, for the link in each email
    #[arg(long, env)]
    site_url: Option<String>,
    /// Other origins whose pages may call the API and frame the booking page, with commas between
    #[arg(long, env, value_delimiter = ',')]
    allowed_origins: Vec<String>,
    /// How many proxies stand in front. X-Forwarded-For is believed only that far [default: 1 for a caller on loopback, else 0]
    #[arg(long, env)]
    pub trusted_proxies: Option<usize>,
    /// How many bookings, changes and cancellations one client may try in a minute
    #[arg(long, env, default_value_t = 30)]
    pub bookings_per_minute: u32,
    /// How many sign-ins one client may try in a minute. All clients together may try ten times as many
    #[arg(long, env, default_value_t = 5)]
    pub sign_ins_per_minute: u32,
    /// How long a sign-in lasts
    #[arg(long, env, default_value_t = 720)]
    pub session_minutes: u16,
    /// How many days after a sitting its personal details are erased
    #[arg(long, env, default_value_t = 90)]
    pub keep_days: u16,
    /// How many days after a guest's last sitting their record is kept, if it has standing notes or allergies
    #[arg(long, env, default_value_t = 730)]
    pub keep_guest_days: u16,
    /// The OpenWeatherMap key, in place of the one in restaurant.xml
    #[arg(long, env, hide_env_values = true)]
    pub openweather_key: Option<String>,
    /// Where to ask for the weather, in place of the provider's own address
    #[arg(long, env)]
    pub weather_origin: Option<String>,
    /// The mail server, such as smtps://user:password@mail.example.com
    #[arg(long, env, hide_env_values = true)]
    pub smtp_url: Option<String>,
    /// The sender of each email, with or without a name. The restaurant's <email>, if absent
    #[arg(long, env)]
    pub mail_from: Option<String>,
    /// The signing secret of the Stripe webhook that marks deposits as paid
    #[arg(long, env, hide_env_values = true)]
    stripe_webhook_secret: Option<String>,
    /// Stripe's secret or restricted key, with which the service makes payment pages and refunds
    #[arg(long, env, hide_env_values = true)]
    stripe_secret_key: Option<String>,
    /// Where to call Stripe, in place of its own address
    #[arg(long, env)]
    pub stripe_origin: Option<String>,
    /// The most worlds of Trading Post that are kept at once
    #[arg(long, env, default_value_t = 1000)]
    pub game_worlds: u32,
    /// The most of them that one client may have made
    #[arg(long, env, default_value_t = 50)]
    pub game_worlds_per_client: u32,
    /// The most devices that may be playing through this copy
    #[arg(long, env, default_value_t = 500)]
    pub game_sockets: u16,
    /// The most of them that may be at one client's address
    #[arg(long, env, default_value_t = 100)]
    pub game_sockets_per_client: u16,
    /// The most database connections that this copy opens for games, beside the others. One of them only listens
    #[arg(long, env, default_value_t = 5, value_parser = clap::value_parser!(u32).range(2..))]
    pub game_connections: u32,
    /// The database's direct address, for games, if DATABASE_URL is a pooler's that cannot pass on notifications
    #[arg(long, env, hide_env_values = true)]
    game_database_url: Option<String>,
    /// For tests only: a file that holds the time, in Unix seconds
    #[arg(long, env, hide = true)]
    pub test_clock_file: Option<PathBuf>,
}

impl Settings {
    /// A setting that is left empty, as in a copy of `env.example`, is not set.
    pub fn without_empty(mut self) -> Self {
        for setting in [
            &mut self.host_passphrase,
            &mut self.xml_dir,
            &mut self.openweather_key,
            &mut self.weather_origin,
            &mut self.stripe_origin,
            &mut self.smtp_url,
            &mut self.mail_from,
            &mut self.game_database_url,
        ] {
            setting.take_if(|value| value.is_empty());
        }
        self
    }

    /// The site to serve, if there is one.
    pub fn site(&self) -> std::io::Result<Option<Folder>> {
        self.site_dir.clone().map_or_else(Folder::in_this_program, |folder| Ok(Some(Folder::Disk(folder))))
    }

    /// Where the owner's files are. A site that is served brings its own, but the sample inside a released program never
    /// takes the place of an `xml` folder that was in use.
    pub fn xml_folder(&self, site: Option<&Folder>, client: &reqwest::Client) -> Folder {
        match (&self.xml_dir, site) {
            (Some(place), _) => Folder::at(place, client),
            (None, Some(Folder::Packed { files, .. })) if !Path::new("xml/restaurant.xml").exists() => {
                Folder::Packed { files: files.clone(), prefix: "xml/" }
            }
            (None, _) => Folder::Disk(self.site_dir.clone().unwrap_or_default().join("xml")),
        }
    }

    /// How many proxies a request from a peer has come through, if it names any. Only this machine can call on loopback.
    pub fn proxies_before(&self, peer: Option<IpAddr>) -> usize {
        self.trusted_proxies.unwrap_or_else(|| peer.is_some_and(|peer| peer.to_canonical().is_loopback()).into())
    }

    /// Without the stray spaces around it.
    pub fn host_passphrase(&self) -> Option<&str> {
        self.host_passphrase.as_deref().map(str::trim)
    }

    pub fn game_database_url(&self) -> &str {
        self.game_database_url.as_deref().unwrap_or(&self.database_url)
    }

    /// Each with no `/` at its end.
    pub fn allowed_origins(&self) -> impl Iterator<Item = &str> {
        self.allowed_origins
            .iter()
            .map(|origin| origin.trim().trim_end_matches('/'))
            .filter(|origin| !origin.is_empty())
    }

    /// The site's public address, with no `/` or `#` at its end.
    pub fn site_url(&self) -> Option<&str> {
        Some(self.site_url.as_deref()?.split('#').next()?.trim().trim_end_matches('/')).filter(|url| !url.is_empty())
    }

    /// An empty secret is none, since anyone could sign with it.
    pub fn stripe_secret(&self) -> Option<&str> {
        self.stripe_webhook_secret.as_deref().map(str::trim).filter(|secret| !secret.is_empty())
    }

    pub fn stripe_key(&self) -> Option<&str> {
        self.stripe_secret_key.as_deref().map(str::trim).filter(|key| !key.is_empty())
    }

    /// Checked apart from clap, which would print the passphrase in its message.
    pub fn check(&self) -> Result<(), String> {
        if self.host_passphrase().is_some_and(|passphrase| passphrase.chars().count() < SHORTEST_PASSPHRASE) {
            return Err(format!("HOST_PASSPHRASE must have at least {SHORTEST_PASSPHRASE} characters"));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_setting_is_not_set() {
        let flags = ["service", "--database-url=x", "--game-database-url=", "--xml-dir=", "--weather-origin="];
        let settings = Settings::parse_from(flags).without_empty();
        assert_eq!(settings.game_database_url(), "x");
        assert_eq!((settings.xml_dir, settings.weather_origin), (None, None));
    }

    #[test]
    fn the_xml_is_the_served_sites_own_unless_another_folder_is_named() {
        crate::choose_tls();
        let menu = |flags: &[&str]| {
            let settings = Settings::parse_from(["service", "--database-url=x"].iter().chain(flags));
            PathBuf::from(settings.xml_folder(None, &crate::state::web_client().unwrap()).place_of("menu.xml"))
        };
        assert_eq!(menu(&[]), PathBuf::from("xml/menu.xml"));
        assert_eq!(menu(&["--site-dir=site"]), PathBuf::from("site/xml/menu.xml"));
        assert_eq!(menu(&["--site-dir=site", "--xml-dir=mine"]), PathBuf::from("mine/menu.xml"));
    }
}
