//! A sender at a large mail provider, whose mail is refused or taken for spam when it comes from another's server.

use base::t;

/// Each provider, the first labels of its addresses' domains, and the domains of its own servers.
const PROVIDERS: [(&str, &[&str], &[&str]); 3] = [
    ("Gmail", &["gmail", "googlemail"], &["gmail.com", "googlemail.com"]),
    ("Yahoo", &["yahoo", "ymail", "rocketmail"], &["yahoo.com", "yahoo.co.jp"]),
    ("AOL", &["aol"], &["aol.com"]),
];

/// What the owner should know, if the sender is such a provider's and the server is not.
pub fn borrowed_sender(sender: &str, server: &str) -> Option<String> {
    let label = sender.rsplit_once('@')?.1.split('.').next()?.to_ascii_lowercase();
    let (provider, _, servers) = PROVIDERS.iter().find(|(_, labels, _)| labels.contains(&label.as_str()))?;
    let host = format!(".{}", server.to_ascii_lowercase());
    let advice = t!(
        "Mail from {sender} goes through {server}, which is not {provider}'s, so it is likely to be refused or taken for \
         spam. Set MAIL_FROM to an address at your own domain. Guests' answers still come to you.",
        sender,
        server,
        provider,
    );
    (!servers.iter().any(|own| host.ends_with(&format!(".{own}")))).then_some(advice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_large_providers_address_on_anothers_server_is_flagged() {
        for (sender, server, is_flagged) in [
            ("Zoë <zoe@Gmail.com>", "smtp.relay.test", true),
            ("zoe@yahoo.co.uk", "smtp.gmail.com", true),
            ("zoe@gmail.com", "notgmail.com", true),
            ("zoe@gmail.com", "smtp.gmail.com", false),
            ("zoe@yahoo.fr", "smtp.mail.yahoo.com", false),
            ("zoe@eat.test", "smtp.relay.test", false),
        ] {
            assert_eq!(borrowed_sender(sender, server).is_some(), is_flagged, "{sender} through {server}");
        }
    }
}
