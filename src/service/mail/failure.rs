//! What the mail server's answer says of why a message did not go, and of whether to try again.

use std::error::Error as _;
use std::time::Duration;

use lettre::transport::smtp;

use super::cause::{Cause, Step};

/// In characters.
const LONGEST_QUOTATION: usize = 200;

#[derive(Debug)]
pub struct Failure {
    pub kind: Kind,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The address takes no mail, and never will.
    Refused,
    /// The address takes none just now.
    Deferred,
    /// The fault is the server's or the settings', and so the owner's to know of.
    Broken,
    /// The server will not take this message. That may be a setting's fault too, so it is tried again, but it gives way
    /// to any later one.
    Rejected,
}

impl Failure {
    pub fn broken(cause: Cause) -> Self {
        Self { kind: Kind::Broken, cause }
    }
}

impl Step {
    pub fn failed(self, error: &smtp::Error) -> Failure {
        let words = error.source().map_or_else(|| error.to_string(), ToString::to_string);
        match error.status() {
            Some(code) => self.answered(code.into(), &words),
            None => Failure::broken(Cause::Failed { step: self, reason: without_addresses(&words) }),
        }
    }

    pub fn timed_out(self, time_limit: Duration) -> Failure {
        Failure::broken(Cause::TimedOut { step: self, seconds: time_limit.as_secs() })
    }

    fn answered(self, code: u16, words: &str) -> Failure {
        let words = without_addresses(words);
        let status = words.split(' ').next().filter(|first| is_enhanced_status(first)).unwrap_or_default();
        let kind = match (self, code) {
            (Self::Recipient | Self::Message, 500..) if blames_the_address(status) => Kind::Refused,
            (Self::Recipient | Self::Message, 400..) if is_mailbox_full(status, &words) => Kind::Deferred,
            (Self::Recipient | Self::Message, 400..) if blames_a_quota(status, &words) => Kind::Broken,
            (Self::Message, 500..) => Kind::Rejected,
            (Self::Recipient, 500..) if !blames_the_sender(code, status, &words) => Kind::Refused,
            (Self::Recipient, 450..500) => Kind::Deferred,
            _ => Kind::Broken,
        };
        // At the other steps, the server's own words may repeat a password or name a guest.
        let quoted = if matches!(self, Self::Connection | Self::Tls | Self::Sender) { &words } else { status };
        let answer = format!("{code} {quoted}").trim_end().into();
        let cause = match kind {
            Kind::Broken | Kind::Rejected => Cause::Answered { step: self, answer },
            Kind::Refused | Kind::Deferred => Cause::AddressNotTaken { answer },
        };
        Failure { kind, cause }
    }
}

/// RFC 3463's `5.1.1`.
fn is_enhanced_status(word: &str) -> bool {
    let is_number = |part: &str| (1..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
    word.split('.').count() == 3 && word.split('.').all(is_number)
}

/// No such mailbox or domain, a malformed address, or a mailbox that has moved or is closed.
fn blames_the_address(status: &str) -> bool {
    matches!(status, "5.1.1" | "5.1.2" | "5.1.3" | "5.1.6" | "5.1.10" | "5.2.1")
}

fn is_mailbox_full(status: &str, words: &str) -> bool {
    let words = words.to_lowercase();
    matches!(status, "4.2.2" | "5.2.2")
        || (words.contains("mailbox") && ["full", "quota"].iter().any(|sign| words.contains(sign)))
}

/// The restaurant has sent as much as its account allows for now. A message that is too large is another matter.
fn blames_a_quota(status: &str, words: &str) -> bool {
    let words = words.to_lowercase();
    let signs = ["quota", "limit", "exceed", "too many", "throttl", "credits", "sending activity"];
    status == "5.4.5" || (signs.iter().any(|sign| words.contains(sign)) && !words.contains("size"))
}

/// Many servers keep "log in first" or "not from that sender" back until a recipient is named. Taking that for a bad
/// address would lose every guest's mail to one wrong setting.
fn blames_the_sender(code: u16, status: &str, words: &str) -> bool {
    let words = words.to_lowercase();
    !matches!(code, 501 | 550..=554 | 556)
        || ["5.3.", "5.7."].iter().any(|subject| status.starts_with(subject))
        || matches!(status, "5.1.7" | "5.1.8" | "5.4.5")
        || ["relay", "auth", "sender", "helo", "client host"].iter().any(|sign| words.contains(sign))
}

fn without_addresses(words: &str) -> String {
    let words: Vec<_> = words.split_whitespace().map(|word| if word.contains('@') { "…" } else { word }).collect();
    words.join(" ").chars().filter(|sign| !sign.is_control()).take(LONGEST_QUOTATION).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_answer_that_is_about_the_address_ends_the_tries() {
        use {Kind::*, Step::*};
        for (step, code, words, kind) in [
            (Recipient, 550, "5.1.1 <ann@a.example>: User unknown in relay recipient table", Refused),
            (Recipient, 550, "No such user <author@a.example>", Refused),
            (Recipient, 552, "5.2.2 Mailbox full", Deferred),
            (Recipient, 550, "Hourly sending quota exceeded", Broken),
            (Recipient, 550, "5.4.6 Unusual sending activity detected", Broken),
            (Recipient, 554, "Too many messages, slow down", Broken),
            (Message, 550, "5.4.5 Daily user sending limit exceeded", Broken),
            (Message, 552, "5.3.4 Message size exceeds fixed limit", Rejected),
            (Recipient, 501, "Bad address syntax", Refused),
            (Message, 550, "5.1.1 ann@a.example does not exist", Refused),
            (Recipient, 450, "4.2.0 <ann@a.example>: Greylisted", Deferred),
            (Recipient, 421, "4.3.2 Shutting down", Broken),
            (Recipient, 554, "5.7.1 <ann@a.example>: Relay access denied", Broken),
            (Recipient, 550, "relay not permitted", Broken),
            (Recipient, 530, "Log in first", Broken),
            (Recipient, 553, "5.1.8 <us@b.example>: Domain not found", Broken),
            (Message, 554, "Rejected: ann@a.example is not verified", Rejected),
            (Sender, 550, "5.1.1 <us@b.example> is unknown", Broken),
            (Login, 535, "5.7.8 Wrong password", Broken),
        ] {
            let failure = step.answered(code, words);
            assert_eq!(failure.kind, kind, "{code} {words}");
            let cause = failure.cause.in_words();
            assert!(cause.contains(&code.to_string()) && !cause.contains('@'), "{cause}");
        }
    }

    #[test]
    fn a_server_that_repeats_the_login_is_not_quoted() {
        let failure = Step::Login.answered(500, "Unknown command AUTH PLAIN AGFubgBwdw==");
        assert_eq!(failure.cause.in_words(), "the login failed: the server answered 500");
    }
}
