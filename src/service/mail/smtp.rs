//! Handing a message to the mail server. It goes step by step, since what an answer means depends on the question.

use std::net::IpAddr;
use std::time::Duration;

use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{AsyncSmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::{ClientId, Extension, MailBodyParameter, MailParameter};
use lettre::transport::smtp::{self, SMTP_PORT, SUBMISSION_PORT, SUBMISSIONS_PORT};
use percent_encoding::percent_decode_str;
use reqwest::Url;
use tokio::time::timeout;

use super::cause::{Cause, Step};
use super::failure::{Failure, Kind};
use super::mime::Envelope;
use crate::Fatal;

const GOODBYE_TIMEOUT: Duration = Duration::from_secs(5);

/// The mail server that `SMTP_URL` names.
pub struct Server {
    host: String,
    port: u16,
    security: Security,
    tls: TlsParameters,
    credentials: Option<Credentials>,
    /// The name to greet it with, if not the sender's domain.
    hello: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Security {
    Plain,
    StartTlsIfOffered,
    StartTls,
    Tls,
}

impl Server {
    /// No error quotes the URL, which holds the password.
    pub fn parse(url: &str) -> Result<Self, Fatal> {
        let url = Url::parse(url).map_err(|error| format!("{error}. In a password, write / ? # as %2F %3F %23"))?;
        let decoded = |text: &str| percent_decode_str(text).decode_utf8().map(String::from);
        let host = decoded(url.host_str().ok_or("it names no server")?.trim_matches(['[', ']']))?;
        let host = idna::domain_to_ascii(&host).unwrap_or(host);
        let tls = url.query_pairs().find(|(name, _)| name == "tls").map(|(_, value)| value);
        let (asked, usual_port) = match (url.scheme(), tls.as_deref()) {
            ("smtps", _) => (Security::Tls, SUBMISSIONS_PORT),
            ("smtp", Some("required")) => (Security::StartTls, SUBMISSION_PORT),
            ("smtp", Some("opportunistic")) => (Security::StartTlsIfOffered, SUBMISSION_PORT),
            ("smtp", None) => (Security::Plain, SMTP_PORT),
            _ => return Err("it should start smtps:// or smtp://, and ?tls= be required or opportunistic".into()),
        };
        let credentials = match url.password() {
            Some(password) => Some(Credentials::new(decoded(url.username())?, decoded(password)?)),
            None => None,
        };
        let is_loopback = host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback());
        let has_password_to_guard = credentials.is_some() && !is_loopback;
        Ok(Self {
            port: url.port().unwrap_or(usual_port),
            security: if has_password_to_guard && asked != Security::Tls { Security::StartTls } else { asked },
            tls: TlsParameters::new(host.clone())?,
            hello: Some(url.path().trim_matches('/').to_owned()).filter(|name| !name.is_empty()),
            host,
            credentials,
        })
    }

    pub fn host(&self) -> &str {
        &self.host
    }

    pub async fn send(&self, envelope: &Envelope, message: &[u8], time_limit: Duration) -> Result<(), Failure> {
        let mut step = Step::Connection;
        let mut connection = None;
        let conversation = async {
            let opened = connection.insert(self.open(envelope, &mut step).await.map_err(|error| step.failed(&error))?);
            if !envelope.to.user().is_ascii() && !opened.server_info().supports_feature(Extension::SmtpUtfEight) {
                return Err(Failure { kind: Kind::Refused, cause: Cause::AddressNotLatin });
            }
            hand_over(opened, envelope, message, &mut step).await.map_err(|error| step.failed(&error))
        };
        let outcome = timeout(time_limit, conversation).await;
        // The outcome is stored without waiting for this.
        if let Some(mut connection) = connection {
            tokio::spawn(async move { timeout(GOODBYE_TIMEOUT, connection.abort()).await });
        }
        outcome.unwrap_or_else(|_| Err(step.timed_out(time_limit)))
    }

    async fn open(&self, envelope: &Envelope, step: &mut Step) -> Result<AsyncSmtpConnection, smtp::Error> {
        let hello = ClientId::Domain(self.hello.as_deref().unwrap_or(envelope.from.domain()).into());
        let wrapper = (self.security == Security::Tls).then(|| self.tls.clone());
        let place = (self.host.as_str(), self.port);
        let mut connection = AsyncSmtpConnection::connect_tokio1(place, None, &hello, wrapper, None).await?;
        let is_offered = self.security == Security::StartTlsIfOffered && connection.can_starttls();
        if is_offered || self.security == Security::StartTls {
            *step = Step::Tls;
            connection.starttls(self.tls.clone(), &hello).await?;
        }
        if let Some(credentials) = &self.credentials {
            *step = Step::Login;
            connection.auth(DEFAULT_MECHANISMS, credentials).await?;
        }
        Ok(connection)
    }
}

async fn hand_over(
    connection: &mut AsyncSmtpConnection,
    Envelope { from, to, .. }: &Envelope,
    message: &[u8],
    step: &mut Step,
) -> Result<(), smtp::Error> {
    let mut parameters = Vec::new();
    if !from.user().is_ascii() || !to.user().is_ascii() {
        parameters.extend([MailParameter::SmtpUtfEight, MailParameter::Body(MailBodyParameter::EightBitMime)]);
    }
    *step = Step::Sender;
    connection.command(Mail::new(Some(from.clone()), parameters)).await?;
    *step = Step::Recipient;
    connection.command(Rcpt::new(to.clone(), Vec::new())).await?;
    *step = Step::Message;
    connection.command(Data).await?;
    connection.message(message).await.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_needs_tls_except_on_loopback() {
        for (url, security, port) in [
            ("smtp://ann:pw@mail.example", Security::StartTls, 25),
            ("smtp://ann:pw@mail.example?tls=opportunistic", Security::StartTls, 587),
            ("smtp://ann:pw@localhost.example:2525", Security::StartTls, 2525),
            ("smtp://ann:pw@127.0.0.1.example", Security::StartTls, 25),
            ("smtps://ann:pw@mail.example", Security::Tls, 465),
            ("smtp://mail.example", Security::Plain, 25),
            ("smtp://mail.example?tls=opportunistic", Security::StartTlsIfOffered, 587),
            ("smtp://ann:pw@127.0.0.1:2525", Security::Plain, 2525),
            ("smtp://ann:pw@[::1]", Security::Plain, 25),
            ("smtp://ann:pw@LOCALHOST", Security::Plain, 25),
            ("smtp://ann:pw@localhost?tls=required", Security::StartTls, 587),
        ] {
            let server = Server::parse(url).unwrap();
            assert_eq!((server.security, server.port), (security, port), "{url}");
        }
    }

    #[test]
    fn a_bad_url_is_refused_without_quoting_its_password() {
        for url in
            ["ann:hunter2@mail.example", "smtp://ann:hunter2/@mail.example", "smtp://ann:hunter2@mail.example?tls=no"]
        {
            assert!(!Server::parse(url).err().unwrap().to_string().contains("hunter2"), "{url}");
        }
    }
}
