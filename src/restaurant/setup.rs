//! What a restaurant that takes real bookings should have set, though the files are valid without it.

use base::phone::Phone;
use base::t;
use base::text::is_email;
use serde::{Deserialize, Serialize};

use super::Restaurant;

/// One line of the set-up check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SetupItem {
    /// What it is about.
    pub topic: String,
    /// What is missing, and how to mend it. Absent if nothing is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missing: Option<String>,
}

impl SetupItem {
    /// An item that gives `advice` if its topic is missing.
    pub fn new(topic: &str, is_missing: bool, advice: &str) -> Self {
        Self { topic: topic.into(), missing: is_missing.then(|| advice.into()) }
    }
}

impl Restaurant {
    /// The items that its own file decides. A service may have a weather key apart from the file.
    pub fn setup(&self, has_other_key: bool) -> Vec<SetupItem> {
        let email_fault = match self.email.as_str() {
            "" => String::new(),
            email if !is_email(email) => t!("{email} is not an email address.", email) + " ",
            email => t!("{email} is only an example.", email) + " ",
        };
        let payment_links = self.deposits().flat_map(|deposit| &deposit.link);
        let links: Vec<_> = payment_links.chain(&self.terms.privacy).chain(&self.service_url).collect();
        let examples: Vec<_> = links.iter().map(|link| link.as_str()).filter(|link| is_example(link)).collect();
        let mut items = vec![
            SetupItem::new(
                t!("Email address"),
                !is_email(&self.email) || is_example(&self.email),
                &(email_fault + t!("Bookings cannot be mailed to you. Give one in the studio, under Details.")),
            ),
            SetupItem::new(
                t!("Phone number"),
                Phone::first_in(&self.phone).is_none_or(|phone| phone.is_filler()),
                &t!("Guests cannot call “{phone}”. Give your number in the studio, under Details.", phone = self.phone),
            ),
            SetupItem::new(
                t!("Visitor limit"),
                self.online.max_per_visitor.is_none(),
                t!(
                    "One person could book every table. Set the most bookings for one guest in the studio, under Rules."
                ),
            ),
        ];
        if !examples.is_empty() {
            let advice =
                t!("Only an example: {links}. Give your own in the studio, under Rules.", links = examples.join(", "));
            items.push(SetupItem::new(t!("Links"), true, &advice));
        }
        if self.areas.iter().any(|area| area.outside) {
            items.push(SetupItem::new(
                t!("Weather"),
                self.weather.prefers_open_meteo && self.weather.api_key.is_none() && !has_other_key,
                t!("Open-Meteo's free forecast is not for commercial use. Choose MET Norway in the studio, under Rules."),
            ));
            items.push(SetupItem::new(
                t!(context = "where the restaurant is", "Location"),
                self.weather.latitude == 0.0 && self.weather.longitude == 0.0,
                t!("The forecast is for the open sea. Give your latitude and longitude in the studio, under Details."),
            ));
        }
        items
    }
}

/// Whether a link or an email address is at a domain that RFC 2606 keeps for examples.
pub fn is_example(address: &str) -> bool {
    let after_scheme = address.split_once("://").map_or(address, |(_, rest)| rest);
    let authority = after_scheme.split(['/', '?', '#']).next().unwrap_or_default();
    let host = authority.rsplit('@').next().unwrap_or_default().split([':', '>']).next().unwrap_or_default();
    let host = format!(".{}", host.trim().to_ascii_lowercase());
    [".example.com", ".example.org", ".example.net", ".example"].iter().any(|domain| host.ends_with(domain))
}
